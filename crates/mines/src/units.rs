//! The units that 3BV counts: openings, and numbers that touch none.

use parlor_core::Grid;

use crate::Layout;
use crate::flood::flood;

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
        groups(&self.zeros()).1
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

    /// Whether each cell is a zero: a safe cell that touches no mine.
    pub(crate) fn zeros(&self) -> Grid<bool> {
        let size = self.size();
        let mut is_zero = Grid::filled(size, true);
        for mine in self.mines() {
            is_zero[mine] = false;
            for near in size.neighbours(mine) {
                is_zero[near] = false;
            }
        }
        is_zero
    }

    pub(crate) fn roles(&self) -> Grid<Role> {
        let size = self.size();
        let (opening, _) = groups(&self.zeros());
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
    let size = cells.size();
    let mut numbers = Grid::filled(size, None);
    let mut count = 0;
    for first in size.places() {
        if !cells[first] || numbers[first].is_some() {
            continue;
        }
        flood(size, [first], |pos| {
            let joins = cells[pos] && numbers[pos].is_none();
            if joins {
                numbers[pos] = Some(count);
            }
            joins
        });
        count += 1;
    }
    (numbers, count)
}
