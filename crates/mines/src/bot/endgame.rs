//! Finds perfect play in an endgame whose layouts have all been listed.
//!
//! All layouts are equally likely, so the best play is the play that wins the most layouts. The
//! search works on *sets* of layouts: the layouts that agree with everything seen so far. A click
//! loses the layouts in which its cell is a mine, and splits the rest into *parts*, one for each
//! number that the cell can show. The wins of a click are the sum of the wins of its parts, and the
//! wins of a set are the wins of its best click. A set of one layout is always won.

use std::cmp::Reverse;
use std::ops::Range;

use parlor_core::{Budget, Exhausted, Rng};
use rustc_hash::FxHashMap;

use super::layouts::Layouts;
use crate::solver::{Knowledge, Spot};

/// What a cell shows in one layout is stored as a single bit: bit `n` if the cell touches `n` of
/// the layout's mines, or this bit if the cell is a mine. The bitwise OR over a set of layouts then
/// lists everything that the cell can show.
const MINE_BIT: u32 = 9;
const MINE: u16 = 1 << MINE_BIT;

/// Cells are handled in blocks of this many, which the compiler turns into vector instructions.
const LANES: usize = 8;
type Block = [u16; LANES];

/// The search, with buffers that are kept from one endgame to the next.
#[derive(Debug, Default)]
pub(super) struct Endgame {
    /// The cell that each column of `table` stands for.
    cells: Vec<Spot>,
    /// What each cell shows in each layout. There is a row for each layout.
    table: Vec<Block>,
    blocks_per_row: usize,
    /// A random number for each layout. The sum over a set is the set's key in `memo`.
    layout_keys: Vec<u64>,
    /// A stack of row numbers. Every set that the search is working on is a range of this stack.
    set_stack: Vec<u16>,
    /// A stack of the clicks to try, for each level of the search that is under way.
    click_stack: Vec<Click>,
    /// The result for each set that has been searched.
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

/// A click to try. The order of the fields sorts the most promising click first: the safest, and
/// then the one that can show the most different numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Click {
    /// In how many layouts of the set the cell is a mine.
    deaths: u16,
    numbers_never_shown: u16,
    column: u32,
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
        self.fill_table(known, layouts, budget)?;
        self.memo.clear();
        self.click_stack.clear();
        self.set_stack.clear();
        self.set_stack.extend(0..layout_count);
        let (wins, best_column) = self.search(0..layouts.len(), 0, budget)?;
        // The search names no click if none wins more than one layout. The safest cell is then as
        // good as any.
        let deaths = |&column: &usize| {
            (0..layout_count).filter(|&layout| self.shown(layout, column) == MINE).count()
        };
        let best_column = best_column.or_else(|| (0..layouts.cells.len()).min_by_key(deaths));
        Ok(Solution {
            best_cell: best_column.map(|column| self.cells[column]),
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
        let layout_count = self.table.len() / self.blocks_per_row;
        let columns: Vec<usize> =
            (0..self.cells.len()).filter(|&column| cells.contains(&self.cells[column])).collect();
        let survives =
            |&layout: &u16| columns.iter().all(|&column| self.shown(layout, column) != MINE);
        self.set_stack = (0..layout_count as u16).filter(survives).collect();
        let wins = self.wins(0..self.set_stack.len(), 0, budget)?;
        Ok(wins as f64 / layout_count as f64)
    }

    /// Works out what each cell shows in each layout.
    fn fill_table(
        &mut self,
        known: &Knowledge,
        layouts: &Layouts,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cells.clone_from(&layouts.cells);
        // A cell that is known to be safe gets a column too, if its number could teach something.
        self.cells.extend(known.safe.iter().filter(|&&at| known.unknown_around(at) != 0));
        self.blocks_per_row = self.cells.len().div_ceil(LANES).max(1);
        let blocks = layouts.len() * self.blocks_per_row;
        budget.hold(blocks * size_of::<Block>())?;
        budget.spend(blocks as u64)?;

        let column_of: FxHashMap<Spot, usize> = self.cells.iter().copied().zip(0..).collect();
        let columns_around = |&at: &Spot| {
            known.around(at).iter().filter_map(|near| column_of.get(near).copied()).collect()
        };
        let neighbours: Vec<Vec<usize>> = layouts.cells.iter().map(columns_around).collect();

        // Every cell starts as a zero, and each mine moves the bit of each neighbour up by one.
        self.table.clear();
        self.table.resize(blocks, [1; LANES]);
        for (layout, row) in self.table.chunks_mut(self.blocks_per_row).enumerate() {
            let row = row.as_flattened_mut();
            for mine in layouts.mines_of(layout) {
                row[mine] = MINE;
                for &near in &neighbours[mine] {
                    row[near] = (row[near] << 1).min(MINE);
                }
            }
        }

        if self.layout_keys.len() < layouts.len() {
            let mut rng = Rng::new(self.layout_keys.len() as u64);
            self.layout_keys.resize_with(layouts.len(), || rng.next_u64());
        }
        Ok(())
    }

    /// The bit for what the cell of `column` shows in `layout`.
    #[inline]
    fn shown(&self, layout: u16, column: usize) -> u16 {
        self.table.as_flattened()[usize::from(layout) * self.blocks_per_row * LANES + column]
    }

    /// How many layouts of `set` perfect play wins. A result above `to_beat` is exact. Any other
    /// result is only an upper bound, because the search stops once it cannot beat `to_beat`.
    fn wins(
        &mut self,
        set: Range<usize>,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<usize, Exhausted> {
        if set.len() <= to_beat.max(1) {
            return Ok(set.len());
        }
        let mut key = 0_u64;
        for &layout in &self.set_stack[set.clone()] {
            key = key.wrapping_add(self.layout_keys[usize::from(layout)]);
        }
        if let Some(wins) = self.memo.get(&key)
            && (wins.is_exact || wins.count <= to_beat)
        {
            return Ok(wins.count);
        }
        let (count, _) = self.search(set, to_beat, budget)?;
        self.memo.insert(key, Wins { count, is_exact: count > to_beat });
        budget.hold(self.memo.len() * 4 * size_of::<(u64, Wins)>())?;
        Ok(count)
    }

    /// Tries the clicks of `set`. Returns the wins, bounded as in [`wins`](Self::wins), and the
    /// column of the best click, if a click wins more than one layout.
    fn search(
        &mut self,
        set: Range<usize>,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<(usize, Option<usize>), Exhausted> {
        budget.spend((set.len() * self.blocks_per_row / 4 + 4) as u64)?;
        let first_click = self.click_stack.len();
        self.push_clicks(set.clone());
        // A player who simply assumes one of the layouts wins that layout.
        let mut most_wins = 1;
        let mut best_column = None;
        for index in first_click..self.click_stack.len() {
            let click = self.click_stack[index];
            let column = click.column as usize;
            let survivors = set.len() - usize::from(click.deaths);
            let to_beat = to_beat.max(most_wins);
            // The safest clicks come first, so no later click has enough survivors either.
            if survivors <= to_beat {
                most_wins = most_wins.max(survivors);
                break;
            }
            let wins = self.wins_after(set.clone(), column, survivors, to_beat, budget)?;
            if wins > most_wins {
                most_wins = wins;
                best_column = Some(column);
            }
            // A safe click loses nothing and rules out no other click, so no click is better.
            if click.deaths == 0 {
                break;
            }
        }
        self.click_stack.truncate(first_click);
        Ok((most_wins, best_column))
    }

    /// Pushes a click for each cell that is live in `set`, from the most promising. A dead cell can
    /// show only one number and teaches nothing, so clicking it can always wait.
    fn push_clicks(&mut self, set: Range<usize>) {
        let first_click = self.click_stack.len();
        for block in 0..self.blocks_per_row {
            let mut ever_shown = [0; LANES];
            let mut deaths = [0; LANES];
            for &layout in &self.set_stack[set.clone()] {
                let shown = &self.table[usize::from(layout) * self.blocks_per_row + block];
                for lane in 0..LANES {
                    ever_shown[lane] |= shown[lane];
                    deaths[lane] += shown[lane] >> MINE_BIT;
                }
            }
            for lane in 0..LANES {
                let numbers = ever_shown[lane] & !MINE;
                // Clearing the lowest bit leaves a bit only if there were several.
                let has_several_numbers = numbers & numbers.wrapping_sub(1) != 0;
                if has_several_numbers {
                    self.click_stack.push(Click {
                        deaths: deaths[lane],
                        numbers_never_shown: numbers.count_zeros() as u16,
                        column: (block * LANES + lane) as u32,
                    });
                }
            }
        }
        self.click_stack[first_click..].sort_unstable();
    }

    /// The wins of clicking the cell of `column`, which is safe in `survivors` layouts of `set`.
    /// The result is bounded as in [`wins`](Self::wins).
    fn wins_after(
        &mut self,
        set: Range<usize>,
        column: usize,
        survivors: usize,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<usize, Exhausted> {
        budget.spend(set.len() as u64 / 2)?;
        let stack_height = self.set_stack.len();
        let mut parts = self.split(set, column);
        // The largest part can lose the most layouts, so it is the likeliest to rule the click out.
        parts.sort_unstable_by_key(|part| (Reverse(part.len()), part.start));
        // The bound counts every part as wholly won until that part has been searched.
        let mut bound = survivors;
        for part in parts.into_iter().take_while(|part| part.len() > 1) {
            let other_parts = bound - part.len();
            bound = other_parts + self.wins(part, to_beat.saturating_sub(other_parts), budget)?;
            if bound <= to_beat {
                break;
            }
        }
        self.set_stack.truncate(stack_height);
        Ok(bound)
    }

    /// Copies `set` to the top of the stack, sorted by what the cell of `column` shows. Returns the
    /// part for each number from 0 to 8. This is a counting sort.
    fn split(&mut self, set: Range<usize>, column: usize) -> [Range<usize>; 9] {
        // A `u16` has 0 to 16 trailing zeros, so indexing 17 entries needs no bounds check.
        let mut sizes = [0; 17];
        for &layout in &self.set_stack[set.clone()] {
            sizes[self.shown(layout, column).trailing_zeros() as usize] += 1;
        }
        let mut next_slots = [0; 17];
        let mut end = self.set_stack.len();
        for (next_slot, size) in next_slots.iter_mut().zip(sizes) {
            *next_slot = end;
            end += size;
        }
        let parts = std::array::from_fn(|number| next_slots[number]..next_slots[number + 1]);
        self.set_stack.resize(end, 0);
        for index in set {
            let layout = self.set_stack[index];
            let slot = &mut next_slots[self.shown(layout, column).trailing_zeros() as usize];
            self.set_stack[*slot] = layout;
            *slot += 1;
        }
        parts
    }
}
