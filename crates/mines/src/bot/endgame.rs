//! Perfect play over a list of layouts.
//!
//! A click splits the layouts that it survives by the number that it shows. The wins of a set of
//! layouts are the most, over all clicks, of the summed wins of those parts.

use std::ops::Range;

use parlor_core::{Budget, Exhausted, Rng};
use rustc_hash::FxHashMap;

use super::layouts::Layouts;
use crate::solver::{Knowledge, Spot};

/// What a cell shows in a layout is one bit: bit `n` for the number `n`, or this one.
const MINE_BIT: u32 = 9;
const MINE: u16 = 1 << MINE_BIT;

/// Cells are handled this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;
type Lanes = [u16; LANES];

#[derive(Debug, Default)]
pub(super) struct Endgame {
    cells: Vec<Spot>,
    /// A row for each layout, with what each cell shows.
    shows: Vec<Lanes>,
    row_length: usize,
    /// A random number for each layout. Their sum names a set.
    keys: Vec<u64>,
    /// The sets and the clicks of every open level of the search.
    sets: Vec<u16>,
    clicks: Vec<Click>,
    memo: FxHashMap<u64, Wins>,
}

/// A click, ordered from the most promising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Click {
    deaths: u16,
    numbers_never_shown: u16,
    cell: u32,
}

/// How many layouts of a set perfect play wins.
#[derive(Clone, Copy, Debug)]
struct Wins {
    count: usize,
    /// Otherwise `count` is only an upper bound.
    exact: bool,
}

