//! What the player can do with a puzzle that is explained afterwards.

use parlor_core::Pos;
use serde::{Deserialize, Serialize};

use crate::explanation::Turn;

/// The actions of a lesson, of the rated puzzles and of the drills.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleAction {
    /// Says that the cell is safe, or that it is the best guess.
    Uncover(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Says that the cell is a mine.
    Flag(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    NoneIsSafe,
    /// Gives up, which counts as a miss.
    ShowAnswer,
    TurnPage(Turn),
    /// Takes the position to the analysis board, once the puzzle is over.
    Analyse,
    /// Goes on to the next puzzle, or to another screen if the exercise is over.
    Next,
}
