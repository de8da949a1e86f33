//! Racing a ghost.

use parlor_core::Pos;
use parlor_session::{Ending, Millis, Now};
use parlor_streamline::Direction::{self, Down, Left, Right, Up};

use super::{BOARD, LEVEL, MINE, SAFE_CELLS, adas_link, racing};
use crate::screens::ReviewedAction;
use crate::screens::game::{Command, GameAction, GameOffer};
use crate::screens::share::ShareAction;
use crate::testing::Visitor;
use crate::{Action, Reply, Request, Route, Screen, Tile};

fn verdict(racer: &Visitor) -> String {
    racer.game().end.as_ref().unwrap().race.as_ref().unwrap().summary().to_string()
}

fn verdict_after(adas_cells: &[Pos], cells: &[Pos], pace: Millis) -> String {
    let mut racer = racing(&adas_link(adas_cells));
    racer.open_cells(cells, pace);
    verdict(&racer)
}

/// Somebody who has just won a random beginner board, with a click every `pace`.
fn after_ordinary_win(address: &str, pace: Millis) -> Visitor {
    let mut player = Visitor::with_store(address);
    player.command(Command::Resume);
    player.open_cells(&[Pos::new(4, 4)], 0);
    player.clear_board(pace);
    player
}

#[test]
fn the_board_is_hidden_until_the_start_and_then_has_the_senders_opening() {
    let mut ada = Visitor::with_store("game=mines");
    ada.open_cells(&[Pos::new(2, 7)], 0);
    let opening = ada.game().board.tiles.clone();
    ada.clear_board(1000);

    let mut bo = Visitor::with_store(&ada.link_as("Ada"));
    bo.choose("Race");
    bo.time += 60_000;
    let mut bo = bo.reloaded();
    assert!(bo.game().board.tiles.values().all(|&tile| tile == Tile::Covered));
    bo.command(Command::Resume);
    assert_eq!(bo.game().board.tiles, opening);
    assert_eq!(bo.game().clock.unwrap().elapsed, 0);
}

#[test]
fn a_hidden_level_gives_nothing_away_even_as_text() {
    let mut ada = Visitor::with_store(LEVEL);
    ada.slide(&[Right, Up], 500);
    let mut bo = Visitor::with_store(&ada.link_as("Ada"));
    bo.choose("Race");
    let board = &bo.game().board;
    assert!(board.tiles.values().all(|&tile| tile == Tile::Covered));
    assert_eq!((&board.text, board.focus), (&None, None));
}

#[test]
fn a_reload_in_mid_race_finds_the_same_board_and_ghost() {
    let link = adas_link(&SAFE_CELLS);
    let mut bo = racing(&link);
    bo.open_cells(&SAFE_CELLS[..1], 300);
    let before = bo.game().clone();
    let ghost = before.ghost.as_ref().unwrap();
    assert_eq!([999, 1000, 2000].map(|time| ghost.progress_at(time)), [333, 666, 1000]);
    assert_eq!(before.scoreboard.race_progress, Some(333));

    let mut bo = bo.reloaded();
    bo.command(Command::Resume);
    assert_eq!((&bo.game().board, &bo.game().ghost), (&before.board, &before.ghost));

    // The link, too, leads back to the race that is under way.
    bo.go(Route::parse(&link).unwrap());
    bo.choose("Race");
    assert_eq!(bo.game().scoreboard.race_progress, Some(333));
}

#[test]
fn the_end_says_who_won() {
    let [first, second, _] = SAFE_CELLS;
    assert_eq!(
        verdict_after(&SAFE_CELLS, &SAFE_CELLS, 500),
        "You won the race! You: 1.50 s. Ada: 2.00 s. The gap was 0.50 s."
    );
    assert!(verdict_after(&SAFE_CELLS, &SAFE_CELLS, 700).starts_with("Ada won the race."));
    assert!(verdict_after(&SAFE_CELLS, &[MINE], 1).starts_with("Ada won the race. You: a mine at"));
    assert!(verdict_after(&[first, MINE], &SAFE_CELLS, 9000).starts_with("You won the race!"));
    assert!(verdict_after(&[first, MINE], &[second, MINE], 1).starts_with("The race is a draw."));
    let further = verdict_after(&[first, MINE], &[first, second, MINE], 9000);
    assert!(further.starts_with("You won") && further.ends_with("further won."), "{further}");
}

