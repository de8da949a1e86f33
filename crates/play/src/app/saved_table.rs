//! A table whose every event goes to the archive.

use anyhow::Result;

use super::BEAT;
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
        let table = Table::new(setup)?;
        Ok(Self { slot: archive.new_slot(&table), table, offset: 0 })
    }

    /// The stored game, with its clock stopped.
    pub fn load(key: GameKey, archive: &mut Archive, now: Now) -> Result<Self> {
        let mut saved = Self::load_as_it_runs(key, archive, now)?;
        saved.pause(now.steady);
        Ok(saved)
    }

    /// Loads the stored game. Its clock keeps running if another Parlor is playing it now.
    ///
    /// If a Parlor was killed or its tab was closed, the board was on show for at most one [`BEAT`]
    /// after the last save. The whole beat is counted, so that closing a tab never gains time.
    pub fn load_as_it_runs(key: GameKey, archive: &mut Archive, now: Now) -> Result<Self> {
        let (mut table, stored) = archive.load_with_rows(key)?;
        let slot = archive.slot_for(key, &table, stored.events)?;
        undo_false_pause(&mut table, stored.seen);
        let last_seen = stored.seen.max(table.last_time());
        if now.date.abs_diff(last_seen) > BEAT {
            table.pause(last_seen.saturating_add(BEAT));
        }
        Ok(Self { table, slot, offset: now.date.wrapping_sub(now.steady) })
    }

    /// Before a paused game goes on, counts the time for which another Parlor has shown its board.
    pub fn count_time_on_show_elsewhere(&mut self, archive: &mut Archive, now: Now) {
        if self.table.is_hidden() {
            let seen = archive.last_seen(self.slot);
            undo_false_pause(&mut self.table, seen);
            self.table.pause(seen.saturating_add(BEAT).min(now.date));
        }
    }

    /// Brings the offset up to date, if it may move.
    pub fn set_date(&mut self, now: Now) {
        if !self.table.is_timing() {
            self.offset = now.date.wrapping_sub(now.steady);
        }
    }

    /// The log's time for a moment on the steady clock. It never goes back while the clock runs.
    pub fn time(&self, steady: Millis) -> Millis {
        let time = steady.wrapping_add(self.offset);
        if self.table.is_timing() { time.max(self.table.last_time()) } else { time }
    }

    pub fn pause(&mut self, steady: Millis) {
        self.table.pause(self.time(steady));
    }

    /// Stores that the board is still on show, if its clock runs.
    pub fn mark_seen(&self, archive: &mut Archive, now: Now) {
        if self.table.is_timing() {
            archive.mark_seen(self.slot, self.time(now.steady));
        }
    }

    /// Marks the game as assisted if an earlier try has shown the player its board or its solution.
    pub fn check_earlier_tries(&mut self, archive: &mut Archive, now: Now) {
        let table = &mut self.table;
        if table.is_assisted() || table.result().is_some() {
            return;
        }
        // Once this try is kept, it would be found as an earlier one itself.
        if !table.is_worth_keeping() && archive.is_second_try(&table.setup().options) {
            table.add_assist(Assist::SecondAttempt, now.date);
        }
        if table.game().repeatable_level().is_some_and(|level| archive.was_helped(&level, now)) {
            table.add_assist(Assist::EarlierHelp, now.date);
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

/// A pause in one Parlor does not hide the board in another. So if the board was `seen` more than a
/// beat after the pause, the pause is cancelled and that time counts.
fn undo_false_pause(table: &mut Table, seen: Millis) {
    if seen > table.last_time() + BEAT {
        table.resume(table.last_time());
    }
}
