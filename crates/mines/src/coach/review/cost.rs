//! Works out how much of the chance of winning a guess throws away.

use parlor_core::{Budget, Exhausted, Pos};

use crate::bot::{Assessment, Forecaster};
use crate::{Estimate, Position, SolveError};

/// A forced guess is a mistake if it throws away at least this much of the chance of winning.
const COST_OF_A_MISTAKE: f64 = 0.05;
/// A cost that is within this of [`COST_OF_A_MISTAKE`] differs only by rounding.
const ROUNDING: f64 = 1e-12;

/// How much of the chance of winning a move throws away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cost {
    pub amount: f64,
    /// The usual size of the difference from the true cost.
    error: f64,
    pub is_proved: bool,
}

impl Cost {
    pub const NOTHING: Self = Self::proved(0.0);

    const fn proved(amount: f64) -> Self {
        Self { amount, error: 0.0, is_proved: true }
    }

    /// Whether the cost is above 0, beyond its own error.
    pub fn is_clear(self) -> bool {
        self.amount > self.error
    }

    /// Whether the cost is high enough, beyond its own error, to make a forced guess a mistake.
    pub fn is_high(self) -> bool {
        self.amount - self.error >= COST_OF_A_MISTAKE - ROUNDING
    }

    /// The cost of opening the `unsure` cells of `position`, where the chance of winning is
    /// `before`. Returns `None` if the cost can be neither proved nor estimated.
    pub fn of(
        position: &Position,
        assessment: &mut Assessment,
        forecaster: &mut Forecaster,
        before: Option<Estimate>,
        unsure: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        if let Some(amount) = proved_cost(assessment, unsure, budget)? {
            return Ok(Some(Self::proved(amount)));
        }
        if unsure == [assessment.advice.cell] {
            return Ok(Some(Self { amount: 0.0, error: 0.0, is_proved: false }));
        }
        let Some(before) = before else { return Ok(None) };
        let Some(after) = forecaster.chance_after(position, assessment, unsure, budget)? else {
            return Ok(None);
        };
        // A move that survives only adds to what the player knows, so it costs no more than its
        // risk. And the bot's own move is taken to be the best, so no cost is below 0.
        let risk: f64 = unsure.iter().map(|&cell| assessment.risk(cell)).sum();
        let amount = (before.chance() - after.chance()).clamp(0.0, risk);
        Ok(Some(Self { amount, error: before.error().max(after.error()), is_proved: false }))
    }
}

fn proved_cost(
    assessment: &mut Assessment,
    unsure: &[Pos],
    budget: &mut Budget,
) -> Result<Option<f64>, Exhausted> {
    if let Some(best_chance) = assessment.advice.win_chance {
        let chance = assessment.win_chance(unsure, budget)?;
        return Ok(chance.map(|chance| best_chance - chance));
    }
    // In a game that is not solved, only two guesses have a known cost, which is 0: a 50/50, and
    // the best cell of a pocket.
    let &[cell] = unsure else { return Ok(None) };
    if assessment.risk(cell) >= 1.0 {
        return Ok(None);
    }
    if !assessment.certain_partners(cell, budget)?.is_empty() {
        return Ok(Some(0.0));
    }
    match assessment.pocket_chances(cell, budget)? {
        Some(pocket) if pocket.from_cell == pocket.from_best_cell => Ok(Some(0.0)),
        _ => Ok(None),
    }
}
