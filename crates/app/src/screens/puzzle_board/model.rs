//! What is drawn of a puzzle.

use parlor_review::Sketch;
use parlor_text::{Message, message};
use parlor_training::{Attempt, Claim, Goal, Prompt};
use serde::Serialize;

use crate::board::{Board, Mark, Tile};
use crate::explanation::ShownPage;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleModel {
    /// Changes whenever something takes the place of the puzzle on show, so that a front end can
    /// drop a tap that was meant for the puzzle before.
    pub number: u64,
    pub state: PuzzleState,
    /// While there is no puzzle, a covered board holds the puzzle's place.
    pub board: Board,
    /// `None` while there is no puzzle.
    pub mines_left: Option<isize>,
    /// What the player is to do, or how the puzzle went.
    pub headline: Option<Message>,
    /// The reason for the answer, once the puzzle is over.
    pub explanation: Option<ShownPage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleState {
    /// The puzzle is still being made.
    Preparing,
    /// No puzzle could be made, and the headline says why.
    Failed,
    /// The exercise has no puzzle to set just now.
    Idle,
    /// The position is shown with its answer, and takes no marks.
    Example,
    /// The player may mark cells.
    Open,
    Solved,
    Missed,
}

impl PuzzleModel {
    /// The model for an exercise that has no puzzle to set just now.
    pub(crate) fn idle(headline: Message) -> Self {
        Self::without_puzzle(PuzzleState::Idle, Some(headline))
    }

    /// The model for a puzzle that has not come. `failure` says why, if the search has failed.
    pub(crate) fn awaited(failure: Option<Message>) -> Self {
        match failure {
            Some(reason) => Self::without_puzzle(PuzzleState::Failed, Some(reason.sentence())),
            None => Self::without_puzzle(PuzzleState::Preparing, None),
        }
    }

    /// The position with the player's right marks on it.
    pub(crate) fn of_attempt(attempt: &Attempt) -> Self {
        let mut model = Self::of_attempt_without_marks(attempt);
        let is_guess = attempt.problem().goal() == Goal::BestGuess;
        for marked in attempt.right_marks() {
            let mark = match marked.claim {
                Claim::Mine => Mark::Mine,
                Claim::Safe if is_guess => Mark::Played,
                Claim::Safe => Mark::Safe,
            };
            model.board.mark([marked.cell], mark);
            if marked.claim == Claim::Mine {
                model.board.tiles[marked.cell] = Tile::Flag;
            }
        }
        model
    }

    pub(crate) fn of_attempt_without_marks(attempt: &Attempt) -> Self {
        let state = match attempt.verdict() {
            None => PuzzleState::Open,
            Some(true) => PuzzleState::Solved,
            Some(false) => PuzzleState::Missed,
        };
        let headline = match attempt.prompt() {
            Some(prompt) => words_of_prompt(prompt),
            None if state == PuzzleState::Solved => message!("puzzle-right"),
            None => message!("puzzle-wrong"),
        };
        Self {
            number: 0,
            state,
            board: Board::of_position(attempt.problem().position()),
            mines_left: Some(attempt.mines_left()),
            headline: Some(headline),
            explanation: None,
        }
    }

    fn without_puzzle(state: PuzzleState, headline: Option<Message>) -> Self {
        let board = Board::of_position(Sketch::blank().position());
        Self { number: 0, state, board, mines_left: None, headline, explanation: None }
    }
}

fn words_of_prompt(prompt: Prompt) -> Message {
    match prompt {
        Prompt::FlagMines { left } => message!("puzzle-flag-mines", count = left),
        Prompt::BestGuess => message!("puzzle-best-guess"),
        Prompt::FindSafeCell => message!("puzzle-find-safe-cell"),
        Prompt::NowUncover => message!("puzzle-now-uncover"),
        Prompt::MarkMore { left } => message!("puzzle-mark-more", count = left),
    }
}
