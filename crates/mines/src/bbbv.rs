//! 3BV: the fewest clicks that clear a board without flags.

use parlor_core::{Grid, Pos};

use crate::{Board, Cell, Layout};

impl Layout {
    /// The 3BV: one for each opening (a connected group of zeros), and one for each other safe cell
    /// that touches no zero.
    ///
    /// ```
    /// let board: parlor_mines::Board = "OOO+O".parse()?;
    /// assert_eq!(board.layout().bbbv(), 2);
    /// # Ok::<(), parlor_core::text::TextError>(())
    /// ```
    pub fn bbbv(&self) -> usize {
        clicks_done(self, |_| true)
    }
}

impl Board {
    /// The part of the [3BV](Layout::bbbv) that is done. An opening counts once all its zeros are
    /// uncovered.
    ///
    /// ```
    /// let board: parlor_mines::Board = "001+O".parse()?;
    /// assert_eq!(board.bbbv_solved(), 1);
    /// # Ok::<(), parlor_core::text::TextError>(())
    /// ```
    pub fn bbbv_solved(&self) -> usize {
        clicks_done(&self.layout(), |pos| matches!(self.cells()[pos], Cell::Adjacent(_)))
    }
}

fn clicks_done(layout: &Layout, is_open: impl Fn(Pos) -> bool) -> usize {
    let size = layout.size();
    let mut is_zero = Grid::filled(size, true);
    let mut settled = Grid::filled(size, false);
    for mine in layout.mines() {
        settled[mine] = true;
        size.neighbours(mine).chain([mine]).for_each(|pos| is_zero[pos] = false);
    }
    let mut clicks = 0;
    let mut zeros = Vec::new();
    for first in size.places().filter(|&pos| is_zero[pos]) {
        if std::mem::replace(&mut settled[first], true) {
            continue;
        }
        let mut all_open = true;
        zeros.push(first);
        while let Some(zero) = zeros.pop() {
            all_open &= is_open(zero);
            for near in size.neighbours(zero) {
                if !std::mem::replace(&mut settled[near], true) && is_zero[near] {
                    zeros.push(near);
                }
            }
        }
        clicks += usize::from(all_open);
    }
    clicks + size.places().filter(|&pos| !settled[pos] && is_open(pos)).count()
}
