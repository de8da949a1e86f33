//! What is kept of a game that came from a replay file.

use parlor_mines::replay::{Encoding, Name, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{Assist, Millis};

/// A game that was played in another program, with the details that its log cannot hold.
///
/// A game that an earlier release stored may lack the fields that have a default, and may have
/// lost the bytes of its player's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// The text of the board before the first click.
    pub board: String,
    /// How long the game took.
    pub millis: Millis,
    pub player: Name,
    pub clicks: Clicks,
    /// Whether the other program moved mines during the game.
    pub mines_move: bool,
    /// The length of the pointer's path. The log keeps too few samples to give the length.
    #[serde(default)]
    pub path: Option<f32>,
    /// The date in the replay file. The log has a date even if the file had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<Timestamp>,
    /// Why the game sets no record. The log begins with the same assist.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assist: Option<Assist>,
    /// The label of the name's encoding, if an encoding was given for this game and changes how
    /// the name reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

impl Imported {
    /// The encoding of the player's name, if this game has a known encoding of its own.
    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding.as_ref()?.parse().ok()
    }

    /// The player's name as bare bytes, so that the key is the same whether or not a file says
    /// that the name is UTF-8.
    pub fn player_key(&self) -> Name {
        Name::from_bytes(self.player.as_bytes())
    }

    /// Whether this import should replace the `old` import of the same replay. The first
    /// difference decides: an import that shows the game was unfair is better, then an import
    /// with a date, then an import that restores the name's bytes or gives a new encoding.
    pub fn mends(&self, old: &Self) -> bool {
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

/// The clicks of a game by mouse button, wasted clicks included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    /// The chords.
    pub double: usize,
}

impl Clicks {
    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }
}
