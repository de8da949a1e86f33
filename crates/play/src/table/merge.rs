//! Two Parlors on one game: the moves of the one that was behind follow those of the other.

use super::Table;
use crate::log::{Chance, Event, LogEntry};

impl Table {
    /// Plays on with `entries`, which were made on an earlier state of this game. It stops at one
    /// that no longer makes sense.
    pub fn merge(&mut self, entries: Vec<LogEntry>) {
        for LogEntry { at, event } in entries {
            if self.is_given_up() {
                return;
            }
            let is_stale = at <= self.last_time();
            let at = at.max(self.last_time());
            match event {
                // An old pause must not stop a clock that the other Parlor has run since.
                Event::Pause if is_stale => {}
                Event::Resume | Event::Start => self.resume(at),
                Event::Assist(assist) => self.add_assist(assist, at),
                Event::Pointer(trail) => self.track(trail, at),
                // Whoever has just gone on with the game has not agreed to lose it.
                Event::GiveUp => return,
                Event::Chance(Chance::Mines(_)) if self.game().layout().is_none() => {
                    let _ = self.apply(event, at);
                }
                // A first click was safe only on the mines that were laid for it, and the
                // computer's move answered another board.
                Event::Chance(_) => return,
                Event::Play(played) if self.game().awaits_chance(Some(played)) => return,
                Event::Play(_) | Event::Undo | Event::Redo | Event::Hint | Event::Pause => {
                    // The board was on show here all along, so the other's pause took no time.
                    self.resume(self.last_time());
                    match event {
                        Event::Pause => self.pause(at),
                        event => drop(self.apply(event, at)),
                    }
                }
            }
        }
    }
}
