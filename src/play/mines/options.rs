//! Which game of Mines is played.

use parlor_mines::{Grade, Level, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    pub source: Source,
}

/// Where the mines come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Random(Level),
    /// Made at the first click, to start there.
    NoGuess {
        level: Level,
        grade: Option<Grade>,
    },
    /// The no-guess board of a UTC day, counted from 1970. It starts at the centre.
    Daily {
        level: Level,
        grade: Option<Grade>,
        day: u64,
    },
    /// Board text.
    Board(String),
    /// A game ID.
    Id(String),
}

impl Source {
    /// Whether the player brought the board, and so may know it.
    pub fn is_given(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Id(_))
    }
}
