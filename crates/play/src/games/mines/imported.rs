//! What is kept of a game that came from a replay file.

use parlor_mines::replay::{Encoding, Name, Timestamp};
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
    /// The label of the name's encoding, if one was given for this game and makes a difference.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

impl Imported {
    pub(crate) fn encoding(&self) -> Option<Encoding> {
        self.encoding.as_ref()?.parse().ok()
    }

    /// The player's name as bare bytes, so that it is the same whether or not a file calls it UTF-8.
    pub(crate) fn player_key(&self) -> Name {
        Name::from_bytes(self.player.as_bytes())
    }

    /// Whether this import of a replay should replace the `old` one: it shows that the game was
    /// unfair, or else it adds the date, or else it has a better name or encoding.
    pub(crate) fn mends(&self, old: &Self) -> bool {
        if self.assist.is_some() != old.assist.is_some() {
            return self.assist.is_some();
        }
        if self.played_at.is_some() != old.played_at.is_some() {
            return self.played_at.is_some();
        }
        // Earlier releases did not keep a name's bytes, but only how they read as UTF-8.
        let restores_bytes = old.player.as_bytes() != self.player.as_bytes()
            && old.player.as_bytes() == self.player.shown(Encoding::default()).as_bytes();
        restores_bytes || (self.encoding.is_some() && self.encoding != old.encoding)
    }
}
