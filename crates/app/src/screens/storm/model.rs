//! What is drawn of a storm, which is a run of puzzles against the clock.

use parlor_mines::coach::Theme;
use parlor_review::Sketch;
use parlor_session::{Millis, Now};
use parlor_text::{Message, message};
use parlor_training::{Storm, StormTally};
use serde::Serialize;

use super::StormAction;
use crate::board::Board;
use crate::parts::{Link, Offer};
use crate::route::Route;
use crate::screens::puzzle_board::PuzzleModel;
use crate::words::theme_title;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StormModel {
    /// Between storms there is no puzzle, and the headline invites the player or gives the result.
    pub puzzle: PuzzleModel,
    /// `None` unless a storm is running.
    pub time_left: Option<Millis>,
    /// The score of the storm that is running or has just ended.
    pub solved: usize,
    /// The right answers since the latest miss.
    pub streak: usize,
    /// Whether the latest answer of a running storm was wrong.
    pub has_just_missed: bool,
    /// The best score so far, the latest storm's included.
    pub best: usize,
    /// Whether a storm has just ended with a better score than any before it.
    pub is_new_best: bool,
    /// Before the first storm, this gives the rules. During a storm, it says how the latest answer
    /// went.
    pub guidance: Option<Message>,
    /// The misses of a storm that has ended.
    pub missed: Vec<MissedPuzzle>,
    pub offers: Vec<Offer<StormAction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MissedPuzzle {
    pub picture: Board,
    /// The way to the analysis board, labelled with the puzzle's theme.
    pub link: Link,
}

impl StormModel {
    /// `failure` is why a puzzle could not be made, the last time that this failed.
    pub(super) fn of(storm: &Storm, failure: Option<&Message>, now: Now) -> Self {
        let mut model = Self {
            puzzle: PuzzleModel::idle(message!("storm-invitation")),
            time_left: storm.time_left(now),
            solved: storm.tally().map_or(0, |tally| tally.solved),
            streak: storm.tally().map_or(0, |tally| tally.streak),
            has_just_missed: false,
            best: storm.best().unwrap_or(0),
            is_new_best: false,
            guidance: None,
            missed: Vec::new(),
            offers: offers(storm),
        };
        match storm.tally() {
            None => model.guidance = Some(message!("storm-rules")),
            Some(tally) if storm.is_running() => {
                model.puzzle = match storm.attempt() {
                    Some(attempt) => PuzzleModel::of_attempt(attempt),
                    None => PuzzleModel::awaited(failure.filter(|_| storm.has_failed()).cloned()),
                };
                model.has_just_missed = tally.latest_verdict == Some(false);
                model.guidance = latest_answer(tally);
            }
            Some(tally) => {
                model.is_new_best = storm.is_new_best();
                model.puzzle = PuzzleModel::idle(if model.is_new_best {
                    message!("storm-new-best", count = tally.solved)
                } else {
                    message!("storm-result", count = tally.solved)
                });
                model.missed = tally.missed.iter().map(MissedPuzzle::of).collect();
            }
        }
        model.puzzle.number = storm.number();
        model
    }
}

impl MissedPuzzle {
    fn of((sketch, theme): &(Sketch, Theme)) -> Self {
        let analysis = Route::Analysis(Some(sketch.clone()));
        Self {
            picture: Board::of_position(sketch.position()),
            link: Link::new(theme_title(*theme), analysis).with_detail(message!("puzzle-analyse")),
        }
    }
}

fn latest_answer(tally: &StormTally) -> Option<Message> {
    let was_right = tally.latest_verdict?;
    Some(if was_right {
        message!("storm-streak", count = tally.streak)
    } else {
        message!("storm-penalty")
    })
}

/// Every step has three offers, so that no button changes place.
fn offers(storm: &Storm) -> Vec<Offer<StormAction>> {
    let is_running = storm.is_running();
    let way_on = if is_running && storm.has_failed() {
        Offer::new(StormAction::Retry, message!("puzzle-next")).main(true)
    } else {
        Offer::new(StormAction::Start, message!("storm-start")).when(!is_running).main(!is_running)
    };
    vec![
        Offer::new(StormAction::NoneIsSafe, message!("puzzle-none-is-safe")).when(is_running),
        Offer::new(StormAction::End, message!("storm-end")).when(is_running),
        way_on,
    ]
}
