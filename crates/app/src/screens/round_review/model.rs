//! What a front end draws of a round's review, and what the player can do there.

use parlor_review::round::Verdict;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::parts::{Figure, Offer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundReviewModel {
    /// The board before the move on show. It is marked with that move, with a better move if that
    /// move was a mistake, and with what each free cell leads to if the values are on show.
    pub board: Board,
    /// How many moves are on the board.
    pub step: usize,
    /// How many moves the round has.
    pub last_step: usize,
    /// One labelled figure, which says how many of the moves are on the board, such as "3 of 8".
    pub figures: Vec<Figure>,
    /// The verdict on the move on show. `None` after the last move, for a move that nobody is blamed
    /// for, and until the round has been judged.
    pub verdict: Option<Verdict>,
    /// The verdict in words, or else how the round stands.
    pub headline: Message,
    /// What the whole round came to, or why a search failed.
    pub conclusion: Option<Message>,
    /// The mistakes of both sides, in the order of play.
    pub mistakes: Vec<RoundMistake>,
    /// What the values on the board mean, or `None` while they are hidden.
    pub legend: Option<Message>,
    pub offers: Vec<Offer<RoundReviewAction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundMistake {
    /// How many moves came before the mistake.
    pub step: usize,
    pub words: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RoundReviewAction {
    StepBack,
    StepForward,
    /// Goes to the next mistake, or from the last mistake back to the first.
    NextMistake,
    ToggleValues,
    /// Starts a round from the position on show.
    PlayOn,
    NewRound,
}
