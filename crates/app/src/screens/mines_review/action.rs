//! What a player can do in the review of a game of Mines.

use serde::{Deserialize, Serialize};

use crate::explanation::Turn;

/// There is no action for a playback. A front end has the clock, and goes to each step in its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MinesReviewAction {
    /// Goes to this step, or to the furthest step if the number is beyond the furthest.
    GoToStep(usize),
    PreviousStep,
    NextStep,
    /// Goes to the key moment before the step on show, or else to the first step.
    PreviousMoment,
    /// Goes to the key moment after the step on show, or else to the furthest step.
    NextMoment,
    /// Goes to the last risk that was taken, unless the player has chosen a place already. A review
    /// opens at the end of the game, and a front end sends this if it prefers to start at that risk.
    StartAtLastRisk,
    /// Turns a page of the key moment on show.
    TurnPage(Turn),
    /// Marks where time could have been saved, on the board as it was left. The number is an index
    /// into the summary's savings.
    ShowSaving(usize),
    /// Puts the fewest clicks beside the game, once they have been found.
    ShowSolution,
    HideSolution,
    /// Starts an assisted game from the step on show.
    PlayOn,
    /// Takes the position on show to the analysis board.
    Analyse,
    /// Goes to the drills of this game's mistakes.
    Drill,
}
