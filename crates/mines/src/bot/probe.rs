//! Asks "what if" of a position: supposes something about a few cells, and works out the odds that
//! would follow.
//!
//! The modules that look ahead add their own methods to [`Probe`].

use parlor_core::{Budget, Exhausted};

use crate::SolveError;
use crate::solver::{Chances, Engine, Knowledge, Spot};

/// A chance, or a difference of chances, that is smaller than this is a rounding error.
pub(super) const ROUNDING: f64 = 1e-9;

/// The position that was last supposed, with its odds. The buffers are kept from one supposition to
/// the next, to save allocations.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub supposed: Knowledge,
    /// The solver, which holds the odds of `supposed`.
    pub engine: Engine,
    /// The same odds, cell by cell. Copying them takes time, so a caller that needs them calls
    /// [`record_chances`](Self::record_chances) first.
    pub chances: Chances,
    /// How many outside cells `supposed` has.
    pub outside_cells: usize,
}

/// Works out the odds that would follow from a supposition, and leaves the real position unchanged.
pub(super) struct Probe<'a> {
    pub known: &'a Knowledge,
    /// The risk of each cell in the real position.
    pub chances: &'a Chances,
    budget: &'a mut Budget,
    pub scratch: &'a mut Scratch,
}

impl Scratch {
    /// A probe of the surveyed position `known` that works in these buffers.
    pub fn probe<'a>(
        &'a mut self,
        known: &'a Knowledge,
        chances: &'a Chances,
        budget: &'a mut Budget,
    ) -> Probe<'a> {
        Probe { known, chances, budget, scratch: self }
    }

    /// Brings `chances` up to date with the supposed position.
    pub fn record_chances(&mut self) {
        self.chances.record(&self.supposed, &self.engine);
    }
}

impl Probe<'_> {
    /// Supposes that each of `cells` is a mine (`true`) or safe (`false`). Returns the chance that
    /// all of this is so.
    pub fn suppose_cells(
        &mut self,
        cells: impl IntoIterator<Item = (Spot, bool)>,
    ) -> Result<f64, Exhausted> {
        self.suppose(|supposed| {
            for (at, is_mine) in cells {
                supposed.settle(at, is_mine);
            }
        })
    }

    /// Supposes that each of `cells` is safe and shows the number given with it. Returns the chance
    /// that all of this is so.
    pub fn suppose_numbers(&mut self, cells: &[(Spot, u8)]) -> Result<f64, Exhausted> {
        self.suppose(|supposed| {
            for &(at, number) in cells {
                supposed.uncover(at, number);
            }
        })
    }

    /// Applies `change` to a copy of the real position, and leaves the copy and its odds in the
    /// scratch. Returns the share of the real layouts that agree with the change. If the share is
    /// 0, the odds in the scratch mean nothing.
    fn suppose(&mut self, change: impl FnOnce(&mut Knowledge)) -> Result<f64, Exhausted> {
        let Scratch { supposed, engine, outside_cells, .. } = &mut *self.scratch;
        self.budget.spend(self.known.spots() as u64 / 64)?;
        supposed.copy_from(self.known);
        change(supposed);
        match engine.weigh(supposed, self.budget) {
            Ok(()) => {
                *outside_cells = supposed.unknown - engine.survey.frontier.cell_count();
                Ok(self.chances.share_left(engine))
            }
            Err(SolveError::Contradiction(_)) => Ok(0.0),
            Err(SolveError::Exhausted(stopped)) => Err(stopped),
        }
    }
}
