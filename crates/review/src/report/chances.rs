//! The chance of winning through a game, and why it fell where it did.

use parlor_core::{Budget, Exhausted};
use parlor_mines::SolveError;
use parlor_mines::coach::{Review, Verdict};
use serde::{Deserialize, Serialize};

use crate::recording::Recording;

/// A smaller cost than this is within the estimate's own error, and is not shown as a fall.
const SMALLEST_COST: f64 = 0.02;
/// The same for a fall by luck, which is the difference of two estimates and so has more error.
const SMALLEST_BAD_LUCK: f64 = 0.03;

/// The chance of winning at one step of a game. Each figure is between 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepChance {
    /// The chance of winning just before the step's click.
    pub before: f64,
    /// How much of it the player threw away by choosing this click, or 0.
    pub lost_by_choice: f64,
    /// How much further it fell because of what the click uncovered, or 0.
    pub lost_by_luck: f64,
}

/// Why a review does not follow the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoChances {
    /// The board needs no guess, so logic alone would have won from every position.
    NoGuessBoard,
    /// The program moved mines, so nothing was left to chance.
    MinesMove,
    /// The board is too unusual for a quick estimate, or the time ran out.
    NotKnown,
}

impl StepChance {
    /// The chance at each step of `review`, and at the step that shows how the game was left.
    pub(super) fn find_all(
        recording: &Recording,
        review: &Review,
        budget: &mut Budget,
    ) -> Result<Result<Vec<Self>, NoChances>, SolveError> {
        if recording.mines_move {
            return Ok(Err(NoChances::MinesMove));
        }
        if recording.needs_no_guess {
            return Ok(Err(NoChances::NoGuessBoard));
        }
        match Self::estimate_all(review, budget) {
            Ok(chances) => Ok(chances.ok_or(NoChances::NotKnown)),
            // The rest of the review is worth having without the chances.
            Err(SolveError::Exhausted(Exhausted::Time)) => Ok(Err(NoChances::NotKnown)),
            Err(error) => Err(error),
        }
    }

    /// `None` if some move has no estimate.
    fn estimate_all(review: &Review, budget: &mut Budget) -> Result<Option<Vec<Self>>, SolveError> {
        let estimates = review.win_estimates(budget)?;
        let Some(last) = review.last_win_estimate(budget)? else { return Ok(None) };

        // The steps are filled from the end. A flag changes nothing, and the first click has no
        // estimate of its own, so each of those takes the chance of the step after it.
        let mut chances = vec![Self::level_at(last.chance())];
        let mut moves = review.moves().iter().zip(estimates).rev().peekable();
        for step in (0..review.steps().len()).rev() {
            let after = chances[chances.len() - 1].before;
            chances.push(match moves.next_if(|(judged, _)| judged.step() == step) {
                None => Self::level_at(after),
                Some((judged, _)) if judged.verdict() == Verdict::First => Self::level_at(after),
                Some((judged, Some(before))) => {
                    Self::of_move(before.chance(), judged.cost_estimate().unwrap_or(0.0), after)
                }
                Some((_, None)) => return Ok(None),
            });
        }
        chances.reverse();
        Ok(Some(chances))
    }

    fn level_at(chance: f64) -> Self {
        Self { before: chance, lost_by_choice: 0.0, lost_by_luck: 0.0 }
    }

    fn of_move(before: f64, cost: f64, after: f64) -> Self {
        let lost_by_choice = if cost >= SMALLEST_COST { cost } else { 0.0 };
        let rest = before - lost_by_choice - after;
        let lost_by_luck = if rest >= SMALLEST_BAD_LUCK { rest } else { 0.0 };
        Self { before, lost_by_choice, lost_by_luck }
    }
}
