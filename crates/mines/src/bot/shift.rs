//! What the rest of the board is likely to be, given that a guess is safe. A guess is better than
//! its risk says if the layouts in which it dies would have been hard to win anyway.

use parlor_core::Exhausted;

use super::probe::{Probe, Scratch};
use crate::solver::{Kind, Spot};

/// How much each expected figure rises.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shift {
    /// The mines away from the numbers, and those on the board's edge.
    pub far_mines: f64,
    pub edge_mines: f64,
    /// The sum of the variances of the cells beside the numbers.
    pub doubt: f64,
}

impl Probe<'_> {
    pub fn shift(&mut self, guess: Spot) -> Result<Shift, Exhausted> {
        let (known, mut shift) = (self.known, Shift::default());
        self.chance_of([(guess, false)].into_iter())?;
        let Scratch { supposed, engine, chances, .. } = &mut *self.scratch;
        chances.record(supposed, engine);
        for at in known.all(Kind::Unknown).filter(|&at| at != guess) {
            let rise = chances.mine(at) - self.chances.mine(at);
            shift.far_mines += if known.square(at).links == 0 { rise } else { 0.0 };
            shift.doubt += chances.doubt(supposed, at) - self.chances.doubt(known, at);
            if known.around(at).iter().any(|&near| known.square(near).kind == Kind::Border) {
                shift.edge_mines += rise;
            }
        }
        Ok(shift)
    }
}
