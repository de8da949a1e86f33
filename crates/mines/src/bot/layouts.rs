//! Lists every layout of a small endgame.
//!
//! The solver has already split the frontier into independent *parts*, and each part into *groups*
//! of cells that touch the same clues. Its *sweep* is a graph for each part, in which an edge puts
//! some number of mines in one group, and each path from start to end satisfies the part's clues.
//! This module walks those paths, and spells out which cells of each group hold the mines.

use std::ops::Range;

use parlor_core::{Budget, Exhausted};

use crate::solver::{Kind, Knowledge, Part, Spot, Survey, directions};

/// The most ways to fill one group: four mines among eight cells.
const MOST_FILLINGS: usize = 70;

/// A list of layouts, stored as a tree. Each level of the tree fills one group or one outside cell,
/// and each path from the root to a leaf is one layout.
#[derive(Debug, Default)]
pub(super) struct Layouts {
    /// The cells that the layouts fill, level by level.
    pub cells: Vec<Spot>,
    /// How many cells each level fills.
    level_sizes: Vec<u8>,
    /// The whole tree, level by level, starting with the root.
    branches: Vec<Branch>,
    /// The range of `branches` that forms the last level.
    leaves: Range<usize>,
    /// For each node of the sweep, how many mines the paths from there to the end of its part use.
    mines_ahead: Vec<MineRange>,
}

/// One way to fill the cells of one level, given the levels above.
#[derive(Clone, Copy, Debug, Default)]
struct Branch {
    /// An index into [`Layouts::branches`].
    parent: u32,
    /// The node of the sweep that this branch has reached.
    node: u32,
    /// The mines of this branch and of all its ancestors.
    mines_used: u32,
    /// A bit for each cell of the level, which is set if the cell is a mine.
    filling: u8,
}

/// The fewest and the most mines that some cells can hold.
#[derive(Clone, Copy, Debug)]
struct MineRange {
    fewest: u32,
    most: u32,
}

impl Layouts {
    /// How many layouts are listed.
    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    /// The mines of the layout with this number, as indexes into `cells`.
    pub fn mines_of(&self, layout: usize) -> impl Iterator<Item = usize> {
        // The walk goes from the layout's leaf up to the root, and so backwards through `cells`.
        let mut index = self.leaves.start + layout;
        let mut level_end = self.cells.len();
        self.level_sizes.iter().rev().flat_map(move |&size| {
            let branch = self.branches[index];
            let level_start = level_end - usize::from(size);
            index = branch.parent as usize;
            level_end = level_start;
            // `directions` lists the bits that are set in a byte.
            directions(branch.filling).map(move |bit| level_start + bit)
        })
    }

    /// Lists the layouts of all the unknown cells.
    pub fn list_all(
        &mut self,
        known: &Knowledge,
        survey: &Survey,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let outside: Vec<Spot> =
            known.all(Kind::Unknown).filter(|&at| known.square(at).links == 0).collect();
        self.list(survey, &survey.parts, &outside, known.mines_left as u32, budget)
    }

    /// Lists the ways to fill one part, which must hold the same number of mines in all of them.
    pub fn list_part(
        &mut self,
        survey: &Survey,
        part: &Part,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.list(survey, std::slice::from_ref(part), &[], survey.end_of(part).most, budget)
    }

    /// Lists the ways to put exactly `mines` mines in `parts` and on the `outside` cells.
    fn list(
        &mut self,
        survey: &Survey,
        parts: &[Part],
        outside: &[Spot],
        mines: u32,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cells.clear();
        self.level_sizes.clear();
        self.branches.clear();
        self.branches.push(Branch::default());
        self.leaves = 0..1;
        self.measure_mines_ahead(survey);

        // How many mines fit in the parts that have not been started, and on the outside cells.
        let mut later = MineRange { fewest: 0, most: outside.len() as u32 };
        for part in parts {
            later.fewest += survey.end_of(part).fewest;
            later.most += survey.end_of(part).most;
        }
        for part in parts {
            later.fewest -= survey.end_of(part).fewest;
            later.most -= survey.end_of(part).most;
            for leaf in &mut self.branches[self.leaves.clone()] {
                leaf.node = part.nodes.start as u32;
            }
            for group in part.groups.clone() {
                self.fill_group(survey, group, later, mines);
                self.end_level(survey.frontier.cells_of(survey.frontier.groups[group]), budget)?;
            }
        }
        for (index, &cell) in outside.iter().enumerate() {
            let cells_after = (outside.len() - index - 1) as u32;
            self.fill_outside_cell(cells_after, mines);
            self.end_level(&[cell], budget)?;
        }
        Ok(())
    }

