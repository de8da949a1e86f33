//! Which way a line runs. A bot that overlooks lines of only one direction has a bug in that check.

use parlor_core::Pos;
use parlor_tictactoe::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Row,
    Column,
    /// From the top left to the bottom right.
    FallingDiagonal,
    RisingDiagonal,
}

impl Direction {
    pub const ALL: [Self; 4] =
        [Self::Row, Self::Column, Self::FallingDiagonal, Self::RisingDiagonal];

    /// The direction of a line that `side` would complete by playing on `cell`, if there is one.
    pub fn of_line_through(position: &Position, cell: Pos, side: Side) -> Option<Self> {
        let run_length = |down: isize, right: isize| {
            let next = |&from: &Pos| position.size().step(from, down, right);
            let further_cells = std::iter::successors(next(&cell), next);
            further_cells.take_while(|&further| position.owner(further) == Some(side)).count()
        };
        Self::ALL.into_iter().find(|direction| {
            let (down, right) = direction.step();
            run_length(down, right) + 1 + run_length(-down, -right) >= position.in_a_row()
        })
    }

    /// How far down and how far right the next cell of a line is.
    fn step(self) -> (isize, isize) {
        match self {
            Self::Row => (0, 1),
            Self::Column => (1, 0),
            Self::FallingDiagonal => (1, 1),
            Self::RisingDiagonal => (-1, 1),
        }
    }
}
