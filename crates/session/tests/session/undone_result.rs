//! Undo and redo after a game has ended.

use parlor_session::{Event, Session};

use crate::common::{after, given_board, open, play};

/// A game that was lost by its second move, on a board that has another mine to hit.
fn lost_game() -> Session {
    after(given_board("O+O+O"), &[open(0, 0), open(0, 1)])
}

#[test]
fn the_result_is_back_once_every_undo_has_been_redone() {
    let mut session = lost_game();
    assert!(!session.is_result_undone());
    for (event, is_undone) in
        [(Event::Undo, true), (Event::Undo, true), (Event::Redo, true), (Event::Redo, false)]
    {
        session.apply(event, 0).unwrap();
        assert_eq!(session.is_result_undone(), is_undone);
    }
}

#[test]
fn no_redo_leads_back_to_the_result_after_a_new_move() {
    let mut session = lost_game();
    session.apply(Event::Undo, 0).unwrap();
    play(&mut session, open(0, 3)).unwrap();
    for event in [Event::Undo, Event::Redo, Event::Undo, Event::Undo, Event::Redo, Event::Redo] {
        session.apply(event, 0).unwrap();
        assert!(session.is_result_undone());
    }
}
