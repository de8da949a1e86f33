use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

/// Milliseconds: a length of time, or a moment counted from 1970.
pub type Millis = u64;

/// The present moment. It never jumps while the program runs, whatever is done to the system clock.
pub fn now() -> Millis {
    static LAUNCH: LazyLock<(Instant, Millis)> = LazyLock::new(|| {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        (Instant::now(), since_1970.as_millis() as Millis)
    });
    LAUNCH.1 + LAUNCH.0.elapsed().as_millis() as Millis
}

/// The present UTC day, counted from 1970.
pub fn today() -> u64 {
    now() / (24 * 60 * 60 * 1000)
}

/// A game's stopwatch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    counted: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    /// The time on the clock at the moment `at`.
    pub fn read(self, at: Millis) -> Millis {
        self.counted + self.running_since.map_or(0, |since| at.saturating_sub(since))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Stops the clock as it stood when it was last set.
    pub fn freeze(&mut self) {
        self.running_since = None;
    }

    /// Runs or stops the clock from the moment `at`.
    pub fn set_running(&mut self, running: bool, at: Millis) {
        *self = Self { counted: self.read(at), running_since: running.then_some(at) };
    }
}
