use serde::{Deserialize, Serialize};

/// One of a game's two players. Either may start a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Has X, or the first deck.
    First,
    /// Has O, or the second deck.
    Second,
}

impl Side {
    /// Both sides, in the order of their indices.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for looking a side up in a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}
