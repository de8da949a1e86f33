//! What is kept of a table, and how it is brought back.

use anyhow::Result;

use super::{Table, Verdict};
use crate::play::log::{Entry, Event};
use crate::play::{Assist, Ending, Millis, Setup};

impl Table {
    /// Replays `log`. A clock that was running stands where the last entry left it.
    pub(in crate::play) fn restore(setup: Setup, log: Vec<Entry>) -> Result<Self> {
        let mut table = Self::new(setup)?;
        for Entry { at, event } in log {
            // The time that a game lay waiting to be displaced was not spent on it.
            if event == Event::GiveUp {
                table.clock.freeze();
            }
            table.record(event, at)?;
        }
        table.paused |= table.game.is_timed() && table.clock.is_running();
        table.clock.freeze();
        table.message.clear();
        Ok(table)
    }

    pub(in crate::play) fn log(&self) -> &[Entry] {
        &self.log
    }

    pub(in crate::play) fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether there is a game to go on with.
    pub(in crate::play) fn is_open(&self) -> bool {
        !self.given_up && self.game.ending().is_none()
    }

    pub fn is_touched(&self) -> bool {
        self.touched
    }

    /// The game that a command has just replaced with this one.
    pub(in crate::play) fn take_replaced(&mut self) -> Option<Self> {
        self.replaced.take().map(|table| *table)
    }

    pub(in crate::play) fn tell(&mut self, message: &str) {
        message.clone_into(&mut self.message);
    }

    /// Logs `assist`, if it makes a difference.
    pub(in crate::play) fn note(&mut self, assist: Assist, at: Millis) {
        if self.verdict.is_none() && self.assist.is_none() {
            self.remark(Event::Assist(assist), at);
        }
    }

    /// Leaves the game for good. If it was begun and has no result, it is lost.
    pub(in crate::play) fn give_up(&mut self, at: Millis) {
        if self.is_open() {
            self.remark(Event::GiveUp, at);
        }
    }

    /// Logs an event that leaves the board and the clock alone.
    pub(super) fn remark(&mut self, event: Event, at: Millis) {
        self.judge(&event, at);
        self.log.push(Entry { at, event });
    }

    /// Works out what an event that has just happened means for the result.
    pub(super) fn judge(&mut self, event: &Event, at: Millis) {
        self.given_up |= *event == Event::GiveUp;
        self.touched |= matches!(
            event,
            Event::Play(_) | Event::Hint | Event::Assist(Assist::Save | Assist::Odds)
        );
        if self.verdict.is_some() {
            return;
        }
        self.assist = self.assist.or(Assist::of_event(event));
        let forfeit = (self.given_up && self.begun).then_some(Ending::Lost);
        self.verdict = self.game.ending().or(forfeit).map(|ending| Verdict {
            ending,
            given_up: self.given_up,
            assisted: self.assist.is_some(),
            elapsed: self.clock.read(at),
            moves: self.done.len(),
        });
    }
}
