//! The search for a puzzle.

use parlor_core::Budget;
use parlor_training::{WinIn, WinInOrder};

use crate::job::{Failure, JobKind, Search};

pub(in crate::screens) const JOBS: &[JobKind] = &[JobKind::of::<WinInOrder>()];

impl Search for WinInOrder {
    const NAME: &str = "win-in-N puzzle";
    type Found = WinIn;

    fn run(self, budget: &mut Budget) -> Result<WinIn, Failure> {
        Ok(WinInOrder::run(self, budget)?)
    }
}
