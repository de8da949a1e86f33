//! Time away does not count, and no way of leaving takes time off the clock.

use parlor_play::BEAT;

use super::*;

/// The clock of the unfinished game, as a Parlor finds it an hour on.
fn clock_later(folder: &TempDir) -> Option<Millis> {
    let view = Parlor { at: 3_600_000, ..Parlor::new(folder) }.resume();
    assert!(view.board.hidden);
    view.clock
}

#[test]
fn a_game_that_was_left_comes_back_paused_as_it_stood() {
    let folder = TempDir::new().unwrap();
    let mut first = Parlor { at: 1500, ..Parlor::begun(&folder) };
    let before = first.press(FLAG);
    first.leave();
    let mut second = Parlor { at: 50_000, ..Parlor::new(&folder) };
    assert_eq!(second.resume().clock, Some(1500));
    assert_eq!(second.press(Command::Resume), before);
}

#[test]
fn a_parlor_that_is_killed_keeps_the_time_since_the_last_move() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::begun(&folder);
    assert!(parlor.app.needs_beats());
    parlor.app.beat(Now::at(7000));
    drop(parlor);
    assert_eq!(clock_later(&folder), Some(7000 + BEAT));
}

#[test]
fn a_page_that_closes_without_a_word_keeps_the_time_since_the_last_move() {
    for is_server_killed in [true, false] {
        let folder = TempDir::new().unwrap();
        let mut server = Parlor::new(&folder);
        let game = server.begin_on_page();
        assert!(!server.app.needs_beats());
        server.at = 7000;
        server.request(json!({"beat": game}));
        if !is_server_killed {
            server.at = 60_000;
            assert_eq!(server.request(json!({"catch_up": game}))["view"]["clock"], 7000 + BEAT);
        }
        assert_eq!(clock_later(&folder), Some(7000 + BEAT));
    }
}

#[test]
fn a_move_that_comes_after_the_goodbye_is_kept_and_leaves_the_clock_stopped() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::new(&folder);
    let game = server.begin_on_page();
    server.at = 2000;
    server.request(json!({"leave": game}));
    let resume = json!({"command": "resume", "at": 2000});
    let flag = json!({"command": FLAG, "at": 2000});
    let frame = server.request(json!({"play": {"game": game, "commands": [resume, flag]}}));
    assert_eq!(frame["view"]["status"][0]["value"], "98");
    assert_eq!(clock_later(&folder), Some(2000));
}
