//! How hard a board is to clear without a guess.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The hardest step that a no-guess board needs.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// One clue at a time, with the mines found so far.
    #[default]
    Easy,
    /// Two clues together.
    Medium,
    /// More clues, or the mine count.
    Hard,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}
