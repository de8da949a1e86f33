//! Finds perfect play in an endgame whose layouts have all been listed.
//!
//! All layouts are equally likely, so the best play is the play that wins the most layouts. The
//! search works on *sets* of layouts: the layouts that agree with everything seen so far. A click
//! loses the layouts in which its cell is a mine, and splits the rest into *parts*, one for each
//! number that the cell can show. The wins of a click are the sum of the wins of its parts, and the
//! wins of a set are the wins of its best click. A set of one layout is always won.
//!
//! The search gives up on a click as soon as it cannot beat the best so far. `families` gives the
//! limit on the wins that makes this happen early.

mod clicks;
mod families;
mod sets;
mod table;

use std::cmp::Reverse;

use clicks::{Click, push_clicks};
use families::families;
use parlor_core::{Budget, Exhausted};
use rustc_hash::FxHashMap;
use sets::{Set, SetStack};
use table::{MINE, Table};

use super::layouts::Layouts;
use crate::solver::{Knowledge, Spot};

/// The search, with buffers that are kept from one endgame to the next.
#[derive(Debug, Default)]
pub(super) struct Endgame {
    table: Table,
    sets: SetStack,
    all_layouts: Set,
    /// A stack of the clicks to try, for each level of the search that is under way.
    clicks: Vec<Click>,
    /// The result for each set that has been searched, by the set's key.
    memo: FxHashMap<u64, Wins>,
}

/// The result of solving an endgame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solution {
    /// The best first click, or `None` if there is no cell left to click.
    pub best_cell: Option<Spot>,
    /// The share of the layouts that perfect play wins.
    pub win_chance: f64,
}

/// How many layouts of a set perfect play wins.
#[derive(Clone, Copy, Debug)]
struct Wins {
    count: usize,
    /// If this is false, `count` is only an upper bound.
    is_exact: bool,
}

impl Endgame {
    /// Finds the click that wins the most of `layouts`.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        layouts: &Layouts,
        budget: &mut Budget,
    ) -> Result<Solution, Exhausted> {
        let layout_count = u16::try_from(layouts.len()).map_err(|_| Exhausted::Memory)?;
        self.table.fill(known, layouts, budget)?;
        self.all_layouts = self.sets.reset(families(&self.table, budget)?);
        self.memo.clear();
        self.clicks.clear();
        let (wins, best_column) = self.search(self.all_layouts, 0, budget)?;
        // The search names no click if none wins more than one layout. The safest cell is then as
        // good as any.
        let deaths = |&column: &usize| {
            (0..layout_count).filter(|&layout| self.table.shown(layout, column) == MINE).count()
        };
        let best_column = best_column.or_else(|| (0..layouts.cells.len()).min_by_key(deaths));
        Ok(Solution {
            best_cell: best_column.map(|column| self.table.cells[column]),
            win_chance: wins as f64 / f64::from(layout_count),
        })
    }

    /// The chance of winning the endgame that was last solved, if all of `cells` are opened first
    /// and play is perfect from there on.
    pub fn win_chance_after(
        &mut self,
        cells: &[Spot],
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let Self { table, sets, all_layouts, .. } = self;
        let columns: Vec<usize> =
            (0..table.cells.len()).filter(|&column| cells.contains(&table.cells[column])).collect();
        let survives = |layout| columns.iter().all(|&column| table.shown(layout, column) != MINE);
        sets.truncate(all_layouts.len);
        let survivors = sets.push_subset(*all_layouts, survives);
        Ok(self.wins(survivors, 0, budget)? as f64 / self.all_layouts.len as f64)
    }

    /// How many layouts of `set` perfect play wins. A result above `to_beat` is exact. Any other
    /// result is only an upper bound, because the search stops once it cannot beat `to_beat`.
    fn wins(&mut self, set: Set, to_beat: usize, budget: &mut Budget) -> Result<usize, Exhausted> {
        if set.families <= to_beat.max(1) {
            return Ok(set.families);
        }
        if let Some(wins) = self.memo.get(&set.key)
            && (wins.is_exact || wins.count <= to_beat)
        {
            return Ok(wins.count);
        }
        let (count, _) = self.search(set, to_beat, budget)?;
        self.memo.insert(set.key, Wins { count, is_exact: count > to_beat });
        budget.hold(self.memo.len() * 4 * size_of::<(u64, Wins)>())?;
        Ok(count)
    }

    /// Tries the clicks of `set`. Returns the wins, bounded as in [`wins`](Self::wins), and the
    /// column of the best click, if a click wins more than one layout.
    fn search(
        &mut self,
        set: Set,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<(usize, Option<usize>), Exhausted> {
        budget.spend(((set.len / 4 + 2) * self.table.blocks_per_row + 2) as u64)?;
        let first_click = self.clicks.len();
        push_clicks(&mut self.clicks, &self.table, self.sets.members(set));
        // A player who simply assumes one of the layouts wins that layout.
        let mut most_wins = 1;
        let mut best_column = None;
        for index in first_click..self.clicks.len() {
            let click = self.clicks[index];
            let column = usize::from(click.column);
            let families_left = set.families - usize::from(click.families_lost);
            let to_beat = to_beat.max(most_wins);
            // The clicks that lose the fewest families come first, so no later click leaves enough.
            if families_left <= to_beat {
                most_wins = most_wins.max(families_left);
                break;
            }
            let wins = self.wins_after(set, column, families_left, to_beat, budget)?;
            if wins > most_wins {
                most_wins = wins;
                best_column = Some(column);
            }
            // A safe click loses nothing and rules out no other click, so no click is better.
            if click.deaths == 0 {
                break;
            }
        }
        self.clicks.truncate(first_click);
        Ok((most_wins, best_column))
    }

    /// The wins of clicking the cell of `column`, which leaves `families_left` of the families of
    /// `set`. The result is bounded as in [`wins`](Self::wins).
    fn wins_after(
        &mut self,
        set: Set,
        column: usize,
        families_left: usize,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<usize, Exhausted> {
        budget.spend(set.len as u64 / 2)?;
        let stack_height = self.sets.height();
        let mut parts = self.sets.push_parts(set, &self.table, column);
        // The largest part can lose the most layouts, so it is the likeliest to rule the click out.
        parts.sort_by_key(|part| Reverse(part.families));
        // The bound counts every family as won until its part has been searched. The layouts of a
        // family show the same numbers, so no family is in two parts.
        let mut bound = families_left;
        for part in parts.into_iter().take_while(|part| part.families > 1) {
            let other_parts = bound - part.families;
            bound = other_parts + self.wins(part, to_beat.saturating_sub(other_parts), budget)?;
            if bound <= to_beat {
                break;
            }
        }
        self.sets.truncate(stack_height);
        Ok(bound)
    }
}