#[test]
fn in_streamline_fewer_moves_beat_a_shorter_time() {
    let verdict_after = |adas_way: &[Direction], pace| {
        let mut ada = Visitor::with_store("streamline=3_3_open/2_0/0_2/___/___/___/");
        ada.slide(adas_way, 100);
        let mut bo = racing(&ada.link_as("Ada"));
        bo.slide(&[Right, Up], pace);
        verdict(&bo)
    };
    let fewer_moves = verdict_after(&[Right, Left, Up, Down, Right, Up], 9000);
    assert!(fewer_moves.starts_with("You won") && fewer_moves.ends_with("The gap was 4 moves."));
    for pace in [10, 9000] {
        assert!(verdict_after(&[Up, Right], pace).starts_with("The race is a draw."));
    }
}

#[test]
fn time_breaks_a_tie_in_streamline_between_two_who_both_raced() {
    let mut ada = Visitor::with_store(LEVEL);
    ada.slide(&[Right, Up], 100);
    let mut bo = racing(&ada.link_as("Ada"));
    bo.slide(&[Right, Up], 1000);
    let mut bo = bo.reloaded();
    bo.act(Action::Game(GameAction::Review));
    bo.act(Action::Reviewed(ReviewedAction::Share));
    let link = bo.sharing().address.clone().unwrap();
    for (pace, has_won) in [(999, true), (1001, false)] {
        let mut cy = racing(&link);
        cy.slide(&[Right, Up], pace);
        assert_eq!(verdict(&cy).starts_with("You won"), has_won, "{}", verdict(&cy));
    }
}

#[test]
fn every_way_of_looking_at_the_mines_is_refused_before_a_race_and_told_after_it() {
    let link = adas_link(&SAFE_CELLS);
    let mut early = Visitor::with_store(&link);
    early.choose("Race");
    for action in [GameAction::Link, GameAction::MakeFile { extension: "txt".to_owned() }] {
        let request = Request::Act { screen: early.shown.status.id, action: Action::Game(action) };
        assert!(matches!(early.app.handle(request, Now::at(0)).reply, Reply::Error(_)));
    }
    for action in
        [Command::Odds.into(), Action::Game(GameAction::Link), Action::Game(GameAction::NoteSaved)]
    {
        let mut bo = racing(&link);
        let request = Request::Act { screen: bo.shown.status.id, action };
        bo.app.handle(request, Now::at(bo.time));
        let mut bo = bo.reloaded();
        bo.command(Command::Resume);
        bo.open_cells(&SAFE_CELLS, 100);
        assert!(verdict(&bo).contains("You had help"), "{}", verdict(&bo));
    }
}

#[test]
fn an_undo_after_a_mine_does_not_win_the_race() {
    let mut bo = racing(&adas_link(&SAFE_CELLS));
    bo.open_cells(&[MINE], 10);
    bo.command(Command::Undo);
    bo.open_cells(&SAFE_CELLS, 10);
    assert!(verdict(&bo).starts_with("Ada won the race."));
}

#[test]
fn a_hint_or_a_second_try_is_told_to_both_players() {
    let link = adas_link(&SAFE_CELLS);
    let mut hinted = racing(&link);
    hinted.command(Command::Hint);
    hinted.open_cells(&SAFE_CELLS, 100);
    assert!(verdict(&hinted).ends_with("You had help, or had seen the board before."));

    let mut bo = racing(&link);
    bo.open_cells(&[MINE], 100);
    assert!(!verdict(&bo).contains("help"));
    bo.command(Command::New);
    assert!(bo.game().board.hidden && bo.game().ghost.is_some());
    bo.command(Command::Resume);
    bo.open_cells(&SAFE_CELLS, 100);
    assert!(verdict(&bo).contains("You had help"));
    bo.link_as("Bo");
    assert!(bo.sharing().line.to_string().contains("Bo had help"));
}

#[test]
fn the_link_back_opens_the_review_of_the_race_with_both_names() {
    let mut bo = racing(&adas_link(&SAFE_CELLS));
    bo.open_cells(&SAFE_CELLS, 500);
    bo.act(Action::Game(GameAction::ReviewRace));
    let mut bo = bo.reloaded();
    bo.act(Action::Reviewed(ReviewedAction::Share));
    bo.act(Action::Share(ShareAction::SetName("Bo".to_owned())));
    assert!(bo.sharing().line.to_string().ends_with("Bo won the race against Ada."));

    let ada = Visitor::with_store(bo.sharing().address.as_ref().unwrap()).reloaded();
    let Screen::RaceReview(screen) = ada.screen() else { panic!("{}", ada.address()) };
    let racers = &screen.review.as_ref().unwrap().racers;
    assert_eq!(racers.each_ref().map(|racer| racer.name.to_string()), ["Ada", "Bo"]);
}

