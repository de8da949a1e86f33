//! Which time counts, and when the board is hidden.

use parlor_session::DAY;

use super::*;
use crate::screens::game::{GameOffer, TimedCommand};
use crate::{App, Hosting, Tile};

#[test]
fn commands_wait_for_the_mines_and_the_wait_is_not_the_players_time() {
    let mut hasty = expert();
    let mut patient = expert();
    for command in [tap(8, 8), flag(0, 0), Command::Undo, Command::Redo] {
        hasty.send(command);
        patient.press(command);
    }
    hasty.wait(5000);
    hasty.run_jobs();
    assert_eq!(hasty.model().board, patient.model().board);
    assert_eq!(clock(&hasty.model()), Some(0));
}

#[test]
fn a_batch_of_commands_is_timed_by_the_front_end() {
    let mut player = board("O+O+O");
    player.wait(9000);
    let timed = |command, at| TimedCommand { command, at, trail: Vec::new() };
    let batch = vec![timed(tap(0, 0), 1000), timed(tap(0, 2), 2000), timed(tap(0, 4), 4250)];
    player.visitor.act(Action::Game(GameAction::Commands(batch)));
    let pace = player.model().end.unwrap().pace.unwrap();
    assert_eq!((pace.elapsed, pace.clicks), (3250, 3));
}

#[test]
fn a_click_that_arrives_late_adds_no_time() {
    let mut player = expert();
    player.send(tap(8, 8));
    player.wait(5000);
    player.run_jobs();
    let late = TimedCommand { command: tap(8, 8), at: 1000, trail: Vec::new() };
    player.visitor.act(Action::Game(GameAction::Commands(vec![late])));
    assert_eq!(clock(&player.model()), Some(0));
}

#[test]
fn the_daily_board_is_hidden_until_its_clock_starts() {
    let mut player = daily();
    player.wait(60_000);
    assert!(player.model().board.tiles.values().all(|&tile| tile == Tile::Covered));
    let shown = player.press(Command::Hint);
    assert_eq!(shown.board.tiles[Pos::new(4, 4)], Tile::Number(0));
    assert_eq!(clock(&shown), Some(1000));
    assert_eq!(shown.assist, None);
}

#[test]
fn a_paused_game_offers_another_game_but_no_hint() {
    let mut player = expert();
    let paused = player.press_all([tap(8, 8), Command::Pause]);
    let is_offered = |command| {
        let action = GameOffer::Command(command);
        paused.offers.iter().any(|offer| offer.action == action && offer.enabled)
    };
    assert!(is_offered(Command::New) && is_offered(Command::Level(0)));
    assert!(!is_offered(Command::Hint) && !is_offered(Command::Undo));
}

#[test]
fn a_daily_board_can_be_started_after_its_search_was_cancelled() {
    let mut player = expert();
    player.visitor.send(Request::Open(Route::play(mines_options(DAILY)))).unwrap();
    player.send(Command::Cancel);
    assert!(player.model().failure.is_some());
    let started = player.press(Command::Resume);
    assert!(started.clock.unwrap().is_running);
    assert_eq!(started.answer, None);
}

#[test]
fn a_paused_board_that_is_shown_again_runs_its_clock() {
    let mut player = daily();
    player.press_all([Command::Resume, Command::Pause, Command::Again]);
    player.wait(60_000);
    assert_eq!(clock(&player.press(Command::Back)), Some(63_000));
}

#[test]
fn a_games_time_does_not_follow_the_systems_clock() {
    let mut player = board("O+O+O");
    player.press(tap(0, 0));
    let after_sleep = Now { steady: 2500, date: 3 * DAY };
    let request = Request::Act { screen: player.id(), action: tap(0, 1).into() };
    player.visitor.app.handle(request, after_sleep);
    player.visitor.settle();
    assert_eq!(figure(&player.model(), "Time"), "2.500 s");
}

#[test]
fn a_daily_board_is_that_of_the_systems_date() {
    let mut app = App::new(Hosting::default());
    let request = Request::Open(Route::play(mines_options(DAILY)));
    let Reply::Screen(shown) = app.handle(request, Now { steady: 2500, date: 3 * DAY }).reply
    else {
        panic!("the game does not open")
    };
    let today = mines_options(Source::Daily { level: Level::BEGINNER, grade: None, day: 3 });
    assert_eq!(shown.status.memo, Route::UnsavedGame(Some(today)).memo());
}
