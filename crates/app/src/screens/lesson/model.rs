//! What is drawn of a lesson.

use parlor_text::{Message, message};
use parlor_training::{Attempt, Lesson, LessonRun, LessonStage};
use serde::Serialize;

use crate::board::Mark;
use crate::explanation::Page;
use crate::parts::{Link, Offer};
use crate::route::Route;
use crate::screens::course::link_after;
use crate::screens::puzzle_board::{PuzzleAction, PuzzleBoard, PuzzleModel, PuzzleState, Solution};
use crate::words::lesson_teaching;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonModel {
    pub lesson: Lesson,
    pub puzzle: PuzzleModel,
    pub solved: usize,
    /// How many positions the player must solve to pass the lesson.
    pub to_solve: usize,
    pub is_passed: bool,
    /// What the lesson teaches. It gives way to the explanation of each puzzle that is over.
    pub guidance: Option<Message>,
    /// Rated puzzles of the same theme, once the lesson is passed.
    pub more_puzzles: Option<Link>,
    pub offers: Vec<Offer<PuzzleAction>>,
}

impl LessonModel {
    pub(super) fn of(board: &PuzzleBoard<LessonRun<Solution>>) -> Self {
        let run = &board.run;
        let lesson = run.lesson();
        let mut model = Self {
            lesson,
            puzzle: board.model(),
            solved: run.solved(),
            to_solve: run.to_solve(),
            is_passed: run.stage() == LessonStage::Passed,
            guidance: None,
            more_puzzles: None,
            offers: board.offers(None),
        };
        if model.is_passed {
            model.puzzle.headline = Some(message!("lesson-passed"));
            model.more_puzzles = link_to_puzzles(lesson);
            model.offers = board.offers(Some(link_after(lesson).label));
        } else if run.stage() == LessonStage::Example
            && let Some(attempt) = run.series().attempt()
            && let Some(solution) = run.series().explanation()
        {
            model.puzzle = board.numbered(worked_example(attempt, solution));
            model.offers = board.offers(Some(message!("lesson-try-it")));
        }
        if matches!(model.puzzle.state, PuzzleState::Example | PuzzleState::Open) {
            model.guidance = Some(lesson_teaching(lesson));
        }
        model
    }
}

/// The lesson's example on a single board, marked with the numbers that matter and with all that
/// they prove.
fn worked_example(example: &Attempt, solution: &[Page]) -> PuzzleModel {
    let mut model = PuzzleModel {
        state: PuzzleState::Example,
        headline: Some(message!("lesson-example")),
        ..PuzzleModel::of_attempt(example)
    };
    for &(cell, mark) in solution.iter().flat_map(|page| &page.marks) {
        // Marks that suppose something or point at a cell make sense only on their own page.
        if !matches!(mark, Mark::IfMine | Mark::IfSafe | Mark::Hint) {
            model.board.mark([cell], mark);
        }
    }
    // Where the player must guess, nothing is proved, so the picture points at the good guesses.
    if model.board.marks.is_empty() {
        model.board.mark(example.problem().good_cells().iter().copied(), Mark::Hint);
    }
    model
}

fn link_to_puzzles(lesson: Lesson) -> Option<Link> {
    let route = Route::Puzzles(Some(lesson.puzzle_theme()?));
    Some(Link::new(message!("lesson-more"), route).with_detail(message!("lesson-more-detail")))
}
