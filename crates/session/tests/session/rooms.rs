//! A game of Mines that was raced in a live room.

use parlor_mines::Rules;
use parlor_session::mines::Source;
use parlor_session::{Ending, Event, Options, Session};

use crate::common::*;

/// The board `OOOO/OO+O`, with its two left columns open.
fn room_board() -> Options {
    Options::mines(Rules::Modern, Source::Room("4x2:0,0,u02".to_owned()))
}

#[test]
fn a_rooms_board_is_hidden_until_the_start_and_is_not_known_to_the_player() {
    let mut session = start(room_board());
    assert!(session.is_hidden() && !session.is_assisted());
    session.apply(Event::Start, 1000).unwrap();
    assert!(!session.is_hidden());
    assert_eq!((session.elapsed(1500), mines(&session).given_bbbv()), (500, 1));
}

#[test]
fn a_round_that_goes_on_after_a_mine_stays_lost() {
    let mut session = start(room_board());
    session.apply(Event::Start, 1000).unwrap();
    for event in [Event::Play(open(1, 2)), Event::Undo, Event::Play(flag(1, 2))] {
        session.apply(event, 2000).unwrap();
    }
    for played in [open(0, 2), open(0, 3), open(1, 3)] {
        play_at(&mut session, played, 9000).unwrap();
    }
    let session = Session::verify(session.setup().clone(), session.log().to_vec()).unwrap();
    let result = session.result().unwrap();
    assert_eq!((result.ending, result.elapsed, result.assist), (Ending::Lost, 1000, None));
    assert_eq!((session.game().ending(), session.elapsed(9000)), (Some(Ending::Won), 8000));
}
