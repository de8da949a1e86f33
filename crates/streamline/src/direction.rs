use std::fmt;

use parlor_core::{Pos, Size};
use serde::{Deserialize, Serialize};

/// A way to slide.
///
/// ```
/// use parlor_streamline::Direction;
///
/// assert_eq!(Direction::from_letter('W'), Some(Direction::Up));
/// assert_eq!(Direction::Up.clockwise().to_string(), "right");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Towards the last row.
    Down,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four, in the order of their letters: `wasd`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Its key: `w`, `a`, `s` or `d`.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'w',
            Self::Left => 'a',
            Self::Down => 's',
            Self::Right => 'd',
        }
    }

    /// The direction whose key is `letter`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }

    /// The direction a quarter turn clockwise from this one.
    #[must_use]
    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The next place this way, unless `from` is at the edge.
    pub(crate) fn step(self, from: Pos, size: Size) -> Option<Pos> {
        match self {
            Self::Up => size.step(from, -1, 0),
            Self::Left => size.step(from, 0, -1),
            Self::Down => size.step(from, 1, 0),
            Self::Right => size.step(from, 0, 1),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
        })
    }
}
