//! A draft waits for a locked store, as the result of its exercise does.

use parlor_history::Saving;
use parlor_session::Now;

use super::*;
use crate::screens::puzzle_board::PuzzleAction;
use crate::screens::storm::StormAction;
use crate::screens::storm::tests::{act, answer_rightly, model};
use crate::{Action, Request, Route};

#[test]
fn a_puzzle_that_was_answered_during_a_lock_does_not_come_back() {
    let mut visitor = Visitor::with_store("/train/puzzles");
    let board = visitor.puzzle().board.tiles.clone();
    let lock = visitor.lock_store();
    let action = Action::Puzzle(PuzzleAction::ShowAnswer);
    let request = Request::Act { screen: visitor.shown.status.id, action };
    assert_eq!(visitor.app.handle(request, Now::default()).warnings, []);
    assert_eq!(visitor.app.saving(), Saving::Busy);

    drop(lock);
    assert_eq!(visitor.app.retry(Now::default()), Saving::Done);
    let mut later = visitor.restarted_at(Visit::at("/train/puzzles")).unwrap();
    assert_ne!(later.puzzle().board.tiles, board);
    assert_eq!(later.app.archive().training().skill().history().len(), 1);
}

#[test]
fn a_storm_that_ended_during_a_lock_does_not_go_on() {
    let mut visitor = Visitor::with_store("/train/storm");
    act(&mut visitor, StormAction::Start);
    answer_rightly(&mut visitor);
    let lock = visitor.lock_store();
    act(&mut visitor, StormAction::End);
    visitor.go(Route::Storm);
    assert_eq!((model(&visitor).solved, model(&visitor).best), (0, 1));

    drop(lock);
    assert_eq!(visitor.app.retry(Now::default()), Saving::Done);
    let later = visitor.restarted_at(Visit::at("/train/storm")).unwrap();
    assert_eq!((model(&later).solved, model(&later).best), (0, 1));
}
