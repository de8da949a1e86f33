//! What a front end draws of a level's review, and what the player can do there.

use parlor_streamline::Direction;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::parts::{Figure, Offer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelReviewModel {
    pub own: ShownWay,
    /// This way has no moves until the solver has found it, or if the solver finds none.
    pub shortest: ShownWay,
    /// How many moves of each way have been made on the boards.
    pub step: usize,
    /// The length of the longer way.
    pub last_step: usize,
    /// Whether the ways are playing by themselves.
    pub is_playing: bool,
    /// One labelled figure, which says how many of the moves have been made, such as "3 of 8".
    pub figures: Vec<Figure>,
    /// How the two ways compare.
    pub headline: Message,
    pub offers: Vec<Offer<LevelReviewAction>>,
}

/// One of the two ways through the level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownWay {
    /// The level at the step on show. After a step forward, the board's path is that step's slide.
    pub board: Board,
    pub caption: Message,
    #[cfg_attr(test, ts(type = "Direction[]"))]
    pub moves: Vec<Direction>,
    /// The moves in a sentence, or `None` if there are no moves.
    pub words: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LevelReviewAction {
    StepBack,
    StepForward,
    /// Lets both ways play by themselves, or pauses them.
    TogglePlayback,
    TryAgain,
    /// Opens the level in the editor.
    Edit,
}
