//! What the player can do in a storm, which is a run of puzzles against the clock.

use parlor_core::Pos;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StormAction {
    Start,
    /// Says that the cell is safe.
    Uncover(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Says that the cell is a mine.
    Flag(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    NoneIsSafe,
    /// Asks for another puzzle, after a puzzle could not be made.
    Retry,
    /// Ends the storm before its time. The score counts.
    End,
}
