//! What a player did, and when.

use crate::Click;

/// A click and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    millis: u64,
    click: Click,
}

impl Action {
    /// `click`, made at `millis` milliseconds.
    pub const fn new(millis: u64, click: Click) -> Self {
        Self { millis, click }
    }

    /// The milliseconds since the first opening. Earlier flags are at 0.
    pub const fn millis(&self) -> u64 {
        self.millis
    }

    /// What was done, and where.
    pub const fn click(&self) -> Click {
        self.click
    }
}
