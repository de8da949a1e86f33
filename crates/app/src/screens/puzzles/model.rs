//! What is drawn of the rated puzzles.

use parlor_text::{Message, message};
use parlor_training::{Lesson, Problem, PuzzleRun};
use serde::Serialize;

use crate::parts::{Link, Offer};
use crate::route::Route;
use crate::screens::puzzle_board::{PuzzleAction, PuzzleBoard, PuzzleModel, PuzzleState, Solution};
use crate::screens::rating::RatingModel;
use crate::words::theme_title;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzlesModel {
    pub puzzle: PuzzleModel,
    /// The overall rating, whatever the theme.
    pub rating: RatingModel,
    /// How the puzzle is judged. It is given until the puzzle is over.
    pub guidance: Option<Message>,
    pub outcome: Option<PuzzleOutcome>,
    pub offers: Vec<Offer<PuzzleAction>>,
}

/// What is told of a puzzle only once it is over, because the theme would be a hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleOutcome {
    /// The points that the puzzle added to the rating.
    pub rating_change: i32,
    pub difficulty: u32,
    /// The difficulty, and how far to trust it.
    pub note: Message,
    /// The lesson that teaches the puzzle's theme.
    pub lesson: Option<Link>,
}

impl PuzzlesModel {
    pub(super) fn of(board: &PuzzleBoard<PuzzleRun<Solution>>) -> Self {
        let mut model = Self {
            puzzle: board.model(),
            rating: board.run.skill().overall().into(),
            guidance: None,
            outcome: None,
            offers: board.offers(None),
        };
        if let Some(attempt) = board.attempt()
            && let Some(change) = board.run.rating_change()
        {
            let signed_change = format!("{change:+}");
            model.puzzle.headline = Some(match model.puzzle.state {
                PuzzleState::Solved => message!("puzzles-right", change = signed_change),
                _ => message!("puzzles-wrong", change = signed_change),
            });
            model.outcome = Some(PuzzleOutcome::of(attempt.problem(), change));
        } else {
            model.guidance = Some(message!("puzzles-guidance"));
        }
        model
    }
}

impl PuzzleOutcome {
    fn of(problem: &Problem, rating_change: i32) -> Self {
        let link_to = |lesson| {
            Link::new(theme_title(problem.theme()), Route::Lesson(lesson))
                .with_detail(message!("puzzles-lesson"))
        };
        Self {
            rating_change,
            difficulty: problem.difficulty(),
            note: message!("puzzles-difficulty", difficulty = problem.difficulty()),
            lesson: Lesson::teaching(problem.theme()).map(link_to),
        }
    }
}
