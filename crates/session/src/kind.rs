//! The list of games.

use serde::{Deserialize, Serialize};

/// A game, whatever its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Mines,
    Streamline,
    Tictactoe,
    Mashup,
    /// The card dealer, which has no winner.
    Deal,
}
