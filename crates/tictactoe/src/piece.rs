use std::fmt;

use parlor_cards::{Token, Value};

/// What a cell of a tic-tac-toe board holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum XoPiece {
    /// Shown as `-X-`.
    X,
    /// Shown as `-O-`.
    O,
    /// Shown as three spaces.
    #[default]
    Empty,
}

impl Token for XoPiece {
    fn value(&self) -> Value {
        match self {
            Self::X | Self::O => Value::of::<Self>(*self as u64),
            Self::Empty => Value::EMPTY,
        }
    }
}

impl fmt::Display for XoPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "-X-",
            Self::O => "-O-",
            Self::Empty => "   ",
        })
    }
}
