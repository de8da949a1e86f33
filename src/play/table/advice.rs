//! Hints and the map of odds.

use anyhow::Result;

use super::Table;
use crate::play::log::Event;
use crate::play::search::Want;
use crate::play::{Assist, Change, Mark, Millis, Tile, View};

impl Table {
    pub(super) fn has_hint(&self) -> bool {
        self.game.ending().is_none() && self.game.hint().is_some()
    }

    pub(super) fn has_odds(&self) -> bool {
        self.game.ending().is_none() && self.game.odds().is_some()
    }

    pub(super) fn hint(&mut self, at: Millis) -> Result<Change> {
        if !self.has_hint() {
            return Ok(self.refuse("There is nothing to give a hint on."));
        }
        self.record(Event::Hint, at)?;
        match self.tips.len() {
            0 => self.asked = Some(Want::Hint),
            1 => {}
            more => self.tips.truncate(more - 1),
        }
        Ok(self.show_tip())
    }

    pub(super) fn show_tip(&mut self) -> Change {
        self.message = self.tips.last().map(|tip| tip.text.clone()).unwrap_or_default();
        Change::default()
    }

    pub(super) fn toggle_odds(&mut self, at: Millis) -> Change {
        if self.odds.take().is_none() {
            if !self.has_odds() {
                return self.refuse("There are no odds to show.");
            }
            self.note(Assist::Odds, at);
            self.odds = Some(Default::default());
            self.tell("Covered cells show the chance of a mine in percent: ok is safe, ** a mine.");
        }
        Change::default()
    }

    /// Whether the map is on, and older than the board.
    pub(super) fn wants_odds(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| odds.revision != Some(self.revision))
            && self.has_odds()
    }

    pub(super) fn mark_advice(&self, view: &mut View) {
        let tip = self.tips.last().map_or(&[][..], |tip| &tip.marks);
        view.marks.extend(tip);
        if let Some(odds) = self.odds.as_ref().filter(|_| self.game.ending().is_none()) {
            let is_free = |pos| view.tiles[pos] == Tile::Covered && tip.iter().all(|m| m.0 != pos);
            let risks = odds.risks.iter().filter(|&&(pos, _)| is_free(pos));
            view.marks.extend(risks.map(|&(pos, risk)| (pos, Mark::Risk(risk))));
        }
    }
}

/// The map stays up until the next one is ready, so that it does not flicker.
#[derive(Default)]
pub(super) struct Odds {
    pub revision: Option<u64>,
    pub risks: Vec<(parlor_core::Pos, f64)>,
}
