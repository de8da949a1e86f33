//! 50/50s that have not formed yet.
//!
//! Two cells side by side, or a 2x2 square, become a 50/50 if the few cells that could tell their
//! two fillings apart are all mines. Dying on such a cell now costs less than it seems, since half
//! of those layouts would be lost later anyway.

use parlor_core::Exhausted;

use super::probe::Probe;
use crate::solver::{Kind, Knowledge, Spot};

/// A possible 50/50, in steps down and right from its first cell.
struct Shape {
    /// In the order mine, safe, mine, safe, for one of its two fillings.
    cells: &'static [(i32, i32)],
    /// The cells that could tell the fillings apart.
    witnesses: &'static [(i32, i32)],
}

/// With more witnesses than this still unknown, a 50/50 is too unlikely to matter.
const MOST_MISSING: usize = 3;

const SHAPES: [Shape; 3] = [
    Shape {
        cells: &[(0, 0), (0, 1)],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        cells: &[(0, 0), (1, 0)],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        cells: &[(0, 0), (0, 1), (1, 1), (1, 0)],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// For each cell, the share of layouts in which it is a mine and a 50/50 is at stake.
#[derive(Debug, Default)]
pub(super) struct LongTermRisk {
    /// Where the cell's mine is the last that a 50/50 needs.
    completes: Vec<f64>,
    /// The chance of each shape at each cell, where it has been counted.
    counted: Vec<(usize, Spot, f64)>,
}

impl LongTermRisk {
    pub fn clear(&mut self, known: &Knowledge) {
        self.completes.clear();
        self.completes.resize(known.spots(), 0.0);
        self.counted.clear();
    }

    /// Counts the 50/50s that lack at most one mine. Returns the cells of one, if there are any,
    /// that are mines only where it forms: to click those now costs nothing.
    pub fn survey(&mut self, probe: &mut Probe) -> Result<Vec<Spot>, Exhausted> {
        let known = probe.known;
        for first in known.all(Kind::Unknown) {
            for (number, shape) in SHAPES.iter().enumerate() {
                let Some(missing) = shape.missing(known, first, 1) else { continue };
                let chance = self.count(probe, number, first, &missing)?;
                let is_free = |&at: &Spot| {
                    chance >= probe.chances.mine(at) * (1.0 - 1e-9) && !known.is_dead(at)
                };
                let free: Vec<_> = shape.spots(known, first).filter(is_free).collect();
                if !free.is_empty() {
                    return Ok(free);
                }
                missing.iter().for_each(|&at| self.completes[at as usize] += chance);
            }
        }
        Ok(Vec::new())
    }

    /// What [`survey`](Self::survey) found at stake on a cell.
    pub fn surveyed(&self, known: &Knowledge, at: Spot) -> f64 {
        let holds_it = |&&(shape, first, _): &&(usize, Spot, f64)| {
            SHAPES[shape].spots(known, first).any(|cell| cell == at)
        };
        self.completes[at as usize]
            + self.counted.iter().filter(holds_it).map(|counted| counted.2).sum::<f64>()
    }

    /// All that is at stake on a cell.
    pub fn at_stake(&mut self, probe: &mut Probe, at: Spot) -> Result<f64, Exhausted> {
        let (known, mut stake) = (probe.known, self.completes[at as usize]);
        for (number, shape) in SHAPES.iter().enumerate() {
            let mut likeliest = 0.0_f64;
            for first in shape.cells.iter().map(|&(down, right)| known.shifted(at, -down, -right)) {
                if let Some(missing) = shape.missing(known, first, MOST_MISSING) {
                    likeliest = likeliest.max(self.count(probe, number, first, &missing)?);
                }
            }
            stake += likeliest;
        }
        let mine = probe.chances.mine(at);
        Ok(stake.min(mine).min(1.0 - mine))
    }

    /// The cells of a 50/50 that forms whenever `at` is a mine, or none.
    pub fn formed_by(&mut self, probe: &mut Probe, at: Spot) -> Result<Vec<Spot>, Exhausted> {
        let (known, mine) = (probe.known, probe.chances.mine(at));
        for (number, shape) in SHAPES.iter().enumerate() {
            for first in shape.cells.iter().map(|&(down, right)| known.shifted(at, -down, -right)) {
                if let Some(missing) = shape.missing(known, first, MOST_MISSING)
                    && self.count(probe, number, first, &missing)? >= mine * (1.0 - 1e-9)
                {
                    return Ok(shape.spots(known, first).collect());
                }
            }
        }
        Ok(Vec::new())
    }

    /// The chance of one filling of a shape, with all its witnesses mines.
    fn count(
        &mut self,
        probe: &mut Probe,
        shape: usize,
        first: Spot,
        missing: &[Spot],
    ) -> Result<f64, Exhausted> {
        if let Some(counted) =
            self.counted.iter().find(|counted| (counted.0, counted.1) == (shape, first))
        {
            return Ok(counted.2);
        }
        let filling = SHAPES[shape].spots(probe.known, first).zip([true, false, true, false]);
        let chance = probe.chance_of(filling.chain(missing.iter().map(|&at| (at, true))))?;
        self.counted.push((shape, first, chance));
        Ok(chance)
    }
}

impl Shape {
    fn spots(&self, known: &Knowledge, first: Spot) -> impl Iterator<Item = Spot> {
        self.cells.iter().map(move |&(down, right)| known.shifted(first, down, right))
    }

    /// The witnesses that have yet to be mines, if the shape can form at `first` with at most `most`.
    #[inline]
    fn missing(&self, known: &Knowledge, first: Spot, most: usize) -> Option<Vec<Spot>> {
        if !self.spots(known, first).all(|at| known.square(at).kind == Kind::Unknown) {
            return None;
        }
        let witnesses =
            self.witnesses.iter().map(|&(down, right)| known.shifted(first, down, right));
        let mut unknown = 0;
        for at in witnesses.clone() {
            match known.square(at).kind {
                Kind::Unknown if unknown < most => unknown += 1,
                Kind::Mine | Kind::Border => {}
                _ => return None,
            }
        }
        Some(witnesses.filter(|&at| known.square(at).kind == Kind::Unknown).collect())
    }
}