impl Endgame {
    /// The best first click, if any cell can be safe, and the share of `layouts` that it wins.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        layouts: &Layouts,
        budget: &mut Budget,
    ) -> Result<(Option<Spot>, f64), Exhausted> {
        let count = u16::try_from(layouts.len()).map_err(|_| Exhausted::Memory)?;
        self.tabulate(known, layouts, budget)?;
        self.memo.clear();
        self.clicks.clear();
        self.sets.clear();
        self.sets.extend(0..count);
        let (wins, cell) = self.search(0..layouts.len(), 0, budget)?;
        // If no click can teach anything, all win one layout, so take the safest.
        let deaths =
            |&cell: &usize| (0..count).filter(|&layout| self.shown(layout, cell) == MINE).count();
        let cell = cell.or_else(|| (0..layouts.cells.len()).min_by_key(deaths));
        Ok((cell.map(|cell| self.cells[cell]), wins as f64 / f64::from(count)))
    }

    /// The share of the layouts last solved that is won by opening all of `cells` first.
    pub fn share_after(&mut self, cells: &[Spot], budget: &mut Budget) -> Result<f64, Exhausted> {
        let count = self.shows.len() / self.row_length;
        let places =
            Vec::from_iter((0..self.cells.len()).filter(|&at| cells.contains(&self.cells[at])));
        let survives = |&layout: &u16| places.iter().all(|&cell| self.shown(layout, cell) != MINE);
        self.sets = (0..count as u16).filter(survives).collect();
        Ok(self.wins(0..self.sets.len(), 0, budget)? as f64 / count as f64)
    }

    fn tabulate(
        &mut self,
        known: &Knowledge,
        layouts: &Layouts,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cells.clone_from(&layouts.cells);
        self.cells.extend(known.safe.iter().filter(|&&at| known.unknown_around(at) != 0));
        self.row_length = self.cells.len().div_ceil(LANES).max(1);
        budget.hold(layouts.len() * self.row_length * size_of::<Lanes>())?;
        budget.spend((layouts.len() * self.row_length) as u64)?;
        let places: FxHashMap<Spot, usize> = self.cells.iter().copied().zip(0..).collect();
        let neighbours_of = |&at: &Spot| {
            known.around(at).iter().filter_map(|near| places.get(near).copied()).collect()
        };
        let neighbours: Vec<Vec<usize>> = layouts.cells.iter().map(neighbours_of).collect();
        self.shows.clear();
        self.shows.resize(layouts.len() * self.row_length, [1; LANES]);
        for (layout, row) in self.shows.chunks_mut(self.row_length).enumerate() {
            let row = row.as_flattened_mut();
            for mine in layouts.mines_of(layout) {
                row[mine] = MINE;
                for &near in &neighbours[mine] {
                    row[near] = (row[near] << 1).min(MINE);
                }
            }
        }
        let mut rng = Rng::new(self.keys.len() as u64);
        self.keys.resize_with(self.keys.len().max(layouts.len()), || rng.next_u64());
        Ok(())
    }

    #[inline]
    fn shown(&self, layout: u16, cell: usize) -> u16 {
        self.shows.as_flattened()[usize::from(layout) * self.row_length * LANES + cell]
    }

    /// The wins of `set` if they are more than `to_beat`, and else some bound no more than that.
    fn wins(
        &mut self,
        set: Range<usize>,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<usize, Exhausted> {
        if set.len() <= to_beat.max(1) {
            return Ok(set.len());
        }
        let layouts = self.sets[set.clone()].iter();
        let key =
            layouts.fold(0_u64, |sum, &layout| sum.wrapping_add(self.keys[usize::from(layout)]));
        if let Some(known) = self.memo.get(&key).filter(|wins| wins.exact || wins.count <= to_beat)
        {
            return Ok(known.count);
        }
        let (count, _) = self.search(set, to_beat, budget)?;
        self.memo.insert(key, Wins { count, exact: count > to_beat });
        budget.hold(self.memo.len() * 4 * size_of::<(u64, Wins)>())?;
        Ok(count)
    }

    /// As [`wins`](Self::wins), with the click that gets them.
    fn search(
        &mut self,
        set: Range<usize>,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<(usize, Option<usize>), Exhausted> {
        budget.spend((set.len() * self.row_length / 4 + 4) as u64)?;
        let first = self.clicks.len();
        self.list_clicks(set.clone());
        let (mut most, mut best) = (1, None);
        for index in first..self.clicks.len() {
            let Click { deaths, cell, .. } = self.clicks[index];
            let (survivors, to_beat) = (set.len() - usize::from(deaths), to_beat.max(most));
            if survivors <= to_beat {
                most = most.max(survivors);
                break;
            }
            let wins = self.wins_after(set.clone(), cell as usize, survivors, to_beat, budget)?;
            if wins > most {
                (most, best) = (wins, Some(cell as usize));
            }
            // Nothing can be better than a safe click.
            if deaths == 0 {
                break;
            }
        }
        self.clicks.truncate(first);
        Ok((most, best))
    }

    /// Adds the cells that can show more than one number. The others teach nothing, and can wait.
    fn list_clicks(&mut self, set: Range<usize>) {
        let first = self.clicks.len();
        for block in 0..self.row_length {
            let (mut seen, mut deaths) = ([0; LANES], [0; LANES]);
            for &layout in &self.sets[set.clone()] {
                let shows = &self.shows[usize::from(layout) * self.row_length + block];
                for lane in 0..LANES {
                    seen[lane] |= shows[lane];
                    deaths[lane] += shows[lane] >> MINE_BIT;
                }
            }
            for lane in 0..LANES {
                let numbers = seen[lane] & !MINE;
                if numbers & numbers.wrapping_sub(1) != 0 {
                    let numbers_never_shown = numbers.count_zeros() as u16;
                    let cell = (block * LANES + lane) as u32;
                    self.clicks.push(Click { deaths: deaths[lane], numbers_never_shown, cell });
                }
            }
        }
        self.clicks[first..].sort_unstable();
    }

    /// The wins of clicking `cell`, bounded as in [`wins`](Self::wins).
    fn wins_after(
        &mut self,
        set: Range<usize>,
        cell: usize,
        survivors: usize,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<usize, Exhausted> {
        budget.spend(set.len() as u64 / 2)?;
        let top = self.sets.len();
        let mut parts = self.split(set, cell);
        // The largest part has most to lose, so it is the likeliest to rule the click out.
        parts.sort_unstable_by_key(|part| (std::cmp::Reverse(part.len()), part.start));
        let mut bound = survivors;
        for part in parts.into_iter().take_while(|part| part.len() > 1) {
            let others = bound - part.len();
            bound = others + self.wins(part, to_beat.saturating_sub(others), budget)?;
            if bound <= to_beat {
                break;
            }
        }
        self.sets.truncate(top);
        Ok(bound)
    }

    /// Copies `set` to the top of the stack, sorted by what `cell` shows, and returns the parts.
    fn split(&mut self, set: Range<usize>, cell: usize) -> [Range<usize>; 9] {
        let mut sizes = [0; 17];
        for &layout in &self.sets[set.clone()] {
            sizes[self.shown(layout, cell).trailing_zeros() as usize] += 1;
        }
        let mut end = self.sets.len();
        let mut next = sizes.map(|size| {
            end += size;
            end - size
        });
        let parts = std::array::from_fn(|number| next[number]..next[number + 1]);
        self.sets.resize(end, 0);
        for index in set {
            let layout = self.sets[index];
            let place = &mut next[self.shown(layout, cell).trailing_zeros() as usize];
            self.sets[*place] = layout;
            *place += 1;
        }
        parts
    }
}
