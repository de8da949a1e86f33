//! The moves of every game.

use parlor_core::Pos;
use parlor_mines::Click;
use parlor_streamline::Direction;
use serde::{Deserialize, Serialize};

/// A move in one of the games. The other games refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Uncovers a cell in Mines.
    Open(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// Puts a flag on a cell in Mines, or takes the flag off.
    Flag(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// Uncovers the unflagged neighbours of a number that has all its flags.
    Chord(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// Turns a flag into a question mark.
    Question(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// Takes a question mark off.
    Unmark(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// Slides the snake in Streamline.
    Slide(#[cfg_attr(feature = "typescript", ts(type = "Direction"))] Direction),
    /// Takes a cell in tic-tac-toe or Mashup.
    Place(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// Shuffles the dealer's new deck, or deals the next card of a shuffled deck.
    Deal,
}

impl From<Click> for Move {
    fn from(click: Click) -> Self {
        match click {
            Click::Open(pos) => Self::Open(pos),
            Click::Flag(pos) => Self::Flag(pos),
            Click::Chord(pos) => Self::Chord(pos),
        }
    }
}

impl Move {
    /// The cell that the move names. A slide and a deal name no cell.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Open(pos)
            | Self::Flag(pos)
            | Self::Chord(pos)
            | Self::Question(pos)
            | Self::Unmark(pos)
            | Self::Place(pos) => Some(pos),
            Self::Slide(_) | Self::Deal => None,
        }
    }

    /// The move as the rules of Mines see it, or `None` if those rules have no part in the move.
    /// To the rules, turning a flag into a question mark only takes the flag off.
    pub fn click(self) -> Option<Click> {
        match self {
            Self::Open(pos) => Some(Click::Open(pos)),
            Self::Flag(pos) | Self::Question(pos) => Some(Click::Flag(pos)),
            Self::Chord(pos) => Some(Click::Chord(pos)),
            Self::Unmark(_) | Self::Slide(_) | Self::Place(_) | Self::Deal => None,
        }
    }
}
