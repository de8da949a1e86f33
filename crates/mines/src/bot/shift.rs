//! How the odds of the other cells shift once a guess turns out to be safe.
//!
//! A guess is better than its risk suggests if the layouts in which the guess is a mine would have
//! been hard to win anyway. The network learns that from the figures here.

use parlor_core::Exhausted;

use super::probe::{Probe, Scratch};
use crate::solver::{Kind, Spot};

/// How much each figure rises when the guess is known to be safe. The guess itself is left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shift {
    /// The expected number of mines on outside cells.
    pub outside_mines: f64,
    /// The expected number of mines along the edge of the board.
    pub edge_mines: f64,
    /// The doubt about the frontier: the sum of `risk * safety` over the frontier cells.
    pub doubt: f64,
}

impl Probe<'_> {
    /// The shift in the odds if `guess` is safe.
    pub fn shift(&mut self, guess: Spot) -> Result<Shift, Exhausted> {
        self.suppose_cells([(guess, false)])?;
        self.scratch.record_chances();
        let Scratch { supposed, chances: chances_after, .. } = &*self.scratch;
        let known = self.known;
        let mut shift = Shift::default();
        for at in known.all(Kind::Unknown).filter(|&at| at != guess) {
            let rise = chances_after.mine(at) - self.chances.mine(at);
            if known.square(at).links == 0 {
                shift.outside_mines += rise;
            }
            if known.around(at).iter().any(|&near| known.square(near).kind == Kind::Border) {
                shift.edge_mines += rise;
            }
            shift.doubt += chances_after.doubt(supposed, at) - self.chances.doubt(known, at);
        }
        Ok(shift)
    }
}
