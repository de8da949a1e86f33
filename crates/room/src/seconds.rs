//! A length of time. The room counts in milliseconds, and its JSON has seconds.

use parlor_session::Millis;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
#[serde(from = "f64", into = "f64")]
pub struct Seconds {
    millis: Millis,
}

impl Seconds {
    pub const fn from_millis(millis: Millis) -> Self {
        Self { millis }
    }

    /// The time from `earlier` to `later`, or no time if `later` is in fact the earlier moment.
    pub const fn between(earlier: Millis, later: Millis) -> Self {
        Self { millis: later.saturating_sub(earlier) }
    }

    pub const fn millis(self) -> Millis {
        self.millis
    }
}

impl From<f64> for Seconds {
    fn from(seconds: f64) -> Self {
        Self { millis: (seconds * 1000.0).round() as Millis }
    }
}

impl From<Seconds> for f64 {
    fn from(seconds: Seconds) -> Self {
        seconds.millis as f64 / 1000.0
    }
}
