//! The time, as a host brings it.

/// Milliseconds: a length of time, or a moment.
pub type Millis = u64;

/// The last moment of the year 9999. No sum of a few such times overflows.
pub const LAST_DATE: Millis = 253_402_300_799_999;

pub const DAY: Millis = 24 * 60 * 60 * 1000;

/// The present moment, on two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// On a clock that never jumps, and may stand still while the machine sleeps. It times games.
    pub steady: Millis,
    /// On the system's clock, from 1970. It dates them.
    pub date: Millis,
}

impl Now {
    /// A moment at which both clocks read `millis`.
    pub fn at(millis: Millis) -> Self {
        Self { steady: millis, date: millis }
    }

    /// The UTC day, counted from 1970.
    pub fn day(self) -> u64 {
        self.date / DAY
    }
}
