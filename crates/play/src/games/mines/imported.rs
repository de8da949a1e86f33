//! What is kept of a game that came from a replay file.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::review::Clicks;

/// A game that was played in another program, and what its log cannot tell of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// Board text. With the time, it tells this game from all others.
    pub board: String,
    pub millis: Millis,
    pub player: String,
    pub clicks: Clicks,
    pub mines_move: bool,
    /// The length of the pointer's path, since the log keeps only some of its samples.
    #[serde(default)]
    pub path: Option<f32>,
}
