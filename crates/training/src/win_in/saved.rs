//! A try at a win-in-N puzzle, in a form that outlasts the program.

use parlor_core::Pos;
use serde::{Deserialize, Serialize};

use super::attempt::WinInAttempt;
use super::puzzle::{WinIn, WinInOrder};
use crate::saved::SavedExercise;

/// A try at a puzzle, as [`WinInRun::resume`](super::WinInRun::resume) takes it. It holds the
/// search that found the puzzle, and so not the solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedWinIn {
    pub(super) order: WinInOrder,
    /// The moves that set the puzzle up. They tell whether the search has found the same puzzle
    /// again, which in another release it may not.
    setup_moves: Vec<Pos>,
    own_moves: Vec<Pos>,
    /// `None` until the puzzle is over.
    pub(super) rating_change: Option<i32>,
}

impl SavedExercise for SavedWinIn {
    fn is_over(&self) -> bool {
        self.rating_change.is_some()
    }

    fn gives_away(&self, open: &Self) -> bool {
        self.is_over() && self.setup_moves == open.setup_moves
    }
}

impl SavedWinIn {
    pub(super) fn of(
        order: WinInOrder,
        attempt: &WinInAttempt,
        rating_change: Option<i32>,
    ) -> Self {
        let setup_moves = attempt.setup_moves().to_vec();
        Self { order, setup_moves, own_moves: attempt.own_moves(), rating_change }
    }

    /// The try as it was saved, or `None` if the saved moves do not fit `puzzle`.
    pub(super) fn resume(&self, puzzle: WinIn) -> Option<WinInAttempt> {
        let mut attempt = WinInAttempt::new(puzzle);
        for &cell in &self.own_moves {
            attempt.play(cell);
        }
        if self.is_over() {
            attempt.give_up();
        }
        let fits = attempt.setup_moves() == self.setup_moves && attempt.is_over() == self.is_over();
        fits.then_some(attempt)
    }
}
