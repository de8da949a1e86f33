//! The engine's odds, kept cell by cell while it goes on to weigh other things.

use super::engine::Engine;
use super::knowledge::{Kind, Knowledge, Spot};
use super::weight::{Huge, Weight};

#[derive(Debug, Default)]
pub(crate) struct Chances {
    mine: Vec<f64>,
    layouts: Huge,
}

impl Chances {
    /// Keeps what `engine` has just weighed of `known`.
    pub fn record(&mut self, known: &Knowledge, engine: &Engine) {
        self.mine.clear();
        self.mine.extend(known.squares.iter().map(|square| match square.kind {
            Kind::Unknown => engine.odds.outside,
            Kind::Mine => 1.0,
            _ => 0.0,
        }));
        for (at, chance) in engine.frontier_odds() {
            self.mine[at as usize] = chance;
        }
        self.layouts = engine.odds.layouts;
    }

    /// The chance that the cell at `at` is a mine.
    #[inline]
    pub fn mine(&self, at: Spot) -> f64 {
        self.mine[at as usize]
    }

    /// The variance of the cell at `at` if it is unknown and touches a clue, and else 0.
    pub fn doubt(&self, known: &Knowledge, at: Spot) -> f64 {
        let is_beside_clue = known.square(at).kind == Kind::Unknown && known.square(at).links != 0;
        if is_beside_clue { self.mine(at) * (1.0 - self.mine(at)) } else { 0.0 }
    }

    /// How many layouts there are, which may be infinite.
    pub fn layouts(&self) -> f64 {
        f64::from_huge(self.layouts)
    }

    /// The share of these layouts that is left in what `engine` has just weighed.
    pub fn share_left(&self, engine: &Engine) -> f64 {
        engine.odds.layouts.share_of(self.layouts)
    }

    /// The first of the unknown cells least likely to be a mine.
    pub fn safest(&self, known: &Knowledge) -> Option<Spot> {
        known.all(Kind::Unknown).min_by(|&a, &b| self.mine(a).total_cmp(&self.mine(b)))
    }
}
