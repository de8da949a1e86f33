//! Jobs, and screens that are left, closed or not heard from. Games stand in for every screen here.

use parlor_history::BEAT;
use parlor_mines::Level;
use parlor_session::mines::Source;
use parlor_tictactoe::Strength;

use super::*;
use crate::screens::game::Command;
use crate::screens::game::tests::{
    Player, board, clock, expert, flag, mines_options, tap, tictactoe,
};
use crate::testing::Visitor;
use crate::{Job, Route, Tile};

/// A page whose game of expert had its first click at the moment 0.
fn page_at_begun_game() -> Player {
    let app = App::new(Hosting { serves_pages: true, ..Hosting::default() });
    let route = Route::play(mines_options(Source::Random(Level::EXPERT)));
    let mut player = Player { visitor: Visitor::of(app, route) };
    player.send(tap(8, 8));
    player.run_jobs();
    player
}

#[test]
fn a_job_and_its_result_travel_as_json() {
    let mut player = expert();
    player.send(tap(8, 8));
    let app = &mut player.visitor.app;
    let Some(Order::Start(id, job)) = app.take_orders().pop() else { panic!("no job") };
    let job: Job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
    let result = serde_json::to_string(&run_job(&job, &mut Budget::new())).unwrap();
    app.deliver(id, serde_json::from_str(&result).unwrap(), Now::default());
    assert_eq!(player.model().board, expert().press(tap(8, 8)).board);
}

#[test]
fn a_job_for_an_older_board_is_stopped_and_its_result_dropped() {
    let mut player = tictactoe(Some(Strength::Best));
    for command in [tap(0, 0), Command::Undo, tap(1, 1)] {
        player.send(command);
    }
    let orders = player.visitor.app.take_orders();
    let [Order::Start(first, late), Order::Stop(stopped), Order::Start(second, _)] = &orders[..]
    else {
        panic!("expected a start, a stop and a start")
    };
    assert_eq!(stopped, first);
    let before = player.model();
    player.visitor.app.deliver(*first, run_job(late, &mut Budget::new()), Now::default());
    assert_eq!(player.model(), before);
    assert_eq!(player.visitor.shown.status.job, Some(*second));
}

#[test]
fn a_game_stops_its_search_when_it_is_left_and_starts_again_on_return() {
    let mut player = tictactoe(Some(Strength::Best));
    player.send(tap(0, 0));
    player.visitor.send(Request::Leave(player.id())).unwrap();
    assert!(matches!(player.visitor.app.take_orders()[..], [Order::Start(..), Order::Stop(_)]));
    player.visitor.send(Request::Return(player.id())).unwrap();
    player.run_jobs();
    assert!(player.model().board.tiles.values().any(|&tile| tile == Tile::Nought));
}

#[test]
fn each_reply_that_shows_a_screen_has_the_next_serial_number() {
    let mut player = board("+OO");
    let first = player.visitor.shown.status.serial;
    player.send(flag(0, 0));
    player.visitor.send(Request::Beat(player.id())).unwrap();
    player.visitor.send(Request::Show(player.id())).unwrap();
    assert_eq!(player.visitor.shown.status.serial, first + 2);
}

#[test]
fn only_a_front_end_in_the_hosts_process_needs_the_host_to_beat() {
    let mut at_terminal = expert();
    assert!(!at_terminal.visitor.app.needs_beats());
    at_terminal.press(tap(8, 8));
    assert!(at_terminal.visitor.app.needs_beats());
    assert!(!page_at_begun_game().visitor.app.needs_beats());
}

#[test]
fn the_clock_of_a_silent_page_stops_at_the_first_beat_that_was_missed() {
    let mut player = page_at_begun_game();
    player.wait(7000);
    player.visitor.send(Request::Beat(player.id())).unwrap();
    player.wait(60_000);
    let game = player.model();
    assert!(game.board.hidden);
    assert_eq!(clock(&game), Some(7000 + BEAT));
}

#[test]
fn a_move_that_arrives_after_the_goodbye_counts_and_leaves_the_clock_stopped() {
    let mut player = page_at_begun_game();
    player.wait(2000);
    player.visitor.send(Request::Leave(player.id())).unwrap();
    let late = serde_json::json!({"game": {"commands": [
        {"command": "resume", "at": 2000},
        {"command": flag(0, 0), "at": 2000},
    ]}});
    player.visitor.act(serde_json::from_value(late).unwrap());
    player.wait(5000);
    let game = player.model();
    assert_eq!(game.scoreboard.counter_figures[0].message().to_string(), "Mines left: 98");
    assert_eq!(clock(&game), Some(2000));
}

#[test]
fn a_closed_screen_takes_no_more_requests() {
    let mut player = expert();
    player.visitor.send(Request::Close(player.id())).unwrap();
    let refusal = player.visitor.send(Request::Show(player.id())).err().unwrap();
    assert_eq!(refusal.to_string(), "that page is no longer open here, so load it again");
}

#[test]
fn a_tab_returns_to_a_screen_that_was_left_but_never_shares_one() {
    let mut visitor = Visitor::at("/train/puzzles");
    let first = visitor.shown.status.id;
    let visit = || {
        Request::Visit(crate::Visit { screen: Some(first), ..crate::Visit::at("/train/puzzles") })
    };
    visitor.send(visit()).unwrap();
    assert_ne!(visitor.shown.status.id, first);
    visitor.send(Request::Leave(first)).unwrap();
    visitor.send(visit()).unwrap();
    assert_eq!(visitor.shown.status.id, first);
}

#[test]
fn browsing_in_another_tab_closes_the_screens_that_were_left_and_not_the_game() {
    let mut player = page_at_begun_game();
    let game = player.id();
    player.visitor.send(Request::Open(Route::Course)).unwrap();
    let first_left = player.id();
    for _ in 0..40 {
        player.visitor.go(Route::Course);
    }
    assert!(player.visitor.send(Request::Return(first_left)).is_err());
    assert!(player.visitor.send(Request::Return(game)).is_ok());
}
