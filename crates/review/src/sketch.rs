//! A position of Mines as one line of text, for an address and for the store.

use std::fmt;
use std::str::FromStr;

use parlor_core::{Grid, Pos, Size, SizeError};
use parlor_mines::{Count, Level, Position, TooManyMines, Visible};
use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A position that can be stored. Its numbers may contradict each other.
///
/// Its text is the number of mines and then each row, with slashes between them: `1/OO/11`. In a
/// row, `O` is a covered cell, `F` a flag, `*` an uncovered mine and a digit a number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sketch {
    position: Position,
}

/// Why a text is not a [`Sketch`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SketchError {
    /// The text does not begin with the number of mines.
    NoMineCount,
    /// The rows make no board, or too large a board.
    Size(SizeError),
    /// A row is not `width` symbols long, or has a symbol that is no cell. Rows are counted from 1.
    BadRow { row: usize, width: usize },
    /// There are more mines than cells.
    TooManyMines(TooManyMines),
}

impl Sketch {
    /// A beginner's board with every cell covered.
    pub fn blank() -> Self {
        let cells = Grid::filled(Level::BEGINNER.size(), Visible::Covered);
        Self::of(cells, Level::BEGINNER.mines())
    }

    /// The position with these cells. If `mines` is more than the number of cells, it is lowered.
    pub fn of(cells: Grid<Visible>, mines: usize) -> Self {
        let mines = mines.min(cells.size().area());
        Position::new(cells, mines).expect("there are no more mines than cells").into()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position in one of its eight rotations and mirror images. The three lowest bits of
    /// `orientation` choose which, and 0 leaves the position as it is.
    pub fn turned(&self, orientation: usize) -> Self {
        let reverses_rows = orientation & 1 != 0;
        let reverses_columns = orientation & 2 != 0;
        let transposes = orientation & 4 != 0;

        let size = self.position.size();
        let turned_size = if transposes { size.transposed() } else { size };
        let cells = Grid::from_fn(turned_size, |pos| {
            let mut source = if transposes { Pos::new(pos.col, pos.row) } else { pos };
            if reverses_rows {
                source.row = size.height() - 1 - source.row;
            }
            if reverses_columns {
                source.col = size.width() - 1 - source.col;
            }
            self.position.cells()[source]
        });
        Self::of(cells, self.position.mines())
    }

    /// The number of mines, less the flags and the uncovered mines. It is negative if there are
    /// too many flags.
    pub fn mines_left(&self) -> isize {
        let cells = self.position.cells().values();
        let found = cells.filter(|cell| matches!(cell, Visible::Flag | Visible::Mine)).count();
        self.position.mines() as isize - found as isize
    }
}

impl From<Position> for Sketch {
    fn from(position: Position) -> Self {
        Self { position }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.position.to_string().trim_end().replace('\n', "/");
        write!(f, "{}/{rows}", self.position.mines())
    }
}

impl FromStr for Sketch {
    type Err = SketchError;

    fn from_str(text: &str) -> Result<Self, SketchError> {
        let mut parts = text.split('/');
        let mines = parts.next().and_then(|mines| mines.parse().ok());
        let mines = mines.ok_or(SketchError::NoMineCount)?;

        let lines: Vec<&str> = parts.collect();
        let width = lines.first().map_or(0, |line| line.len());
        let size = Size::new(width, lines.len()).map_err(SketchError::Size)?;

        let mut rows = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let cells: Option<Vec<Visible>> = line.bytes().map(read_cell).collect();
            match cells {
                Some(cells) if cells.len() == width => rows.push(cells),
                _ => return Err(SketchError::BadRow { row: index + 1, width }),
            }
        }
        let cells = Grid::from_fn(size, |pos| rows[pos.row][pos.col]);
        Position::new(cells, mines).map(Self::from).map_err(SketchError::TooManyMines)
    }
}

fn read_cell(symbol: u8) -> Option<Visible> {
    match symbol {
        b'O' => Some(Visible::Covered),
        b'F' => Some(Visible::Flag),
        b'*' => Some(Visible::Mine),
        digit => Count::new(digit.checked_sub(b'0')?).map(Visible::Number),
    }
}

impl Serialize for Sketch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

// Serde's `try_from` needs an error with `Display`, and a `SketchError` has no words.
impl<'de> Deserialize<'de> for Sketch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| D::Error::invalid_value(Unexpected::Str(&text), &"MINES/ROW/ROW"))
    }
}
