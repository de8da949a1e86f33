//! Counting the layouts that put a mine on each cell.
//!
//! Every node of the sweep gets two short rows, with an entry for each number of mines used so
//! far: the `ways` to get there, and the `rest`, the ways to finish the whole board from there. The
//! parts are joined two by two in a tree whose nodes have the same rows. `ways` flows forward and
//! up, and `rest` down and back.

use parlor_core::{Budget, Exhausted};

use super::survey::Survey;
use super::weight::{Binomials, Huge, Weight};

/// The ways to put `m` mines in a group of `n` cells, at `[n][m]`.
const CHOICES: [[u8; 9]; 9] = {
    let (mut table, mut n) = ([[0; 9]; 9], 0);
    while n < 9 {
        table[n][0] = 1;
        let mut m = 1;
        while m <= n {
            table[n][m] = table[n - 1][m - 1] + table[n - 1][m];
            m += 1;
        }
        n += 1;
    }
    table
};

/// The chances of a mine. 0 and 1 are exact, and never the result of rounding.
#[derive(Debug, Default)]
pub(crate) struct Odds {
    /// For a cell of each group.
    pub groups: Vec<f64>,
    /// For an unknown cell that touches no clue.
    pub outside: f64,
    pub layouts: Huge,
}

/// Where a node's entries are, and the number of mines that the first stands for.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    start: u32,
    len: u32,
    fewest: u32,
}

impl Row {
    #[inline]
    fn span(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Debug, Default)]
pub(super) struct Counter<W> {
    rows: Vec<Row>,
    /// The ends of the parts, and then the joins: number `n` joins entries `2n` and `2n + 1`.
    tree: Vec<Row>,
    ways: Vec<W>,
    rest: Vec<W>,
    binomials: Binomials,
}

impl<W: Weight> Counter<W> {
    /// Fills in `odds` for `mines` mines among the surveyed cells and `outside` others. No layouts
    /// means that the mines do not fit.
    pub fn count(
        &mut self,
        survey: &Survey,
        outside: usize,
        mines: isize,
        odds: &mut Odds,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.lay_out(survey, budget)?;
        self.count_ways(survey, budget)?;
        let joins = self.tree.len() / 2;
        for join in 0..joins {
            self.join(join, budget)?;
        }
        self.add_outside(outside, mines, odds);
        if !odds.layouts.is_zero() {
            for join in (0..joins).rev() {
                self.part(join, budget)?;
            }
            self.count_rest(survey, odds, budget)?;
        }
        Ok(())
    }

    fn lay_out(&mut self, survey: &Survey, budget: &Budget) -> Result<(), Exhausted> {
        let mut total = 0_usize;
        let mut next_row = |fewest, len: u32| {
            total += len as usize;
            Row { start: (total - len as usize) as u32, len, fewest }
        };
        self.rows.clear();
        self.rows.extend(survey.sweep.nodes.iter().map(|node| {
            next_row(node.fewest, if node.alive { node.most - node.fewest + 1 } else { 0 })
        }));
        self.tree.clear();
        self.tree.extend(survey.parts.iter().map(|part| self.rows[part.nodes.end - 1]));
        for join in 0..survey.parts.len().saturating_sub(1) {
            let (a, b) = (self.tree[2 * join], self.tree[2 * join + 1]);
            self.tree.push(next_row(a.fewest + b.fewest, a.len + b.len - 1));
        }
        if self.tree.is_empty() {
            self.tree.push(next_row(0, 1));
        }
        let rows = size_of_val(&self.rows[..]) + total.saturating_mul(2 * size_of::<W>());
        budget.hold(rows.saturating_add(survey.sweep.bytes()))?;
        u32::try_from(total).map_err(|_| Exhausted::Memory)?;
        for entries in [&mut self.ways, &mut self.rest] {
            entries.clear();
            entries.resize(total, W::ZERO);
        }
        Ok(())
    }

