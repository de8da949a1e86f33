//! The entries of the practice log.
//!
//! The *practice log* is the list of all that a player has done in the trainer, each entry with its
//! date. Ratings, due dates and best scores are never stored. They are worked out from the log, so
//! two logs merge by their union. The entries' field names and kinds are stored, and must not
//! change.

use parlor_mines::coach::Theme;
use parlor_review::Drill;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A kind of entry in the practice log.
pub trait Practice: Serialize + DeserializeOwned {
    /// The name under which entries of this kind are stored.
    const KIND: &str;
}

/// The first answer to a rated puzzle of Mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleTry {
    pub theme: Theme,
    pub difficulty: u32,
    /// Whether the player chose the theme, and so knew what to look for.
    pub theme_known: bool,
    pub right: bool,
}

impl Practice for PuzzleTry {
    const KIND: &str = "puzzle";
}

/// A lesson that the player passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonPass {
    /// The lesson's stored name. It is text, so that an entry for a lesson of a later release can
    /// still be read.
    pub lesson: String,
}

impl Practice for LessonPass {
    const KIND: &str = "lesson";
}

/// An answer to a drill, which is a position where the player once went wrong or paused for long.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DrillTry {
    /// The drill as it was in the game, even if it was shown turned or mirrored.
    pub drill: Drill,
    pub right: bool,
}

impl Practice for DrillTry {
    const KIND: &str = "drill";
}

/// The score of a [`Storm`](crate::Storm), or round of puzzles against the clock, that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StormScore {
    pub solved: usize,
}

impl Practice for StormScore {
    const KIND: &str = "storm";
}

/// The first answer to a win-in-N puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinInTry {
    pub difficulty: u32,
    pub right: bool,
}

impl Practice for WinInTry {
    const KIND: &str = "win in";
}
