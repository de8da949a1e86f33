//! What the analysis board of Mines and the editor of Streamline's levels have in common.

mod pasted;
mod undo;

use parlor_core::{Pos, Size};
use parlor_text::{Message, message};
pub(super) use pasted::read_pasted;
use serde::{Deserialize, Serialize};
pub(super) use undo::Undoable;

use crate::board::Tile;

/// One of the brushes that the player can pick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BrushChoice<B> {
    pub brush: B,
    pub label: Message,
    /// What the brush leaves on a cell.
    pub tile: Tile,
    pub is_in_hand: bool,
}

/// Cells to paint with the brush in hand. A cell that is off the board is passed over.
///
/// A *stroke* is a tap or a whole drag, and one undo takes it back. A drag is sent in several
/// paintings, so that the board can follow the pointer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Painting {
    #[cfg_attr(test, ts(type = "Pos[]"))]
    pub cells: Vec<Pos>,
    /// Whether these cells belong to the same stroke as the painting before.
    pub continues_stroke: bool,
}

impl Painting {
    /// The first cell of a stroke, which for a tap is the only cell.
    pub fn starting_at(cell: Pos) -> Self {
        Self { cells: vec![cell], continues_stroke: false }
    }

    /// The next cell of a drag.
    pub fn continuing_to(cell: Pos) -> Self {
        Self { cells: vec![cell], continues_stroke: true }
    }
}

/// The control with which the player pastes a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PasteControl {
    pub label: Message,
    /// Says what can be pasted.
    pub question: Message,
}

/// A number that the player can change, such as the board's width.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NumberField {
    pub label: Message,
    pub value: usize,
    pub least: usize,
    pub most: usize,
}

impl NumberField {
    pub(super) fn width_of(size: Size) -> Self {
        Self::side(message!("editing-width"), size.width())
    }

    pub(super) fn height_of(size: Size) -> Self {
        Self::side(message!("editing-height"), size.height())
    }

    fn side(label: Message, value: usize) -> Self {
        Self { label, value, least: 1, most: Size::MAX_SIDE }
    }
}
