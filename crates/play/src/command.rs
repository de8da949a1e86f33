use parlor_core::Pos;
use parlor_mines::Click;
use parlor_streamline::Direction;
use serde::{Deserialize, Serialize};

/// What a player asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Play(Move),
    /// The natural move on a cell: uncover or chord it, take it, or slide towards it.
    Tap(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// As a tap, but with the left button, which a player may not want to chord.
    Click(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// The cell of a 3x3 board that lies where this digit does on a numeric keypad.
    Keypad(u8),
    Undo,
    Redo,
    /// Advice, a step further with each asking.
    Hint,
    /// The step of the advice before the one on show.
    HintBack,
    /// A cell's risk, and how it compares.
    Ask(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Shows or hides the chance of a mine on every covered cell, or the value of every move.
    Odds,
    /// Undoes as few moves as bring the goal back within reach.
    Rewind,
    /// Stops a running clock and hides the board. Leaving a game pauses it too.
    Pause,
    /// Shows the board, and runs the clock.
    Resume,
    /// Another board or round, or the same level from its start.
    New,
    /// The next level.
    Next,
    /// The game of this standard level, counted from 0.
    Level(usize),
    /// The same board from its start, as a game that does not count.
    Again,
    /// Returns to the unfinished game that was just left for this one.
    Back,
    /// Stops the search that the game is waiting for.
    Cancel,
}

/// A move in some game. The other games refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Open(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Flag(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Chord(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Turns a flag into a question mark.
    Question(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Takes a question mark off.
    Unmark(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Slide(#[cfg_attr(test, ts(type = "Direction"))] Direction),
    Place(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Deal,
}

impl From<Click> for Move {
    fn from(click: Click) -> Self {
        match click {
            Click::Flag(pos) => Self::Flag(pos),
            Click::Chord(pos) => Self::Chord(pos),
            _ => Self::Open(click.pos()),
        }
    }
}

impl Move {
    /// The cell that it names, if it names one.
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

    /// The click that this is, if the rules of Mines see it.
    pub fn click(self) -> Option<Click> {
        match self {
            Self::Open(pos) => Some(Click::Open(pos)),
            Self::Flag(pos) | Self::Question(pos) => Some(Click::Flag(pos)),
            Self::Chord(pos) => Some(Click::Chord(pos)),
            _ => None,
        }
    }
}
