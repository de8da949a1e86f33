//! What a front end draws of the analysis board.

use parlor_text::{Message, message};
use serde::Serialize;

use super::actions::{AnalysisBrush, AnalysisCommand};
use super::win_chance::WinBar;
use crate::board::{Board, Tile};
use crate::explanation::ShownPage;
use crate::parts::{Figure, Offer};
use crate::screens::editing::{BrushChoice, NumberField, PasteControl};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisModel {
    /// The position, marked with the odds and with the cells that the advice points at.
    pub board: Board,
    pub width: NumberField,
    pub height: NumberField,
    pub mines: NumberField,
    /// The board's size, its number of mines and how many mines are left, each with a label.
    pub figures: Vec<Figure>,
    /// Why the last edit was refused, or that the position has no odds.
    pub trouble: Option<Message>,
    /// The best move and why, or what makes the position impossible. `None` during the search.
    pub advice: Option<ShownPage>,
    /// After an edit, the bar stays as it was until the new chance is known.
    pub win_bar: WinBar,
    pub brushes: Vec<BrushChoice<AnalysisBrush>>,
    /// The label of the control that asks for the width, the height and the mines.
    pub resize_label: Message,
    pub paste: PasteControl,
    pub offers: Vec<Offer<AnalysisCommand>>,
    pub help: Message,
}

pub(super) fn brushes(in_hand: AnalysisBrush) -> Vec<BrushChoice<AnalysisBrush>> {
    let choice =
        |brush, label, tile| BrushChoice { brush, label, tile, is_in_hand: brush == in_hand };
    let mut brushes = Vec::new();
    for count in 0..=8 {
        brushes.push(choice(AnalysisBrush::Number(count), Message::of(count), Tile::Number(count)));
    }
    brushes.push(choice(AnalysisBrush::Cover, message!("analysis-brush-cover"), Tile::Covered));
    brushes.push(choice(AnalysisBrush::Flag, message!("analysis-brush-flag"), Tile::Flag));
    brushes
}
