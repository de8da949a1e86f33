//! Remembers what the front end has been sent, so that a report holds only what is new.

use parlor_core::Pos;

use super::drawing::Drawing;
use super::model::GameModel;
use super::report::{Happening, MoveReport, Overlay};

/// What the events of a game have done since the last reply.
#[derive(Default)]
pub(super) struct Changes {
    /// The cells that the rules changed, in order. A cell may be listed more than once.
    pub cells: Vec<Pos>,
    /// Whether other cells may have changed too, as when the end of a game shows its mines.
    pub may_affect_every_cell: bool,
    /// Whether the game has become so different that a report cannot describe the change.
    pub needs_whole_model: bool,
    pub happenings: Vec<Happening>,
}

#[derive(Default)]
pub(super) struct Reporter {
    /// The model as the front end has it, or `None` before the first reply.
    sent: Option<GameModel>,
}

impl Reporter {
    pub fn whole_model(&mut self, drawing: &Drawing) -> GameModel {
        self.sent.insert(drawing.model()).clone()
    }

    /// What differs from the last reply, or `None` if the whole model must be sent.
    pub fn report(&mut self, drawing: &Drawing, changes: Changes) -> Option<MoveReport> {
        let sent = self.sent.as_mut()?;
        if changes.needs_whole_model
            || sent.game_number != drawing.game_number
            || sent.board.hidden != drawing.is_hidden()
        {
            return None;
        }

        let mut report = MoveReport { happenings: changes.happenings, ..MoveReport::default() };
        let size = sent.board.tiles.size();
        let mut cells = changes.cells;
        if changes.may_affect_every_cell {
            cells.extend(size.places());
        }
        for cell in cells {
            let tile = drawing.tile(cell);
            if sent.board.tiles[cell] != tile {
                // The tile is noted at once, so that a cell that is listed twice is reported once.
                sent.board.tiles[cell] = tile;
                report.add_cell(cell, tile, size);
            }
        }

        let overlay = drawing.overlay(size);
        if overlay != Overlay::of(&sent.board) {
            report.overlay = Some(overlay);
        }
        report.offers = drawing.offers().into_iter().enumerate().collect();
        report.offers.retain(|(place, offer)| sent.offers[*place] != *offer);
        report.fields = drawing.fields();
        report.fields.retain(|field| !sent.has(field));
        sent.apply(report.clone());
        Some(report)
    }
}
