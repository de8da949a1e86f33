//! Cells that can show only one number, and so teach nothing.

use std::ops::RangeInclusive;

use super::knowledge::{Kind, Knowledge, Spot};
use super::window::{bits, directions, offset, spread, spread_from};

/// The bit of row 3, column 3 in a window.
const CENTRE: u64 = 1 << 27;

impl Knowledge {
    /// The directions in which the cell at `at` has an unknown neighbour.
    #[inline]
    pub fn unknown_around(&self, at: Spot) -> u8 {
        let is_unknown = |direction| self.square(self.step(at, direction)).kind == Kind::Unknown;
        (0..8).fold(0, |links, direction| links | u8::from(is_unknown(direction)) << direction)
    }

    /// The numbers that `at` might show, from the lowest.
    pub fn numbers_at(&self, at: Spot) -> RangeInclusive<u8> {
        let is_mine = |&near: &Spot| self.square(near).kind == Kind::Mine;
        let mines = self.around(at).into_iter().filter(is_mine).count() as u8;
        mines..=mines + self.unknown_around(at).count_ones() as u8
    }

    /// Whether whole clues tile the unknown neighbours of `at`, which fixes the number that it shows
    /// if it is safe. A few dead cells escape this test, and no live one meets it.
    pub fn is_dead(&self, at: Spot) -> bool {
        let unknown = self.unknown_around(at);
        let mut clues = 0;
        for direction in directions(unknown) {
            let links = self.square(self.step(at, direction)).links;
            if links == 0 {
                return false;
            }
            clues |= spread_from(direction, links);
        }
        let mut untiled = spread(unknown) << 18;
        for bit in bits(clues) {
            let (down, right) = offset(bit, 2);
            let cells = spread(self.square(self.shifted(at, down, right)).links) << bit & !CENTRE;
            if cells & !untiled == 0 {
                untiled &= !cells;
            }
        }
        untiled == 0
    }
}
