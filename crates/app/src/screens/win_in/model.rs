//! What a front end draws of a win-in-N puzzle, and what the player can do there.

use parlor_core::Pos;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::parts::{Figure, Link, Offer};
use crate::screens::rating::RatingModel;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WinInModel {
    /// Changes whenever something takes the place of the puzzle on show, so that a front end can
    /// drop a tap that was meant for the puzzle before.
    pub number: u64,
    pub stage: WinInStage,
    /// An empty board stands in while there is no puzzle.
    pub board: Board,
    pub rating: RatingModel,
    /// One labelled figure, which is the rating.
    pub figures: Vec<Figure>,
    /// The task, the verdict, or why there is no puzzle. `None` during the search for a puzzle.
    pub headline: Option<Message>,
    /// After a miss: what was wrong with the player's move, and the rest of the solution.
    pub correction: Vec<Message>,
    pub offers: Vec<Offer<WinInCommand>>,
    /// Between puzzles, a remark on their difficulty.
    pub note: Option<Message>,
    /// Between puzzles, the ways to puzzles of a single length.
    pub other_lengths: Vec<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WinInStage {
    Searching,
    /// The search for a puzzle failed. No other is started until the player asks for the next.
    NoPuzzle,
    /// The player is to move.
    Playing {
        moves_left: usize,
    },
    Over {
        is_solved: bool,
        rating_change: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WinInAction {
    Play(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Command(WinInCommand),
}

/// The actions that are offered as buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WinInCommand {
    /// Shows the solution, which is rated as a miss.
    GiveUp,
    /// Opens the review of the moves that were made.
    Analyse,
    Next,
}
