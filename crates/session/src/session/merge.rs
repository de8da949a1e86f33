//! One game that two running copies of Parlor have both played on. The copy that saves second
//! loads the stored game, and adds its own unsaved events after the stored events.

use super::Session;
use crate::{Chance, Event, LogEntry};

impl Session {
    /// Plays on with `entries`, which were made on an earlier state of this game. Merging stops
    /// at the first entry that no longer makes sense.
    pub fn merge(&mut self, entries: Vec<LogEntry>) {
        for LogEntry { at, event } in entries {
            if self.is_given_up() {
                return;
            }
            let is_stale = at <= self.last_time();
            let at = at.max(self.last_time());
            match event {
                // An old pause must not stop a clock that the other copy has run since.
                Event::Pause if is_stale => {}
                // Both copies began with the same rival.
                Event::Rival(_) => {}
                Event::Resume | Event::Start => self.resume(at),
                Event::Assist(assist) => self.add_assist(assist, at),
                Event::Pointer(trail) => self.track(trail, at),
                // A player who has just gone on with the game has not agreed to lose it.
                Event::GiveUp => return,
                Event::Chance(Chance::Mines(_)) if self.game().layout().is_none() => {
                    self.record(event, at);
                }
                // A first click was safe only on the mines that were laid for that click, and the
                // computer's move answered another board.
                Event::Chance(_) => return,
                Event::Play(played) if self.game().awaits_chance(Some(played)) => return,
                Event::Pause => {
                    self.cancel_pause();
                    self.pause(at);
                }
                Event::Play(_) | Event::Undo | Event::Redo | Event::Hint => {
                    self.cancel_pause();
                    self.record(event, at);
                }
            }
        }
    }

    /// Ends the other copy's pause at the moment when the pause began. The copy that made the
    /// merged entries showed the board all along, so the time since then counts.
    fn cancel_pause(&mut self) {
        self.resume(self.last_time());
    }
}
