//! A position as one word, for an address and for the store.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use parlor_core::{Grid, Pos, Size};
use parlor_mines::{Count, Level, Position, Visible};
use serde::{Deserialize, Serialize};

use crate::{Board, Cells, Tile};

/// Its text is the number of mines and then each row, with slashes between: `1/OO/11`. Its numbers
/// may contradict each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Sketch(pub Position);

impl Sketch {
    pub(crate) fn blank() -> Self {
        Self::of(Grid::filled(Level::BEGINNER.size(), Visible::Covered), Level::BEGINNER.mines())
    }

    /// With no more mines than cells.
    pub(crate) fn of(cells: Grid<Visible>, mines: usize) -> Self {
        let mines = mines.min(cells.size().area());
        Self(Position::new(cells, mines).expect("the mines fit"))
    }

    /// The address of the analysis board with this position on it.
    pub fn address(&self) -> String {
        format!("analyse/{self}")
    }

    /// In one of its eight turns and mirror images. The first is itself.
    pub(crate) fn turned(&self, way: usize) -> Self {
        let (size, [flips, mirrors, transposes]) =
            (self.0.size(), [1, 2, 4].map(|bit| way & bit != 0));
        let cells = Grid::from_fn(if transposes { size.transposed() } else { size }, |at| {
            let (row, col) = if transposes { (at.col, at.row) } else { (at.row, at.col) };
            let row = if flips { size.height() - 1 - row } else { row };
            self.0.cells()[Pos::new(row, if mirrors { size.width() - 1 - col } else { col })]
        });
        Self::of(cells, self.0.mines())
    }

    pub(crate) fn board(&self) -> Board {
        let tiles = self.0.cells().map(|cell| match cell {
            Visible::Covered => Tile::Covered,
            Visible::Flag => Tile::Flag,
            Visible::Number(count) => Tile::Number(count.get()),
            Visible::Mine => Tile::Exploded,
        });
        Board::new(Cells::Buttons, tiles)
    }

    /// The mines less the flags.
    pub(crate) fn mines_left(&self) -> isize {
        let found =
            self.0.cells().values().filter(|cell| matches!(cell, Visible::Flag | Visible::Mine));
        self.0.mines() as isize - found.count() as isize
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0.mines(), self.0.to_string().trim_end().replace('\n', "/"))
    }
}

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split('/');
        let mines = parts.next().and_then(|mines| mines.parse().ok());
        let mines = mines.context("a position must begin with its number of mines")?;
        let rows = Vec::from_iter(parts.map(str::as_bytes));
        let size = Size::new(rows.first().map_or(0, |row| row.len()), rows.len())?;
        let cell = |symbol: u8| match symbol {
            b'O' => Some(Visible::Covered),
            b'F' => Some(Visible::Flag),
            b'*' => Some(Visible::Mine),
            digit => Count::new(digit.wrapping_sub(b'0')).map(Visible::Number),
        };
        for (number, row) in (1..).zip(&rows) {
            let is_whole = row.len() == size.width() && row.iter().all(|&it| cell(it).is_some());
            ensure!(
                is_whole,
                "row {number} of the position must be {} of O, F, * and 0 to 8",
                size.width()
            );
        }
        let cells =
            Grid::from_fn(size, |at| cell(rows[at.row][at.col]).unwrap_or(Visible::Covered));
        Ok(Self(Position::new(cells, mines)?))
    }
}

impl From<Sketch> for String {
    fn from(sketch: Sketch) -> Self {
        sketch.to_string()
    }
}

impl TryFrom<String> for Sketch {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
