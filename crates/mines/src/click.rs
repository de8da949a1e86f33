use parlor_core::Pos;

/// What a player can do to a cell. [`Game::click`](crate::Game::click) carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Click {
    /// Uncover it.
    Open(Pos),
    /// Put a flag on it, or take one off.
    Flag(Pos),
    /// Uncover its neighbours.
    Chord(Pos),
}

impl Click {
    /// The cell that is clicked.
    pub const fn pos(self) -> Pos {
        let (Self::Open(pos) | Self::Flag(pos) | Self::Chord(pos)) = self;
        pos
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
