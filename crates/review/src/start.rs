//! The board that a reviewed game began with.

use parlor_core::text::TextError;
use parlor_mines::{Board, Game, Rules};
use serde::{Deserialize, Serialize};

/// A game before its first move, with its mines laid.
///
/// The board's text is read once, when a `Start` is deserialized, so that making the game cannot
/// fail later.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "StartText", try_from = "StartText")]
pub(crate) struct Start {
    pub rules: Rules,
    pub board: Board,
}

impl Start {
    pub fn game(&self) -> Game {
        Game::from_board(self.board.clone(), self.rules)
    }

    /// Whether some cell was uncovered before the player's first click, as on a daily board.
    pub fn is_partly_open(&self) -> bool {
        self.game().position().cells().values().any(|cell| !cell.is_covered())
    }
}

/// A [`Start`] as it is sent to a job.
#[derive(Serialize, Deserialize)]
struct StartText {
    rules: Rules,
    board: String,
}

impl From<Start> for StartText {
    fn from(start: Start) -> Self {
        Self { rules: start.rules, board: start.board.to_string() }
    }
}

impl TryFrom<StartText> for Start {
    type Error = TextError;

    fn try_from(text: StartText) -> Result<Self, TextError> {
        Ok(Self { rules: text.rules, board: text.board.parse()? })
    }
}
