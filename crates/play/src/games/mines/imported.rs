//! What is kept of a game that came from a replay file.

use parlor_mines::replay::{Name, Timestamp};
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::log::Assist;
use crate::review::Clicks;

/// A game that was played in another program, and what its log cannot tell of it.
///
/// One that an earlier release stored may lack the fields that have a default, and the bytes of
/// its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// Board text.
    pub board: String,
    pub millis: Millis,
    pub player: Name,
    pub clicks: Clicks,
    pub mines_move: bool,
    /// The length of the pointer's path, since the log keeps only some of its samples.
    #[serde(default)]
    pub path: Option<f32>,
    /// The date in its file. The log has a date even if the file had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<Timestamp>,
    /// Why it sets no record. The log begins with this too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assist: Option<Assist>,
}
