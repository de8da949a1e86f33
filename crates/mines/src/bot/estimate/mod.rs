//! Estimates the chance of winning, from a position or after a move.
//!
//! There are three ways, and the first that applies is used:
//!
//! 1. An endgame that the bot has solved has an exact chance.
//! 2. On an ordinary board, `value` gives a learned value. `tally`, `fifty_fifties` and `features`
//!    describe a position to its network, whose weights are in `weights`.
//! 3. On any other board, `sampling` takes the mean of some play-outs, if they are quick enough.

pub(super) mod features;
mod fifty_fifties;
mod forecast;
mod sampling;
mod tally;
pub(super) mod value;
mod weights;

pub(crate) use forecast::Forecaster;
use parlor_core::{Budget, Pos};

use super::Bot;
use crate::{Position, SolveError, Visible};

/// How many guesses are compared to find the best few.
const GUESSES_COMPARED: usize = 8;

/// A chance of winning, with how far off it may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    chance: f64,
    error: f64,
}

impl Estimate {
    pub(crate) fn exact(chance: f64) -> Self {
        Self { chance, error: 0.0 }
    }

    /// The chance of winning, from 0 to 1.
    pub fn chance(self) -> f64 {
        self.chance
    }

    /// The usual size of the difference from the true chance. It is 0 only for an exact chance.
    pub fn error(self) -> f64 {
        self.error
    }

    /// Whether the rest of the game was solved, so that this is the chance with perfect play.
    pub fn is_exact(self) -> bool {
        self.error == 0.0
    }
}

/// A guess, with the chance of winning if it is played next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGuess {
    cell: Pos,
    risk: f64,
    estimate: Estimate,
}

impl RatedGuess {
    /// Where to click.
    pub fn cell(&self) -> Pos {
        self.cell
    }

    /// The chance that the cell is a mine.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// The chance of winning, which includes the risk of this guess.
    pub fn estimate(&self) -> Estimate {
        self.estimate
    }
}

/// Estimates the chance that [`Bot::deep`] wins from a position, over all the layouts that fit it.
/// The same position always gets the same estimate, on every platform.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::Estimator;
/// use parlor_mines::formats::read_position;
///
/// let position = read_position("OO\n11", Some(1))?;
/// let estimate = Estimator::new().estimate(&position, &mut Budget::new())?.unwrap();
/// assert!(estimate.chance() == 0.5 && estimate.is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Estimator {
    bot: Bot,
    forecaster: Forecaster,
}

impl Default for Estimator {
    fn default() -> Self {
        Self::new()
    }
}

impl Estimator {
    /// An estimator that has seen no position yet. Keep one for many: it reuses its memory.
    pub fn new() -> Self {
        Self { bot: Bot::deep(), forecaster: Forecaster::new() }
    }

    /// An estimator that spends at most this much `work` on play-outs, over all its positions.
    pub(crate) fn with_play_out_work(work: u64) -> Self {
        let mut estimator = Self::new();
        estimator.forecaster.play_out_work = work;
        estimator
    }

    /// The chance of winning from `position`, or `None` if it is not known. That happens only on an
    /// unusual board whose play-outs take too long.
    ///
    /// # Errors
    /// No layout fits the position, or the budget ran out.
    pub fn estimate(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, SolveError> {
        match self.bot.assess(position, budget)? {
            Some(mut assessment) => self.forecaster.chance(position, &mut assessment, budget),
            None => Ok(Some(Estimate::exact(1.0))),
        }
    }

    /// The chance of winning if `cell` is uncovered next, which includes the risk of that click.
    /// `None` if the chance is not known, or if `cell` is not a covered cell of the position.
    ///
    /// # Errors
    /// No layout fits the position, or the budget ran out.
    pub fn estimate_after(
        &mut self,
        position: &Position,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, SolveError> {
        if !position.cell(cell).is_some_and(Visible::is_covered) {
            return Ok(None);
        }
        match self.bot.assess(position, budget)? {
            Some(mut assessment) => {
                self.forecaster.chance_after(position, &mut assessment, &[cell], budget)
            }
            None => Ok(Some(Estimate::exact(0.0))),
        }
    }

    /// Up to `count` of the best guesses, from the best. The list is empty if a cell is safe, or if
    /// the chance of winning is not known.
    ///
    /// The first guess is the bot's own. The bot judges close calls better than the estimate does,
    /// so no other guess is rated above that one.
    ///
    /// # Errors
    /// No layout fits the position, or the budget ran out.
    pub fn best_guesses(
        &mut self,
        position: &Position,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<RatedGuess>, SolveError> {
        let Some(mut assessment) = self.bot.assess(position, budget)? else {
            return Ok(Vec::new());
        };
        let mut guesses: Vec<RatedGuess> = Vec::new();
        for cell in assessment.promising_guesses(GUESSES_COMPARED.max(count)) {
            let found = self.forecaster.chance_after(position, &mut assessment, &[cell], budget)?;
            let Some(mut estimate) = found else { break };
            if let Some(best) = guesses.first() {
                estimate.chance = estimate.chance.min(best.estimate.chance);
            }
            guesses.push(RatedGuess { cell, risk: assessment.risk(cell), estimate });
        }
        // The sort is stable, so the bot's guess stays ahead of those that are as good.
        guesses.sort_by(|a, b| b.estimate.chance.total_cmp(&a.estimate.chance));
        guesses.truncate(count);
        Ok(guesses)
    }
}