#[test]
fn a_race_sets_no_record() {
    let link = after_ordinary_win("game=mines", 1000).link_as("Ada");
    let mut bo = racing(&link);
    bo.clear_board(10);
    assert_eq!(bo.game().ending(), Some(Ending::Won));
    let totals = bo.app.archive().results().totals();
    assert_eq!((totals.mines[0].best_ms, totals.mines[0].results.assisted.won), (None, 1));
}

#[test]
fn a_daily_board_that_was_seen_in_a_link_sets_no_record_either() {
    const DAILY: &str = "game=mines&board=daily";
    let link = after_ordinary_win(DAILY, 1000).link_as("Ada");
    for (choice, is_assisted) in
        [("Race", true), ("Watch the review", true), ("Play the daily first", false)]
    {
        let mut bo = Visitor::with_store(&link);
        bo.choose(choice);
        if choice == "Race" {
            bo.command(Command::Resume);
        }
        bo.go(Route::parse(DAILY).unwrap());
        bo.command(Command::Resume);
        assert_eq!(bo.game().assist.is_some(), is_assisted, "{choice}");
    }
}

#[test]
fn a_player_races_their_best_from_the_end_of_a_worse_game() {
    let mut player = after_ordinary_win("game=mines", 100);
    let best = player.game().end.as_ref().unwrap().elapsed.unwrap();
    player.command(Command::New);
    assert!(!player.game().allows(GameOffer::RaceBest));
    player.open_cells(&[Pos::new(4, 4)], 0);
    player.clear_board(60_000);

    player.act(Action::Game(GameAction::RaceBest));
    let player = player.reloaded();
    assert_eq!(player.title(), "Mines: race against your ghost");
    assert_eq!(player.game().ghost.as_ref().unwrap().millis, best);
}

#[test]
fn the_best_way_through_a_level_of_the_campaign_can_be_raced() {
    let mut player = Visitor::with_store("game=streamline&mode=campaign&number=1");
    let level = parlor_streamline::campaign()[0].state().clone();
    let solution = parlor_streamline::solve(&level, &mut parlor_core::Budget::new()).unwrap();
    player.slide(&solution.unwrap(), 500);
    assert!(player.game().allows(GameOffer::RaceBest));
    player.act(Action::Game(GameAction::RaceBest));
    assert_eq!(player.title(), "Streamline: race against your ghost");
}

#[test]
fn a_daily_board_that_is_seen_in_mid_game_or_as_a_ghost_sets_no_record() {
    const DAILY: &str = "game=mines&board=daily";
    let link = after_ordinary_win(DAILY, 1000).link_as("Ada");
    for way_in in ["/shared/review/", "/shared/ghost/"] {
        let mut bo = Visitor::with_store(DAILY);
        bo.command(Command::Resume);
        bo.command(Command::Pause);
        bo.go(Route::parse(&link.replace("/shared/", way_in)).unwrap());
        if way_in.contains("ghost") {
            bo.command(Command::Resume);
        }
        bo.go(Route::parse(DAILY).unwrap());
        bo.command(Command::Resume);
        bo.clear_board(100);
        assert!(bo.game().assist.is_some(), "{way_in}");
    }
}

#[test]
fn a_hint_in_a_race_against_ones_best_counts_against_the_level() {
    const FIRST_LEVEL: &str = "game=streamline&mode=campaign&number=1";
    let level = parlor_streamline::campaign()[0].state().clone();
    let solution =
        parlor_streamline::solve(&level, &mut parlor_core::Budget::new()).unwrap().unwrap();
    for takes_hint in [false, true] {
        let mut player = Visitor::with_store(FIRST_LEVEL);
        player.slide(&solution, 500);
        player.act(Action::Game(GameAction::RaceBest));
        player.command(Command::Resume);
        if takes_hint {
            player.command(Command::Hint);
        }
        player.go(Route::parse(FIRST_LEVEL).unwrap());
        player.slide(&solution, 500);
        assert_eq!(player.game().assist.is_some(), takes_hint);
    }
}

#[test]
fn a_player_who_races_their_own_link_is_told_apart_from_it() {
    let mut ada = Visitor::with_store(BOARD);
    ada.open_cells(&SAFE_CELLS, 1000);
    let link = ada.link_as("Ada");
    ada.go(Route::parse(&link).unwrap());
    ada.choose("Race");
    ada.command(Command::Resume);
    ada.open_cells(&SAFE_CELLS, 500);
    ada.act(Action::Game(GameAction::ReviewRace));
    let Screen::RaceReview(screen) = ada.screen() else { panic!("{}", ada.address()) };
    let racers = &screen.review.as_ref().unwrap().racers;
    assert_eq!(racers.each_ref().map(|racer| racer.name.to_string()), ["Ada", "You"]);
}
