//! The frontier split into parts, with each part swept.

use std::ops::Range;

use parlor_core::{Budget, Exhausted};

use super::frontier::Frontier;
use super::knowledge::{Kind, Knowledge, Spot};
use super::sweep::{Node, Stop, Sweep};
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

    fn cells_of(&self, part: &Part) -> impl Iterator<Item = &Spot> + Clone {
        let groups = self.frontier.groups[part.groups.clone()].iter();
        groups.flat_map(|&group| self.frontier.cells_of(group))
    }

    /// The [pocket](Self::is_pocket) that holds the cell at `at`, unless the pocket touches a safe
    /// cell. Such a cell has yet to show its number, which may help to clear the pocket.
    pub fn sealed_pocket_with(&self, known: &Knowledge, at: Spot) -> Option<&Part> {
        let part = self.parts.iter().find(|part| self.cells_of(part).any(|&cell| cell == at))?;
        let touches_safe_cell =
            |&at: &Spot| known.around(at).iter().any(|&near| known.square(near).kind == Kind::Safe);
        (self.is_pocket(known, part) && !self.cells_of(part).any(touches_safe_cell)).then_some(part)
    }

    /// Whether `part` always has the same number of mines, and touches no other unknown cell.
    pub fn is_pocket(&self, known: &Knowledge, part: &Part) -> bool {
        let cells = self.cells_of(part);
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
    pub(super) fn take(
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