    fn count_ways(&mut self, survey: &Survey, budget: &mut Budget) -> Result<(), Exhausted> {
        // With no parts, the first entry is the root's.
        self.ways[0] = W::of(1);
        for part in &survey.parts {
            self.ways[self.rows[part.nodes.start].start as usize] = W::of(1);
        }
        for (step, group) in survey.sweep.steps.iter().zip(&survey.frontier.groups) {
            budget.spend(step.edges.len() as u64)?;
            for edge in &survey.sweep.edges[step.edges.clone()] {
                let (from, to) = (self.rows[edge.from as usize], self.rows[edge.to as usize]);
                if to.len > 0 {
                    let choices =
                        W::of(CHOICES[usize::from(group.size)][usize::from(edge.mines)].into());
                    let target = to.start + (from.fewest + u32::from(edge.mines) - to.fewest);
                    let (earlier, later) = self.ways.split_at_mut(target as usize);
                    for (sum, &ways) in later.iter_mut().zip(&earlier[from.span()]) {
                        *sum += ways * choices;
                    }
                }
            }
        }
        Ok(())
    }

    fn rows_of(&self, join: usize) -> (Row, Row, Row) {
        (self.tree[2 * join], self.tree[2 * join + 1], self.tree[self.tree.len() / 2 + 1 + join])
    }

    fn join(&mut self, join: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        let (a, b, both) = self.rows_of(join);
        let (parts, joined) = self.ways.split_at_mut(both.start as usize);
        for (used, &ways_a) in parts[a.span()].iter().enumerate() {
            budget.spend(u64::from(b.len / 8))?;
            for (sum, &ways_b) in joined[used..].iter_mut().zip(&parts[b.span()]) {
                *sum += ways_a * ways_b;
            }
        }
        Ok(())
    }

    /// Weights each total of the frontier by the ways to put the other mines outside it.
    fn add_outside(&mut self, outside: usize, mines: isize, odds: &mut Odds) {
        let root = self.tree[self.tree.len() - 1];
        let (mut layouts, mut mined, mut safe) = (W::ZERO, W::ZERO, W::ZERO);
        for (entry, used) in root.span().zip(root.fewest..) {
            let left = mines - used as isize;
            self.rest[entry] = W::from_huge(self.binomials.ways(outside, left));
            let weight = self.ways[entry] * self.rest[entry];
            if !weight.is_zero() {
                layouts += weight;
                mined += weight * W::of(left as u32);
                safe += weight * W::of(outside as u32 - left as u32);
            }
        }
        (odds.layouts, odds.outside) = (layouts.to_huge(), chance(mined, safe));
    }

    /// Undoes a join: each side's `rest` is the other side and all that lies beyond both.
    fn part(&mut self, join: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        let (a, b, both) = self.rows_of(join);
        let (parts, beyond) = self.rest.split_at_mut(both.start as usize);
        for (side, other) in [(a, b), (b, a)] {
            for (used, sum) in parts[side.span()].iter_mut().enumerate() {
                budget.spend(u64::from(other.len / 8))?;
                for (&ways, &rest) in self.ways[other.span()].iter().zip(&beyond[used..]) {
                    *sum += ways * rest;
                }
            }
        }
        Ok(())
    }

    fn count_rest(
        &mut self,
        survey: &Survey,
        odds: &mut Odds,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        odds.groups.clear();
        for (step, group) in survey.sweep.steps.iter().zip(&survey.frontier.groups).rev() {
            budget.spend(step.edges.len() as u64)?;
            let (mut mined, mut safe) = (W::ZERO, W::ZERO);
            for edge in &survey.sweep.edges[step.edges.clone()] {
                let (from, to) = (self.rows[edge.from as usize], self.rows[edge.to as usize]);
                if to.len == 0 {
                    continue;
                }
                let choices =
                    W::of(CHOICES[usize::from(group.size)][usize::from(edge.mines)].into());
                let target = to.start + (from.fewest + u32::from(edge.mines) - to.fewest);
                let (earlier, later) = self.rest.split_at_mut(target as usize);
                let mut through = W::ZERO;
                let entries = earlier[from.span()].iter_mut().zip(&self.ways[from.span()]);
                for ((sum, &ways), &rest) in entries.zip(&*later) {
                    *sum += rest * choices;
                    through += rest * choices * ways;
                }
                mined += through * W::of(edge.mines.into());
                safe += through * W::of((group.size - edge.mines).into());
            }
            odds.groups.push(chance(mined, safe));
        }
        odds.groups.reverse();
        Ok(())
    }
}

/// The share that is `mined`, kept off 0 and 1 unless it is exactly that.
#[inline]
fn chance<W: Weight>(mined: W, safe: W) -> f64 {
    if mined.is_zero() {
        0.0
    } else if safe.is_zero() {
        1.0
    } else {
        let mut all = mined;
        all += safe;
        mined.share_of(all).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}
