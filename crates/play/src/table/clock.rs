//! A game's stopwatch.

use crate::Millis;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// Whether the game has begun.
    pub started: bool,
    pub paused: bool,
    counted: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    /// The time on the clock at the moment `at`.
    pub fn read(self, at: Millis) -> Millis {
        self.counted.saturating_add(self.running_since.map_or(0, |since| at.saturating_sub(since)))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Stops the clock as it stood at its last update.
    pub fn freeze(&mut self) {
        self.running_since = None;
    }

    /// Counts the time up to `at`, and runs on from there if the game does.
    pub fn update(&mut self, at: Millis, is_over: bool) {
        // A click that was seen before the last event must not have that time counted again.
        let at = at.max(self.running_since.unwrap_or(0));
        self.counted = self.read(at);
        self.running_since = (self.started && !self.paused && !is_over).then_some(at);
    }
}
