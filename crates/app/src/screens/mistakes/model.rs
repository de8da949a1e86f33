//! What is drawn of the drills.

use parlor_review::MomentKind;
use parlor_session::Millis;
use parlor_text::{Message, message};
use parlor_training::{Card, DeckCounts, DrillRun, Wait};
use serde::Serialize;

use crate::parts::Offer;
use crate::screens::puzzle_board::{PuzzleAction, PuzzleBoard, PuzzleModel, PuzzleState, Solution};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakesModel {
    pub puzzle: PuzzleModel,
    pub drills: DeckCounts,
    /// Says which mistake the unanswered drill comes from. With nothing left to drill, it says when
    /// there will be more.
    pub guidance: Option<Message>,
    /// When the drill that was just answered comes back.
    pub outcome: Option<Message>,
    pub offers: Vec<Offer<PuzzleAction>>,
}

impl MistakesModel {
    /// The model while there are drills to do.
    pub(super) fn of(board: &PuzzleBoard<DrillRun<Solution>>, date: Millis) -> Self {
        let mut model = Self {
            puzzle: board.model(),
            drills: board.run.deck().counts(date),
            guidance: None,
            outcome: None,
            offers: board.offers(None),
        };
        match board.run.card() {
            Some(card) if model.puzzle.state == PuzzleState::Open => {
                model.guidance = Some(origin_of(card));
            }
            Some(card) => model.outcome = Some(return_of_drill(card.wait(date))),
            None => {}
        }
        model
    }

    /// The model when nothing is left to drill.
    pub(super) fn finished(board: &PuzzleBoard<DrillRun<Solution>>, date: Millis) -> Self {
        let deck = board.run.deck();
        Self {
            puzzle: board.numbered(PuzzleModel::idle(message!("mistakes-finished"))),
            drills: deck.counts(date),
            guidance: Some(return_of_next_drill(deck.soonest_wait(date))),
            outcome: None,
            offers: board.offers(Some(message!("puzzles-title"))),
        }
    }
}

fn origin_of(card: &Card) -> Message {
    let origin = match card.drill().cause {
        MomentKind::Blunder => message!("mistakes-was-blunder"),
        MomentKind::NeedlessGuess => message!("mistakes-was-needless-guess"),
        MomentKind::EarlyGuess => message!("mistakes-was-early-guess"),
        MomentKind::PoorGuess => message!("mistakes-was-poor-guess"),
        MomentKind::ForcedGuess => message!("mistakes-was-forced-guess"),
        MomentKind::OpeningClick => message!("mistakes-was-opening-click"),
        MomentKind::Pause => message!("mistakes-was-pause"),
    };
    if card.tries() == 0 { origin } else { message!("mistakes-met-before", origin = origin) }
}

fn return_of_drill(wait: Option<Wait>) -> Message {
    match wait {
        Some(Wait::Minutes(count)) => message!("mistakes-back-in-minutes", count = count),
        Some(Wait::Hours(count)) => message!("mistakes-back-in-hours", count = count),
        Some(Wait::Days(count)) => message!("mistakes-back-in-days", count = count),
        None => message!("mistakes-known"),
    }
}

fn return_of_next_drill(wait: Option<Wait>) -> Message {
    match wait {
        Some(Wait::Minutes(count)) => message!("mistakes-next-in-minutes", count = count),
        Some(Wait::Hours(count)) => message!("mistakes-next-in-hours", count = count),
        Some(Wait::Days(count)) => message!("mistakes-next-in-days", count = count),
        None => message!("mistakes-none-to-come"),
    }
}
