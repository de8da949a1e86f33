//! The time. This crate reads no clock: the host program passes the time in.

/// Milliseconds: a length of time, or a moment.
pub type Millis = u64;

/// The last moment of the year 9999. Adding a few times that are no later never overflows.
pub const LAST_DATE: Millis = 253_402_300_799_999;

/// The length of a day.
pub const DAY: Millis = 24 * 60 * 60 * 1000;

/// The present moment, on two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// The time on a clock that never jumps, and may stand still while the machine sleeps. Games
    /// are timed by this clock.
    pub steady: Millis,
    /// The time on the system's clock, counted from 1970. Games are dated by this clock.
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
