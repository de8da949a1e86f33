//! Time away does not count, and no way of leaving takes time off the clock.

use parlor_app::Request;
use parlor_app::screens::game::GameAction;
use parlor_history::BEAT;

use super::*;

/// The clock of the unfinished game, as another Parlor finds it an hour on.
fn clock_later(folder: &TempDir) -> Millis {
    let game = Parlor::new(folder).at(3_600_000).resume();
    assert!(game.board.hidden);
    clock(&game)
}

#[test]
fn a_game_that_was_left_comes_back_paused_as_it_stood() {
    let folder = TempDir::new().unwrap();
    let mut first = Parlor::new(&folder).begun().at(1500);
    let before = first.press(FLAG);
    first.leave();
    let mut second = Parlor::new(&folder).at(50_000);
    assert_eq!(clock(&second.resume()), 1500);
    assert_eq!(second.press(Command::Resume), before);
}

#[test]
fn a_parlor_that_is_killed_keeps_the_time_since_the_last_move() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    assert!(parlor.app.needs_beats());
    parlor.app.beat(Now::at(7000));
    drop(parlor);
    assert_eq!(clock_later(&folder), 7000 + BEAT);
}

#[test]
fn a_page_that_closes_without_a_word_keeps_the_time_since_the_last_move() {
    for is_server_killed in [true, false] {
        let folder = TempDir::new().unwrap();
        let mut server = Parlor::server(&folder).begun().at(7000);
        assert!(!server.app.needs_beats());
        server.send(Request::Beat(server.screen.unwrap()));
        if !is_server_killed {
            server.time = 60_000;
            server.send(Request::Return(server.screen.unwrap()));
            assert_eq!(clock(&server.game()), 7000 + BEAT);
        }
        assert_eq!(clock_later(&folder), 7000 + BEAT);
    }
}

#[test]
fn a_move_that_comes_after_the_goodbye_is_kept_and_leaves_the_clock_stopped() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::server(&folder).begun().at(2000);
    server.send(Request::Leave(server.screen.unwrap()));
    let commands = json!([{"command": "resume", "at": 2000}, {"command": FLAG, "at": 2000}]);
    let commands = GameAction::Commands(serde_json::from_value(commands).unwrap());
    server.act(parlor_app::Action::Game(commands));
    assert_eq!(mines_left(&server.game()), 98);
    assert_eq!(clock_later(&folder), 2000);
}
