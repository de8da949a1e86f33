//! What an event did to the board.

use parlor_core::Pos;
use serde::{Deserialize, Serialize};

/// What an accepted event did to the board. A front end repaints, animates and plays sounds from
/// this report.
///
/// The cells are those that the rules changed. A front end that shows more at the end of a game,
/// such as the remaining mines, must repaint the whole board then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    /// The cells, in the order in which they changed. For a slide they are the snake's path, from
    /// the cell that the snake left. For an undone slide they are the same path backwards.
    #[cfg_attr(feature = "typescript", ts(type = "Array<Pos>"))]
    pub cells: Vec<Pos>,
    pub effect: Effect,
}

impl Change {
    pub(crate) fn new(effect: Effect, cells: Vec<Pos>) -> Self {
        Self { cells, effect }
    }

    /// The change of an event that leaves the board alone.
    pub fn nothing() -> Self {
        Self::default()
    }
}

/// What happened to the cells of a [`Change`]. A redo has the effect of the move that is redone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Cells were uncovered, and all of them were safe.
    Opened,
    /// A flag was put on a cell.
    Flagged,
    /// A flag or a question mark was taken off, which leaves the cell plain.
    Unflagged,
    /// A flag became a question mark.
    Marked,
    /// Cells were uncovered, and at least one of them was a mine.
    Exploded,
    /// The snake slid.
    Slid,
    /// A player or the computer took a cell.
    Placed,
    /// The dealer turned every card face down and shuffled.
    Shuffled,
    /// The dealer turned a card face up.
    Dealt,
    /// A move was taken back, with the computer's reply if the move had one.
    Undone,
    /// No cell was played. Chance that only sets a game up (hidden mines, shuffled decks, a new
    /// Streamline level) has this effect too.
    #[default]
    Nothing,
}
