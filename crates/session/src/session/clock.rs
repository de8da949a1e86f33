//! A game's stopwatch.

use crate::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// Whether the game has begun.
    pub started: bool,
    pub paused: bool,
    /// The time on the clock at the last update.
    counted: Millis,
    /// The moment of the last update, or `None` while the clock stands still.
    running_since: Option<Millis>,
}

impl Clock {
    /// The time on the clock at the moment `at`.
    pub fn read(self, at: Millis) -> Millis {
        let since_update = self.running_since.map_or(0, |since| at.saturating_sub(since));
        self.counted.saturating_add(since_update)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Stops the clock at the time that it showed at its last update.
    pub fn freeze(&mut self) {
        self.running_since = None;
    }

    /// Counts the time up to `at`. The clock runs on from there if the game has begun, and is
    /// neither paused nor over.
    pub fn update(&mut self, at: Millis, is_over: bool) {
        // A click may have been seen before the previous event was logged. Running on from the
        // click's own time would count the time between the two events twice.
        let at = at.max(self.running_since.unwrap_or(0));
        self.counted = self.read(at);
        let runs_on = self.started && !self.paused && !is_over;
        self.running_since = runs_on.then_some(at);
    }
}