    /// Gives each leaf a child for every way to fill the group with this number. A way is left out
    /// if the rest of the part and the `later` cells could not bring the total to `mines`.
    fn fill_group(&mut self, survey: &Survey, group: usize, later: MineRange, mines: u32) {
        let group_size = survey.frontier.groups[group].size;
        let edges = &survey.sweep.edges[survey.sweep.steps[group].edges.clone()];
        for parent in self.leaves.clone() {
            let leaf = self.branches[parent];
            // The edges are sorted by the node that they leave.
            let first_edge = edges.partition_point(|edge| edge.from < leaf.node);
            for edge in edges[first_edge..].iter().take_while(|edge| edge.from == leaf.node) {
                if !survey.sweep.nodes[edge.to as usize].alive {
                    continue;
                }
                let mines_used = leaf.mines_used + u32::from(edge.mines);
                let ahead = self.mines_ahead[edge.to as usize];
                let fewest = mines_used + ahead.fewest + later.fewest;
                let most = mines_used + ahead.most + later.most;
                if !(fewest..=most).contains(&mines) {
                    continue;
                }
                for filling in 0..1_u32 << group_size {
                    if filling.count_ones() == u32::from(edge.mines) {
                        self.branches.push(Branch {
                            parent: parent as u32,
                            node: edge.to,
                            mines_used,
                            filling: filling as u8,
                        });
                    }
                }
            }
        }
    }

    /// Gives each leaf a child in which the next outside cell is safe, and a child in which the
    /// cell is a mine. A child is left out if the cells after it could not bring the total to
    /// `mines`.
    fn fill_outside_cell(&mut self, cells_after: u32, mines: u32) {
        for parent in self.leaves.clone() {
            for filling in [0, 1] {
                let mines_used = self.branches[parent].mines_used + u32::from(filling);
                if (mines_used..=mines_used + cells_after).contains(&mines) {
                    let parent = parent as u32;
                    self.branches.push(Branch { parent, node: 0, mines_used, filling });
                }
            }
        }
    }

    /// Makes the branches that were just added, which fill `cells`, the new leaves.
    fn end_level(&mut self, cells: &[Spot], budget: &mut Budget) -> Result<(), Exhausted> {
        self.cells.extend(cells);
        self.level_sizes.push(cells.len() as u8);
        self.leaves = self.leaves.end..self.branches.len();
        // The memory for the next level is checked now, before that level is built.
        budget.hold((self.branches.len() + MOST_FILLINGS * self.len()) * size_of::<Branch>())?;
        budget.spend(self.len() as u64)
    }

    /// Fills `mines_ahead`, working backwards from the end of each part.
    fn measure_mines_ahead(&mut self, survey: &Survey) {
        self.mines_ahead.clear();
        self.mines_ahead.resize(survey.sweep.nodes.len(), MineRange { fewest: u32::MAX, most: 0 });
        for part in &survey.parts {
            self.mines_ahead[part.nodes.end - 1] = MineRange { fewest: 0, most: 0 };
        }
        for edge in survey.sweep.edges.iter().rev() {
            if survey.sweep.nodes[edge.to as usize].alive {
                let after = self.mines_ahead[edge.to as usize];
                let before = &mut self.mines_ahead[edge.from as usize];
                before.fewest = before.fewest.min(after.fewest + u32::from(edge.mines));
                before.most = before.most.max(after.most + u32::from(edge.mines));
            }
        }
    }
}
