use parlor_core::Pos;
use parlor_mines::Click;
use parlor_streamline::Direction;
use serde::{Deserialize, Serialize};

/// What a player asks of a [`Table`](super::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Play(Move),
    /// The natural move on a cell: uncover or chord it, take it, or slide towards it.
    Tap(Pos),
    Undo,
    Redo,
    /// Advice, a step further with each asking.
    Hint,
    /// Shows or hides the chance of a mine on every covered cell.
    Odds,
    /// Stops a running clock and hides the board. Leaving a game pauses it too.
    Pause,
    Resume,
    /// Another board or round, or the same level from its start.
    New,
    /// The next level.
    Next,
}

/// A move in some game. The other games refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Open(Pos),
    Flag(Pos),
    Chord(Pos),
    Slide(Direction),
    Place(Pos),
    Deal,
}

impl Move {
    /// The click that this is, if it is a move of Mines.
    pub fn click(self) -> Option<Click> {
        match self {
            Self::Open(pos) => Some(Click::Open(pos)),
            Self::Flag(pos) => Some(Click::Flag(pos)),
            Self::Chord(pos) => Some(Click::Chord(pos)),
            _ => None,
        }
    }
}
