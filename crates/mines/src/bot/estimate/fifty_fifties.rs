//! Sums up the 50/50s that a region has, and those that it may turn out to have.

use parlor_core::Exhausted;

use crate::bot::fifty_fifty::find_chain;
use crate::bot::probe::Probe;
use crate::bot::site::{SHAPE_COUNT, Site};
use crate::solver::Spot;

/// A site on the frontier is weighed exactly if it has at most this many unknown witnesses.
const MOST_WITNESSES_WEIGHED: usize = 2;
/// A site with more unknown witnesses than this is too unlikely to matter.
const MOST_WITNESSES: usize = 4;

/// A *survival* is the chance of not losing to some [sites](Site), taken as independent.
pub(super) struct FiftyFifties {
    /// How many chains of pairs are 50/50s already.
    pub chains: usize,
    /// The survival of the sites on the frontier that have 0, 1 and 2 unknown witnesses.
    pub survival_by_witnesses: [f64; MOST_WITNESSES_WEIGHED + 1],
    /// The survival of all the other sites, which is worked out roughly.
    pub survival_elsewhere: f64,
    /// The highest chance of losing to one site that still has an unknown witness.
    pub likeliest: f64,
}

impl FiftyFifties {
    pub fn of(probe: &mut Probe, region: &[Spot]) -> Result<Self, Exhausted> {
        let known = probe.known;
        let mut found = Self {
            chains: 0,
            survival_by_witnesses: [1.0; _],
            survival_elsewhere: 1.0,
            likeliest: 0.0,
        };
        let mut in_a_chain = Vec::new();
        for &at in region {
            if !in_a_chain.contains(&at) {
                let chain = find_chain(known, known.linked(at));
                found.chains += usize::from(!chain.is_empty());
                in_a_chain.extend(chain);
            }
        }
        for &top_left in region {
            for shape in 0..SHAPE_COUNT {
                let site = Site { shape, top_left };
                if let Some(witnesses) = site.unknown_witnesses(known, MOST_WITNESSES)
                    && !site.cells(known).any(|cell| in_a_chain.contains(&cell))
                {
                    found.add_site(probe, site, &witnesses)?;
                }
            }
        }
        Ok(found)
    }

    /// The chance of losing to none of the chains and the sites.
    pub fn survival(&self) -> f64 {
        let of_chains: f64 = std::iter::repeat_n(0.5, self.chains).product();
        of_chains * self.survival_by_witnesses.iter().product::<f64>() * self.survival_elsewhere
    }

    fn add_site(
        &mut self,
        probe: &mut Probe,
        site: Site,
        witnesses: &[Spot],
    ) -> Result<(), Exhausted> {
        let known = probe.known;
        let is_on_frontier = site.cells(known).any(|cell| known.square(cell).links != 0);
        if is_on_frontier && witnesses.len() <= MOST_WITNESSES_WEIGHED {
            let chance = site.chance(probe, witnesses)?;
            self.survival_by_witnesses[witnesses.len()] *= 1.0 - chance;
            if !witnesses.is_empty() {
                self.likeliest = self.likeliest.max(chance);
            }
        } else {
            // Each cell is a mine in one filling and safe in the other, so this is the geometric
            // mean of the two fillings' chances, if the cells are taken as independent.
            let risk = |&at: &Spot| probe.chances.mine(at);
            let both_ways = site.cells(known).map(|cell| risk(&cell) * (1.0 - risk(&cell)));
            let filling = both_ways.product::<f64>().sqrt();
            self.survival_elsewhere *= 1.0 - filling * witnesses.iter().map(risk).product::<f64>();
        }
        Ok(())
    }
}
