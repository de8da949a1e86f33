//! What a player did, and how many clicks it took.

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

/// The clicks of a game, counted whether or not they achieved anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clicks {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) double: usize,
}

impl Clicks {
    /// The clicks of the left button alone.
    pub const fn left(&self) -> usize {
        self.left
    }

    /// The clicks of the right button, but for those that only began a chord.
    pub const fn right(&self) -> usize {
        self.right
    }

    /// The chords.
    pub const fn double(&self) -> usize {
        self.double
    }
}
