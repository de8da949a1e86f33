//! Works out the chance of winning for a position that the bot has assessed.

use parlor_core::{Budget, Exhausted, Pos};

use super::Estimate;
use super::sampling::{self, mean_of_play_outs};
use super::value::is_fitted_to;
use crate::bot::Assessment;
use crate::bot::effort::{Effort, EndgameLimit};
use crate::bot::guess::Guesser;
use crate::solver::{Chances, Knowledge, Spot};
use crate::{Position, SolveError};

/// The usual error of a learned value, as `parlor-lab errors` measures it.
const LEARNED_ERROR: f64 = 0.02;
/// A position that a move may lead to is solved exactly if it is within this limit.
const OUTCOME_ENDGAME: EndgameLimit = EndgameLimit { layouts: 1000.0, work: 50_000 };

/// The buffers for judging the positions that a move may lead to.
#[derive(Debug)]
pub(crate) struct Forecaster {
    outcome: Knowledge,
    guesser: Guesser,
    /// How much more work may go on play-outs. Once it is used up, a position that needs them has
    /// no estimate.
    pub play_out_work: u64,
}

impl Forecaster {
    pub fn new() -> Self {
        Self {
            outcome: Knowledge::default(),
            guesser: Guesser::new(Effort::DEEP),
            play_out_work: u64::MAX,
        }
    }

    /// The chance of winning from `position`, of which `assessment` is the assessment.
    pub fn chance(
        &mut self,
        position: &Position,
        assessment: &mut Assessment,
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, SolveError> {
        let advice = assessment.advice;
        if let Some(chance) = advice.win_chance {
            Ok(Some(Estimate::exact(chance)))
        } else if advice.risk > 0.0 {
            // Judging a position by its best guess makes it comparable with any other guess.
            self.chance_after(position, assessment, &[advice.cell], budget)
        } else if is_fitted_to(position.level()) {
            Ok(Some(learned(assessment.guesser.describe(assessment.known, budget)?.value())))
        } else {
            self.play_out(position, &[], budget)
        }
    }

    /// The chance of winning if all of `cells` are opened now, and the bot plays on from there.
    pub fn chance_after(
        &mut self,
        position: &Position,
        assessment: &mut Assessment,
        cells: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, SolveError> {
        if let Some(chance) = assessment.win_chance(cells, budget)? {
            return Ok(Some(Estimate::exact(chance)));
        }
        if cells.iter().any(|&cell| assessment.risk(cell) == 1.0) {
            return Ok(Some(Estimate::exact(0.0)));
        }
        if !is_fitted_to(position.level()) {
            return self.play_out(position, cells, budget);
        }
        let known = assessment.known;
        let spots: Vec<Spot> = cells.iter().map(|&cell| known.spot(cell)).collect();
        let chance = self.value_after(known, &assessment.guesser.chances, &spots, budget)?;
        Ok(Some(learned(chance)))
    }

    fn play_out(
        &mut self,
        position: &Position,
        first_cells: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, SolveError> {
        // An estimate gets all its work or none, so that it is the same whenever it is given.
        if self.play_out_work < sampling::WORK {
            return Ok(None);
        }
        let spent_before = budget.spent();
        let estimate = mean_of_play_outs(position, first_cells, budget);
        self.play_out_work = self.play_out_work.saturating_sub(budget.spent() - spent_before);
        estimate
    }

    /// The sum, over the numbers that the first of `cells` may show, of the number's chance times
    /// the value of the position that follows. The other cells are only taken to be safe.
    fn value_after(
        &mut self,
        known: &Knowledge,
        chances: &Chances,
        cells: &[Spot],
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let mut sum = 0.0;
        for number in known.numbers_at(cells[0]) {
            self.outcome.copy_from(known);
            self.outcome.uncover(cells[0], number);
            self.outcome.drop_uncovered_from_safe();
            for &other in &cells[1..] {
                self.outcome.settle(other, false);
            }
            match self.guesser.survey(&mut self.outcome, budget) {
                Ok(()) => sum += chances.share_left(&self.guesser.engine) * self.value(budget)?,
                Err(SolveError::Contradiction(_)) => {}
                Err(SolveError::Exhausted(stopped)) => return Err(stopped),
            }
        }
        Ok(sum)
    }

    /// The value of the outcome that was just surveyed.
    fn value(&mut self, budget: &mut Budget) -> Result<f64, Exhausted> {
        match self.guesser.solve_within(&self.outcome, OUTCOME_ENDGAME, budget)? {
            Some(solution) => Ok(solution.win_chance),
            None => Ok(self.guesser.describe(&self.outcome, budget)?.value()),
        }
    }
}

fn learned(chance: f64) -> Estimate {
    Estimate { chance: chance.min(1.0), error: LEARNED_ERROR }
}
