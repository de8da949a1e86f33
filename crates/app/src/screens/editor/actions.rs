//! What a player can do in the editor.

use parlor_core::Pos;
use parlor_streamline::Direction;
use serde::{Deserialize, Serialize};

use crate::screens::editing::Painting;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EditorAction {
    PickBrush(EditorBrush),
    Paint(Painting),
    /// Empties the cell, whichever brush is in hand.
    Erase(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Resize {
        width: usize,
        height: usize,
    },
    /// Replaces the level with one that is read from a level's text, or from any link to a level.
    Paste(String),
    /// Replaces the level with one that is read from a file's bytes, in any encoding.
    OpenFile(Vec<u8>),
    /// Asks for the level as a level file.
    MakeFile,
    /// Asks for the link that plays the level.
    Link,
    Command(EditorCommand),
}

/// The actions that need nothing more from the player, and that every front end offers as buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EditorCommand {
    Undo,
    Redo,
    /// Changes a solid trail to an open trail, or the other way round.
    SwitchTrail,
    /// Empties every cell, and puts the snake and the goal back in their corners.
    Clear,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EditorBrush {
    Wall,
    Erase,
    Arrow(#[cfg_attr(test, ts(type = "Direction"))] Direction),
    Snake,
    Goal,
}
