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
