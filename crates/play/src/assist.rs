//! What makes a game count apart from the others, and set no record.

use serde::{Deserialize, Serialize};

/// Help that a player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    Hint,
    /// The map of odds was shown.
    Odds,
    Undo,
    KnownLayout,
    ChosenSeed,
    /// The game was written to a file, where anything can be looked up.
    Save,
    /// The same daily board was tried before.
    SecondAttempt,
}

impl Assist {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Odds => "odds",
            Self::Undo => "undo",
            Self::KnownLayout => "known board",
            Self::ChosenSeed => "seed",
            Self::Save => "save",
            Self::SecondAttempt => "second try",
        }
    }
}
