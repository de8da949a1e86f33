//! What the player can do on the main menu.

use parlor_history::GameKey;
use parlor_session::Options;
use serde::{Deserialize, Serialize};

use super::GameEntry;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HomeAction {
    /// Fills in the field `key` of a game's form.
    SetOption {
        game: GameEntry,
        key: String,
        value: String,
    },
    /// Fills in the whole form of the game that has these options, as a command line gave them. If
    /// the options name nobody, the form keeps the names of the last match.
    #[serde(skip)]
    SetAllOptions(Box<Options>),
    /// Plays a game with the options in its form.
    Play(GameEntry),
    Continue(GameKey),
    /// Gives up an unfinished game. The player must have agreed to that game's question.
    GiveUp(GameKey),
    /// Opens a link or a game ID, with whatever words were pasted with it.
    OpenPasted(String),
    ChangeSetting {
        key: String,
        value: String,
    },
}
