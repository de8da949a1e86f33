//! The solver's steps put together, over buffers that are kept from call to call.

use std::ops::Range;

use parlor_core::{Budget, Exhausted};

use super::count::{Counter, Odds};
use super::frontier::Frontier;
use super::knowledge::{Kind, Knowledge, SWEEP, Spot};
use super::sweep::{Node, Stop, Sweep};
use super::weight::{CELLS_FOR_F64, Huge, Weight};
use super::{Contradiction, SolveError, order};

/// A sweep that gets wider than this is worth starting again in a better order.
const WIDTH_WORTH_ORDERING: usize = 400;

/// Groups that are connected through clues, and so depend on no others.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub groups: Range<usize>,
    pub nodes: Range<usize>,
}

/// Parts of the frontier, each with the graph of its fillings.
#[derive(Debug, Default)]
pub(crate) struct Survey {
    pub frontier: Frontier,
    pub sweep: Sweep,
    pub parts: Vec<Part>,
}

impl Survey {
    /// The node at which all the fillings of `part` end.
    pub fn end_of(&self, part: &Part) -> Node {
        self.sweep.nodes[part.nodes.end - 1]
    }

    /// Whether `part` always has the same number of mines, and touches no other unknown cell.
    pub fn is_island(&self, known: &Knowledge, part: &Part) -> bool {
        let groups = self.frontier.groups[part.groups.clone()].iter();
        let cells = groups.flat_map(|&group| self.frontier.cells_of(group));
        let is_own =
            |near: Spot| known.square(near).links != 0 && cells.clone().any(|&cell| cell == near);
        let is_enclosed = |&at: &Spot| {
            known
                .around(at)
                .into_iter()
                .all(|near| known.square(near).kind != Kind::Unknown || is_own(near))
        };
        let end = self.end_of(part);
        end.fewest == end.most && part.groups.len() <= 64 && cells.clone().all(is_enclosed)
    }

    /// Surveys every part that has a clue for which `wanted` holds.
    fn take(
        &mut self,
        known: &mut Knowledge,
        wanted: impl Fn(&Knowledge, Spot) -> bool,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.frontier.clear(known);
        self.sweep.clear(known);
        self.parts.clear();
        budget.spend(known.open_clues().len() as u64 / 8 + 1)?;
        for &clue in &known.clues {
            if wanted(known, clue) && !self.frontier.has_reached(clue) {
                self.add_part(known, clue, budget)?;
            }
        }
        Ok(())
    }

    fn add_part(
        &mut self,
        known: &Knowledge,
        seed: Spot,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let numbers = self.frontier.add_part(known, seed);
        let groups = &mut self.frontier.groups[numbers.clone()];
        let mut swept = self.sweep.add_part(known, groups, WIDTH_WORTH_ORDERING, budget);
        if matches!(swept, Err(Stop::TooWide)) {
            budget.spend(64 * groups.len() as u64)?;
            order::improve(known, groups);
            swept = self.sweep.add_part(known, groups, usize::MAX, budget);
        }
        let nodes = swept.map_err(|stop| match stop {
            Stop::Impossible(group) => {
                Contradiction { cell: known.linked(group.at).next().map(|clue| known.pos(clue)) }
                    .into()
            }
            Stop::TooWide => SolveError::from(Exhausted::Memory),
            Stop::Exhausted(stopped) => stopped.into(),
        })?;
        self.parts.push(Part { groups: numbers, nodes });
        Ok(())
    }
}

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
