//! Weighs the 50/50s that have not formed yet, at the [sites](super::site) where they could.
//!
//! Half of the layouts with such a 50/50 are lost whenever the player guesses there. So a part of
//! the risk of guessing there now would have to be taken later anyway. That part is the cell's
//! *stake*.

use parlor_core::Exhausted;

use super::probe::{Probe, ROUNDING};
use super::site::{SHAPE_COUNT, Site};
use crate::solver::{Kind, Knowledge, Spot};

/// With more unknown witnesses than this, a 50/50 is too unlikely to matter.
const MOST_UNKNOWN_WITNESSES: usize = 3;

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
            for shape in 0..SHAPE_COUNT {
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
        for shape in 0..SHAPE_COUNT {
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
        for shape in 0..SHAPE_COUNT {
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

    /// The [chance](Site::chance) of `site`, which is worked out only once.
    fn chance_of(
        &mut self,
        probe: &mut Probe,
        site: Site,
        unknown_witnesses: &[Spot],
    ) -> Result<f64, Exhausted> {
        if let Some(&(_, chance)) = self.weighed.iter().find(|(other, _)| *other == site) {
            return Ok(chance);
        }
        let chance = site.chance(probe, unknown_witnesses)?;
        self.weighed.push((site, chance));
        Ok(chance)
    }
}

/// Whether the `chance` of a site makes up the whole `risk` of one of its cells, rounding aside.
fn is_whole_risk(chance: f64, risk: f64) -> bool {
    chance >= risk * (1.0 - ROUNDING)
}
