use std::fmt::{self, Write};

use crate::Direction;

/// How an empty cell is written.
pub const EMPTY_CHAR: char = ' ';
/// How an obstacle is written.
pub const OBSTACLE_CHAR: char = 'X';
/// How trail is written.
pub const TRAIL_CHAR: char = '.';
/// How the player is drawn.
pub const PLAYER_CHAR: char = 'O';
/// How the goal is drawn.
pub const GOAL_CHAR: char = '@';

/// What lies on one place of the board. The player and the goal stand on empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// Stops a slide.
    Obstacle,
    /// Where the snake has been. It stops a slide under [`Trail::Solid`](crate::Trail::Solid).
    Trail,
    /// Turns a slide that enters it, and is used up.
    Arrow(Direction),
}

impl Cell {
    /// Its character on a board and in a level file.
    pub const fn symbol(self) -> char {
        match self {
            Self::Empty => EMPTY_CHAR,
            Self::Obstacle => OBSTACLE_CHAR,
            Self::Trail => TRAIL_CHAR,
            Self::Arrow(Direction::Up) => '^',
            Self::Arrow(Direction::Left) => '<',
            Self::Arrow(Direction::Down) => 'v',
            Self::Arrow(Direction::Right) => '>',
        }
    }

    /// The cell written as `symbol`, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Empty, Self::Obstacle, Self::Trail]
            .into_iter()
            .chain(Direction::ALL.map(Self::Arrow))
            .find(|cell| cell.symbol().eq_ignore_ascii_case(&symbol))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}
