//! A table whose every event goes to the archive.

use anyhow::Result;

use crate::archive::{Archive, Slot};
use crate::games::Setup;
use crate::log::Assist;
use crate::table::Table;
use crate::{GameKey, Millis, Now};

pub struct SavedTable {
    pub table: Table,
    pub slot: Slot,
    /// The date less the steady time. It stays put while the game's clock runs, so that a log has
    /// true dates, and no change to the system's clock alters a game's time.
    offset: Millis,
}

impl SavedTable {
    pub fn new(setup: Setup, archive: &mut Archive) -> Result<Self> {
        Ok(Self { table: Table::new(setup)?, slot: archive.open_slot(None, 0), offset: 0 })
    }

    pub fn load(key: GameKey, archive: &mut Archive) -> Result<Self> {
        let table = archive.load(key)?;
        Ok(Self { slot: archive.open_slot(Some(key), table.log().len()), table, offset: 0 })
    }

    /// Brings the offset up to date, if it may move.
    pub fn set_date(&mut self, now: Now) {
        if !self.table.is_timing() {
            self.offset = now.date.wrapping_sub(now.steady);
        }
    }

    /// The log's time for a moment on the steady clock.
    pub fn time(&self, steady: Millis) -> Millis {
        steady.wrapping_add(self.offset)
    }

    /// Marks a daily board that was tried before, up to the moment at which this try is kept.
    pub fn check_first_try(&mut self, archive: &mut Archive, now: Now) {
        if !self.table.is_worth_keeping() && archive.is_second_try(&self.table.setup().options) {
            self.table.add_assist(Assist::SecondAttempt, now.date);
        }
    }

    /// Leaves the game for good.
    pub fn give_up(mut self, archive: &mut Archive, now: Now) {
        self.table.give_up(now.date);
        self.close(archive);
    }

    pub fn close(self, archive: &mut Archive) {
        archive.enqueue(self.slot, &self.table);
        archive.close_slot(self.slot);
    }
}
