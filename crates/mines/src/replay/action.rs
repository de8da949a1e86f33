//! What a player did, and how many clicks it took.

use parlor_core::Pos;

/// The three things that a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    /// [`Game::uncover`](crate::Game::uncover).
    Open,
    /// [`Game::flag`](crate::Game::flag).
    Flag,
    /// [`Game::chord`](crate::Game::chord).
    Chord,
}

/// One timed click on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    millis: u64,
    kind: ActionKind,
    pos: Pos,
}

impl Action {
    /// A click of this `kind` on `pos`, at `millis` milliseconds.
    pub const fn new(millis: u64, kind: ActionKind, pos: Pos) -> Self {
        Self { millis, kind, pos }
    }

    /// The milliseconds since the first opening. Earlier flags are at 0.
    pub const fn millis(&self) -> u64 {
        self.millis
    }

    /// What was done.
    pub const fn kind(&self) -> ActionKind {
        self.kind
    }

    /// The cell that it was done to.
    pub const fn pos(&self) -> Pos {
        self.pos
    }
}

/// The clicks of a game, counted whether or not they achieved anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clicks {
    pub(super) left: usize,
    pub(super) right: usize,
    pub(super) double: usize,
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
