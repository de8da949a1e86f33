//! What a player can do on the analysis board.

use parlor_core::Pos;
use serde::{Deserialize, Serialize};

use crate::explanation::Turn;
use crate::screens::editing::Painting;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AnalysisAction {
    PickBrush(AnalysisBrush),
    Paint(Painting),
    /// Puts a flag on the cell or takes its flag off, whichever brush is in hand.
    ToggleFlag(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// With no `mines`, the board keeps as many of its mines as fit.
    Resize {
        width: usize,
        height: usize,
        mines: Option<usize>,
    },
    SetMines(usize),
    /// Replaces the position with one that is read from a board's text, a game ID or a link.
    Paste(String),
    TurnPage(Turn),
    Command(AnalysisCommand),
}

/// The actions that need nothing more from the player, and so can be offered as buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AnalysisCommand {
    Undo,
    Redo,
    ToggleOdds,
    RemoveMine,
    AddMine,
    /// Covers every cell.
    Clear,
    /// Starts a game from the position.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AnalysisBrush {
    /// An uncovered cell with this many mines around it, from 0 to 8.
    Number(u8),
    Cover,
    Flag,
}
