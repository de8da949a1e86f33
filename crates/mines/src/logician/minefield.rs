//! The truth about a board, in the form that the solver's spots index.

use crate::Layout;
use crate::solver::{Knowledge, Spot};

const MINE: u8 = 16;

/// For each spot, the mines around it, plus `MINE` if it is one.
#[derive(Debug, Default)]
pub(crate) struct Minefield(Vec<u8>);

impl Minefield {
    /// Takes `layout`, which is of the size that `known` was last reset to.
    pub fn lay(&mut self, known: &Knowledge, layout: &Layout) {
        self.0.clear();
        self.0.resize(known.spots(), 0);
        layout.mines().for_each(|pos| self.toggle(known, known.spot(pos)));
    }

    pub fn layout(&self, known: &Knowledge) -> Layout {
        Layout::from_fn(known.size(), |pos| self.is_mine(known.spot(pos)))
    }

    #[inline]
    pub fn is_mine(&self, at: Spot) -> bool {
        self.0[at as usize] >= MINE
    }

    #[inline]
    pub fn number(&self, at: Spot) -> u8 {
        self.0[at as usize] % MINE
    }

    /// Puts a mine on the cell at `at`, or takes its mine off.
    pub fn toggle(&mut self, known: &Knowledge, at: Spot) {
        self.0[at as usize] ^= MINE;
        let change = if self.is_mine(at) { 1 } else { -1 };
        for near in known.around(at) {
            self.0[near as usize] = self.0[near as usize].wrapping_add_signed(change);
        }
    }
}
