//! What the player can do in the first game.

use parlor_core::Pos;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FirstGameAction {
    Uncover(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Flag(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Goes on with the course, once the game is won.
    NextLesson,
}
