//! Finds 50/50s that have not formed yet.
//!
//! Two cells side by side with one mine between them, or a 2x2 square with two mines on a diagonal,
//! can be filled in two ways. Only a few cells nearby, the *witnesses*, would show different
//! numbers for the two fillings. If every witness is a mine, the shape is a 50/50.
//!
//! Half of the layouts with such a 50/50 are lost whenever the player guesses there. So a part of
//! the risk of guessing there now would have to be taken later anyway. That part is the cell's
//! *stake*.

use parlor_core::Exhausted;

use super::probe::{Probe, ROUNDING};
use crate::solver::{Kind, Knowledge, Spot};

/// The shape of a possible 50/50. Each place is given in rows down and columns right from the
/// shape's top left cell.
struct Shape {
    /// In one of the two fillings, these cells are a mine and a safe cell by turns.
    cells: &'static [(i32, i32)],
    witnesses: &'static [(i32, i32)],
}

const SHAPES: [Shape; 3] = [
    // Two cells in a row.
    Shape {
        cells: &[(0, 0), (0, 1)],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    // Two cells in a column.
    Shape {
        cells: &[(0, 0), (1, 0)],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    // A square.
    Shape {
        cells: &[(0, 0), (0, 1), (1, 1), (1, 0)],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// With more unknown witnesses than this, a 50/50 is too unlikely to matter.
const MOST_UNKNOWN_WITNESSES: usize = 3;

/// A shape at one place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Site {
    /// An index into [`SHAPES`].
    shape: usize,
    top_left: Spot,
}

/// The possible 50/50s that have been weighed in one position.
#[derive(Debug, Default)]
pub(super) struct LongTermRisk {
    /// For each spot, the summed chances of the sites whose only unknown witness is that spot.
    witness_stakes: Vec<f64>,
    /// Each site that has been weighed, with its [chance](Self::chance_of).
    weighed: Vec<(Site, f64)>,
}

impl LongTermRisk {
    /// Forgets the last position, and makes room for `known`.
    pub fn clear(&mut self, known: &Knowledge) {
        self.witness_stakes.clear();
        self.witness_stakes.resize(known.spots(), 0.0);
        self.weighed.clear();
    }

    /// Weighs the sites that have at most one unknown witness, all over the board.
    ///
    /// A live cell that is a mine only when its 50/50 forms costs nothing to guess now. The scan
    /// stops at the first site with such cells, and returns them. Otherwise the list is empty.
    pub fn scan(&mut self, probe: &mut Probe) -> Result<Vec<Spot>, Exhausted> {
        let known = probe.known;
        for top_left in known.all(Kind::Unknown) {
            for shape in 0..SHAPES.len() {
                let site = Site { shape, top_left };
                let Some(witnesses) = site.unknown_witnesses(known, 1) else { continue };
                let chance = self.chance_of(probe, site, &witnesses)?;
                let is_free = |&at: &Spot| {
                    is_whole_risk(chance, probe.chances.mine(at)) && !known.is_dead(at)
                };
                let free_guesses: Vec<Spot> = site.cells(known).filter(is_free).collect();
                if !free_guesses.is_empty() {
                    return Ok(free_guesses);
                }
                for witness in witnesses {
                    self.witness_stakes[witness as usize] += chance;
                }
            }
        }
        Ok(Vec::new())
    }

    /// A quick estimate of the stake of `at`, from the sites that [`scan`](Self::scan) weighed.
    pub fn scanned_stake(&self, known: &Knowledge, at: Spot) -> f64 {
        let stake_as_member: f64 = self
            .weighed
            .iter()
            .filter(|(site, _)| site.cells(known).any(|cell| cell == at))
            .map(|(_, chance)| chance)
            .sum();
        self.witness_stakes[at as usize] + stake_as_member
    }

    /// The stake of `at`: its stake as a witness, plus the chance of the likeliest site of each
    /// shape that holds the cell. A stake is never more than the cell's risk, or than its safety.
    pub fn stake(&mut self, probe: &mut Probe, at: Spot) -> Result<f64, Exhausted> {
        let known = probe.known;
        let mut stake = self.witness_stakes[at as usize];
        for shape in 0..SHAPES.len() {
            let mut likeliest = 0.0_f64;
            for site in Site::all_holding(known, shape, at) {
                if let Some(witnesses) = site.unknown_witnesses(known, MOST_UNKNOWN_WITNESSES) {
                    likeliest = likeliest.max(self.chance_of(probe, site, &witnesses)?);
                }
            }
            stake += likeliest;
        }
        let risk = probe.chances.mine(at);
        Ok(stake.min(risk).min(1.0 - risk))
    }

    /// The cells of a 50/50 that forms in every layout in which `at` is a mine. The list is empty
    /// if there is no such 50/50.
    pub fn formed_by(&mut self, probe: &mut Probe, at: Spot) -> Result<Vec<Spot>, Exhausted> {
        let known = probe.known;
        let risk = probe.chances.mine(at);
        for shape in 0..SHAPES.len() {
            for site in Site::all_holding(known, shape, at) {
                if let Some(witnesses) = site.unknown_witnesses(known, MOST_UNKNOWN_WITNESSES)
                    && is_whole_risk(self.chance_of(probe, site, &witnesses)?, risk)
                {
                    return Ok(site.cells(known).collect());
                }
            }
        }
        Ok(Vec::new())
    }

    /// The chance that `site` has one particular filling and that all its witnesses are mines. The
    /// other filling is just as likely, so this is the chance of losing to the 50/50.
    fn chance_of(
        &mut self,
        probe: &mut Probe,
        site: Site,
        unknown_witnesses: &[Spot],
    ) -> Result<f64, Exhausted> {
        if let Some(&(_, chance)) = self.weighed.iter().find(|(other, _)| *other == site) {
            return Ok(chance);
        }
        let filling = site.cells(probe.known).zip([true, false, true, false]);
        let mined_witnesses = unknown_witnesses.iter().map(|&at| (at, true));
        let chance = probe.suppose_cells(filling.chain(mined_witnesses))?;
        self.weighed.push((site, chance));
        Ok(chance)
    }
}

/// Whether the `chance` of a site makes up the whole `risk` of one of its cells, rounding aside.
fn is_whole_risk(chance: f64, risk: f64) -> bool {
    chance >= risk * (1.0 - ROUNDING)
}

impl Site {
    /// Every site of one shape that has `at` among its cells.
    fn all_holding(known: &Knowledge, shape: usize, at: Spot) -> impl Iterator<Item = Self> {
        let offsets = SHAPES[shape].cells.iter();
        offsets
            .map(move |&(down, right)| Self { shape, top_left: known.shifted(at, -down, -right) })
    }

    fn cells(self, known: &Knowledge) -> impl Iterator<Item = Spot> {
        let offsets = SHAPES[self.shape].cells.iter();
        offsets.map(move |&(down, right)| known.shifted(self.top_left, down, right))
    }

    /// The witnesses that are still unknown. Returns `None` if there are more than `most`, or if no
    /// 50/50 can form here because a cell is settled or a witness is safe.
    #[inline]
    fn unknown_witnesses(self, known: &Knowledge, most: usize) -> Option<Vec<Spot>> {
        let is_unknown = |at: Spot| known.square(at).kind == Kind::Unknown;
        if !self.cells(known).all(is_unknown) {
            return None;
        }
        let offsets = SHAPES[self.shape].witnesses.iter();
        let witnesses = offsets.map(|&(down, right)| known.shifted(self.top_left, down, right));
        // Most sites fail this test, so the witnesses are counted before a list is allocated.
        let mut unknown = 0;
        for at in witnesses.clone() {
            match known.square(at).kind {
                Kind::Unknown if unknown < most => unknown += 1,
                Kind::Mine | Kind::Border => {}
                _ => return None,
            }
        }
        Some(witnesses.filter(|&at| is_unknown(at)).collect())
    }
}
