//! Listing the layouts of a small endgame, one by one.

use std::ops::Range;

use parlor_core::{Budget, Exhausted};

use crate::solver::{Kind, Knowledge, Part, Spot, Survey, directions};

/// Every way to fill some cells, as a tree that grows by a few cells at each level.
#[derive(Debug, Default)]
pub(super) struct Layouts {
    pub cells: Vec<Spot>,
    /// How many cells each level fills.
    levels: Vec<u8>,
    branches: Vec<Branch>,
    leaves: Range<usize>,
    /// For each node of the sweep, the fewest and most mines from there to the end of its part.
    ahead: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Branch {
    parent: u32,
    node: u32,
    mines: u32,
    /// Which cells of its level are mines.
    filling: u8,
}

impl Layouts {
    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    /// The places in `cells` of the mines of layout `number`.
    pub fn mines_of(&self, number: usize) -> impl Iterator<Item = usize> {
        let (mut branch, mut first) = (self.leaves.start + number, self.cells.len());
        self.levels.iter().rev().flat_map(move |&size| {
            let Branch { parent, filling, .. } = self.branches[branch];
            (branch, first) = (parent as usize, first - usize::from(size));
            let first = first;
            directions(filling).map(move |bit| first + bit)
        })
    }

    /// Lists the layouts of all unknown cells.
    pub fn list_all(
        &mut self,
        known: &Knowledge,
        survey: &Survey,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let outside: Vec<_> =
            known.all(Kind::Unknown).filter(|&at| known.square(at).links == 0).collect();
        self.list(survey, &survey.parts, &outside, known.mines_left as u32, budget)
    }

    /// Lists the fillings of a part that always has the same number of mines.
    pub fn list_part(
        &mut self,
        survey: &Survey,
        part: &Part,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.list(survey, std::slice::from_ref(part), &[], survey.end_of(part).most, budget)
    }

    fn list(
        &mut self,
        survey: &Survey,
        parts: &[Part],
        outside: &[Spot],
        mines: u32,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cells.clear();
        self.levels.clear();
        self.branches.clear();
        self.branches.push(Branch::default());
        self.leaves = 0..1;
        self.measure_ahead(survey);
        let ends = parts.iter().map(|part| survey.end_of(part));
        let mut later =
            ends.fold((0, outside.len() as u32), |sum, end| (sum.0 + end.fewest, sum.1 + end.most));
        for part in parts {
            later = (later.0 - survey.end_of(part).fewest, later.1 - survey.end_of(part).most);
            self.branches[self.leaves.clone()]
                .iter_mut()
                .for_each(|leaf| leaf.node = part.nodes.start as u32);
            for number in part.groups.clone() {
                let group = survey.frontier.groups[number];
                let edges = &survey.sweep.edges[survey.sweep.steps[number].edges.clone()];
                for parent in self.leaves.clone() {
                    let branch = self.branches[parent];
                    let own = &edges[edges.partition_point(|edge| edge.from < branch.node)..];
                    for edge in own.iter().take_while(|edge| edge.from == branch.node) {
                        let (used, ahead) =
                            (branch.mines + u32::from(edge.mines), self.ahead[edge.to as usize]);
                        if survey.sweep.nodes[edge.to as usize].alive
                            && (used + ahead.0 + later.0..=used + ahead.1 + later.1)
                                .contains(&mines)
                        {
                            let fillings = (0..1_u32 << group.size)
                                .filter(|bits| bits.count_ones() == edge.mines.into());
                            let (parent, node) = (parent as u32, edge.to);
                            self.branches.extend(fillings.map(|bits| Branch {
                                parent,
                                node,
                                mines: used,
                                filling: bits as u8,
                            }));
                        }
                    }
                }
                self.end_level(survey.frontier.cells_of(group), budget)?;
            }
        }
        for (left, &cell) in (0..outside.len() as u32).rev().zip(outside) {
            for parent in self.leaves.clone() {
                for filling in [0, 1] {
                    let used = self.branches[parent].mines + u32::from(filling);
                    if (used..=used + left).contains(&mines) {
                        self.branches.push(Branch {
                            parent: parent as u32,
                            node: 0,
                            mines: used,
                            filling,
                        });
                    }
                }
            }
            self.end_level(&[cell], budget)?;
        }
        Ok(())
    }

    fn end_level(&mut self, cells: &[Spot], budget: &mut Budget) -> Result<(), Exhausted> {
        self.cells.extend(cells);
        self.levels.push(cells.len() as u8);
        self.leaves = self.leaves.end..self.branches.len();
        // The next level may be 70 times this one, if it is a whole group of eight.
        budget.hold((self.branches.len() + 70 * self.len()) * size_of::<Branch>())?;
        budget.spend(self.len() as u64)
    }

    fn measure_ahead(&mut self, survey: &Survey) {
        self.ahead.clear();
        self.ahead.resize(survey.sweep.nodes.len(), (u32::MAX, 0));
        for part in &survey.parts {
            self.ahead[part.nodes.end - 1] = (0, 0);
        }
        for edge in survey
            .sweep
            .edges
            .iter()
            .rev()
            .filter(|edge| survey.sweep.nodes[edge.to as usize].alive)
        {
            let (after, mines) = (self.ahead[edge.to as usize], u32::from(edge.mines));
            let before = &mut self.ahead[edge.from as usize];
            *before = (before.0.min(after.0 + mines), before.1.max(after.1 + mines));
        }
    }
}
