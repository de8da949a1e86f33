//! The solver's steps put together, over buffers that are kept from call to call.

use parlor_core::Budget;

use super::count::{Counter, Odds};
use super::knowledge::{Kind, Knowledge, SWEEP, Spot};
use super::survey::Survey;
use super::weight::{CELLS_FOR_F64, Huge, Weight};
use super::{Contradiction, SolveError};

#[derive(Debug, Default)]
pub(crate) struct Engine {
    pub survey: Survey,
    pub odds: Odds,
    small: Counter<f64>,
    large: Counter<Huge>,
}

impl Engine {
    /// Settles what any number of clues prove without the mine count, and says if they proved
    /// anything. It skips the parts that have not changed since it last looked. The single clues
    /// must have been settled.
    pub fn settle_by_clues(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        self.survey.take(known, |known, clue| known.square(clue).unseen_by & SWEEP != 0, budget)?;
        let Survey { frontier, sweep, .. } = &self.survey;
        for &clue in &frontier.clues {
            known.squares[clue as usize].unseen_by &= !SWEEP;
        }
        let unknown = known.unknown;
        for (&group, step) in frontier.groups.iter().zip(&sweep.steps) {
            if step.possible == 1 || step.possible == 1 << group.size {
                frontier.cells_of(group).iter().for_each(|&at| known.settle(at, step.possible > 1));
            }
        }
        Ok(known.unknown < unknown)
    }

    /// Works out the [`odds`](Self::odds) of every unknown cell.
    pub fn weigh(&mut self, known: &mut Knowledge, budget: &mut Budget) -> Result<(), SolveError> {
        known.settle_single_clues().map_err(|clue| known.contradiction(clue))?;
        self.survey.take(known, |_, _| true, budget)?;
        let (outside, mines) =
            (known.unknown - self.survey.frontier.cell_count(), known.mines_left);
        if known.unknown <= CELLS_FOR_F64 {
            self.small.count(&self.survey, outside, mines, &mut self.odds, budget)?;
        } else {
            self.large.count(&self.survey, outside, mines, &mut self.odds, budget)?;
        }
        if self.odds.layouts.is_zero() {
            return Err(Contradiction { cell: None }.into());
        }
        Ok(())
    }

    /// Each cell that touches a clue, with its chance of a mine as last weighed.
    pub fn frontier_odds(&self) -> impl Iterator<Item = (Spot, f64)> {
        let frontier = &self.survey.frontier;
        let groups = frontier.groups.iter().zip(&self.odds.groups);
        groups.flat_map(|(&group, &chance)| {
            frontier.cells_of(group).iter().map(move |&at| (at, chance))
        })
    }

    /// Settles all that is certain, by the clues and the mine count, and says if anything was.
    pub fn settle_by_count(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        self.weigh(known, budget)?;
        let unknown = known.unknown;
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        if is_certain(self.odds.outside) && unknown > self.survey.frontier.cell_count() {
            for at in 0..known.spots() as Spot {
                if known.square(at).kind == Kind::Unknown && known.square(at).links == 0 {
                    known.settle(at, self.odds.outside == 1.0);
                }
            }
        }
        for (at, chance) in self.frontier_odds().filter(|&(_, chance)| is_certain(chance)) {
            known.settle(at, chance == 1.0);
        }
        Ok(known.unknown < unknown)
    }
}
