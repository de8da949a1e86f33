//! Finds two numbers that look like a 1-2 or a 1-1 pattern. In a position where nothing can be
//! proved, such numbers tempt the player into a false deduction.
//!
//! The 1-2-1 and the 1-2-2-1 are not looked for. They hold wherever they are seen, so they never
//! mislead.

use parlor_core::Pos;

use crate::{Position, Visible};

/// A step to a neighbouring cell, in rows down and columns right.
type Direction = (isize, isize);

const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The cells of a 1-2 along a wall of covered cells or, failing that, of a 1-1. The list is empty
/// if there is neither.
pub fn find(position: &Position) -> Vec<Pos> {
    for numbers in [[1, 2], [1, 1]] {
        for first in position.size().places() {
            for direction in DIRECTIONS {
                if let Some(pair) = pair_along_wall(position, first, direction, numbers) {
                    return pair.to_vec();
                }
            }
        }
    }
    Vec::new()
}

/// The cell `first` and the next cell in the given direction, if they show `numbers` and both have
/// an unflagged covered cell on the same side.
fn pair_along_wall(
    position: &Position,
    first: Pos,
    (down, right): Direction,
    numbers: [u8; 2],
) -> Option<[Pos; 2]> {
    let size = position.size();
    let cells = position.cells();
    let second = size.step(first, down, right)?;
    let shows =
        |at: Pos, number: u8| matches!(cells[at], Visible::Number(count) if count.get() == number);
    if !shows(first, numbers[0]) || !shows(second, numbers[1]) {
        return None;
    }
    let has_wall = |(down, right): Direction| {
        [first, second].into_iter().all(|at| {
            size.step(at, down, right).is_some_and(|beside| cells[beside] == Visible::Covered)
        })
    };
    // Swapping the rows and the columns of a direction turns it by a right angle.
    (has_wall((right, down)) || has_wall((-right, -down))).then_some([first, second])
}
