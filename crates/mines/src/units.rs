//! The units that 3BV counts: openings, and numbers that touch none.

use parlor_core::{Grid, Pos};

use crate::Layout;

/// What a cell is to someone who knows the mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Mine,
    /// A zero of the opening with this number.
    Zero(usize),
    /// A number that an opening uncovers.
    Edge,
    /// A number that touches no zero.
    Lone,
}

impl Layout {
    /// How many openings there are: groups of zeros, connected in eight directions.
    pub fn openings(&self) -> usize {
        groups(&self.roles().map(|role| matches!(role, Role::Zero(_)))).1
    }

    /// How many islands there are: connected groups of the numbers that touch no zero.
    ///
    /// ```
    /// let board: parlor_mines::Board = "OO+O+OO".parse()?;
    /// assert_eq!((board.layout().openings(), board.layout().islands()), (2, 1));
    /// # Ok::<(), parlor_core::text::TextError>(())
    /// ```
    pub fn islands(&self) -> usize {
        groups(&self.roles().map(|&role| role == Role::Lone)).1
    }

    pub(crate) fn roles(&self) -> Grid<Role> {
        let size = self.size();
        let is_zero = |pos| !size.neighbours(pos).chain([pos]).any(|near| self.is_mine(near));
        let (opening, _) = groups(&Grid::from_fn(size, is_zero));
        Grid::from_fn(size, |pos| match opening[pos] {
            Some(number) => Role::Zero(number),
            None if self.is_mine(pos) => Role::Mine,
            None if size.neighbours(pos).any(|near| opening[near].is_some()) => Role::Edge,
            None => Role::Lone,
        })
    }
}

/// Numbers the connected groups of `cells`, and counts them.
fn groups(cells: &Grid<bool>) -> (Grid<Option<usize>>, usize) {
    let (mut numbers, mut count) = (Grid::filled(cells.size(), None), 0);
    let mut waiting: Vec<Pos> = Vec::new();
    for first in cells.size().places() {
        waiting.push(first);
        let mut is_new = false;
        while let Some(pos) = waiting.pop() {
            if cells[pos] && numbers[pos].is_none() {
                (numbers[pos], is_new) = (Some(count), true);
                waiting.extend(cells.size().neighbours(pos));
            }
        }
        count += usize::from(is_new);
    }
    (numbers, count)
}
