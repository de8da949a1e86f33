//! Weighing a position as it would be if some cells were known.

use parlor_core::{Budget, Exhausted};

use crate::SolveError;
use crate::solver::{Chances, Engine, Knowledge, Spot};

/// What is left of a chance after rounding errors alone.
pub(super) const NOTHING: f64 = 1e-9;

/// The position last supposed and its odds, in buffers that are kept from probe to probe.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub supposed: Knowledge,
    pub engine: Engine,
    pub chances: Chances,
    /// How many unknown cells touch no clue.
    pub outside: usize,
    pub ranked: Vec<(f64, Spot)>,
}

/// Asks "what if" of one position.
pub(super) struct Probe<'a> {
    pub known: &'a Knowledge,
    pub chances: &'a Chances,
    budget: &'a mut Budget,
    pub scratch: &'a mut Scratch,
}

impl Scratch {
    pub fn probe<'a>(
        &'a mut self,
        known: &'a Knowledge,
        chances: &'a Chances,
        budget: &'a mut Budget,
    ) -> Probe<'a> {
        Probe { known, chances, budget, scratch: self }
    }
}

impl Probe<'_> {
    /// The chance that each of some cells is a mine or is not, as given.
    pub fn chance_of(
        &mut self,
        cells: impl Iterator<Item = (Spot, bool)>,
    ) -> Result<f64, Exhausted> {
        self.suppose(|supposed| cells.for_each(|(at, is_mine)| supposed.settle(at, is_mine)))
    }

    /// The chance that each of some cells is safe and shows its number.
    pub fn chance_of_line(&mut self, line: &[(Spot, u8)]) -> Result<f64, Exhausted> {
        self.suppose(|supposed| line.iter().for_each(|&(at, number)| supposed.uncover(at, number)))
    }

    /// Weighs the position as `change` leaves it, and gives the chance of its being so.
    pub fn suppose(&mut self, change: impl FnOnce(&mut Knowledge)) -> Result<f64, Exhausted> {
        let Scratch { supposed, engine, outside, .. } = &mut *self.scratch;
        self.budget.spend(self.known.spots() as u64 / 64)?;
        supposed.copy_from(self.known);
        change(supposed);
        match engine.weigh(supposed, self.budget) {
            Ok(()) => {
                *outside = supposed.unknown - engine.survey.frontier.cell_count();
                Ok(self.chances.share_left(engine))
            }
            Err(SolveError::Contradiction(_)) => Ok(0.0),
            Err(SolveError::Exhausted(stopped)) => Err(stopped),
        }
    }
}
