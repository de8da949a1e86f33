//! The places where a 50/50 could form.
//!
//! Two cells side by side with one mine between them, or a 2x2 square with two mines on a diagonal,
//! can be filled in two ways. Only a few cells nearby, the *witnesses*, would show different
//! numbers for the two fillings. If every witness is a mine, the shape is a 50/50.

use parlor_core::Exhausted;

use super::probe::Probe;
use crate::solver::{Kind, Knowledge, Spot};

/// The shape of a possible 50/50. Each place is given in rows down and columns right from the
/// shape's top left cell.
struct Shape {
    /// In one of the two fillings, these cells are a mine and a safe cell by turns.
    cells: &'static [(i32, i32)],
    witnesses: &'static [(i32, i32)],
}

pub(super) const SHAPE_COUNT: usize = 3;

const SHAPES: [Shape; SHAPE_COUNT] = [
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

/// A shape at one place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Site {
    /// An index into [`SHAPES`].
    pub shape: usize,
    pub top_left: Spot,
}

impl Site {
    /// Every site of one shape that has `at` among its cells.
    pub fn all_holding(known: &Knowledge, shape: usize, at: Spot) -> impl Iterator<Item = Self> {
        let offsets = SHAPES[shape].cells.iter();
        offsets
            .map(move |&(down, right)| Self { shape, top_left: known.shifted(at, -down, -right) })
    }

    pub fn cells(self, known: &Knowledge) -> impl Iterator<Item = Spot> {
        let offsets = SHAPES[self.shape].cells.iter();
        offsets.map(move |&(down, right)| known.shifted(self.top_left, down, right))
    }

    /// The witnesses that are still unknown. Returns `None` if there are more than `most`, or if no
    /// 50/50 can form here because a cell is settled or a witness is safe.
    #[inline]
    pub fn unknown_witnesses(self, known: &Knowledge, most: usize) -> Option<Vec<Spot>> {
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

    /// The chance that the site has one particular filling and that all its witnesses are mines.
    /// The other filling is just as likely, so this is the chance of losing to the 50/50.
    pub fn chance(self, probe: &mut Probe, unknown_witnesses: &[Spot]) -> Result<f64, Exhausted> {
        let filling = self.cells(probe.known).zip([true, false, true, false]);
        let mined_witnesses = unknown_witnesses.iter().map(|&at| (at, true));
        probe.suppose_cells(filling.chain(mined_witnesses))
    }
}
