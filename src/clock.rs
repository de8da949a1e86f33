//! The machine's clocks, and its randomness.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use parlor_session::{Millis, Now};

pub fn now() -> Now {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Now { steady: LAUNCH.elapsed().as_millis() as Millis, date: date.as_millis() as Millis }
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now().date)
}
