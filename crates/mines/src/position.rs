use std::fmt;

use parlor_core::{Grid, Pos, Size};

use crate::{Board, Cell, Count, Level, TooManyMines};

/// What a player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Visible {
    /// Covered.
    Covered,
    /// Covered and flagged. A flag is an opinion: no solver trusts it.
    Flag,
    /// Uncovered, with this many mines around it.
    Number(Count),
    /// A mine that was uncovered.
    Mine,
}

impl Visible {
    /// Whether the cell is covered, with or without a flag.
    pub const fn is_covered(self) -> bool {
        matches!(self, Self::Covered | Self::Flag)
    }
}

impl From<Cell> for Visible {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Covered | Cell::Mine => Self::Covered,
            Cell::Flag | Cell::FlaggedMine => Self::Flag,
            Cell::UncoveredMine => Self::Mine,
            Cell::Adjacent(count) => Self::Number(count),
        }
    }
}

/// What a player may see of a game: the cells, and how many mines there are. It holds no hidden
/// mine, so whatever is given only this cannot cheat.
///
/// ```
/// use parlor_mines::{Board, Position};
///
/// let board: Board = "1+\nOO".parse()?;
/// assert_eq!(Position::from(&board).to_string(), "1O\nOO\n");
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    cells: Grid<Visible>,
    mines: usize,
}

impl Position {
    /// The position with these cells and `mines` mines in all. Its numbers may still contradict
    /// each other: it takes a solver to tell.
    ///
    /// # Errors
    /// There are more mines than cells.
    pub fn new(cells: Grid<Visible>, mines: usize) -> Result<Self, TooManyMines> {
        Level::new(cells.size(), mines).map(|_| Self { cells, mines })
    }

    /// What can be seen of `board` when it has, or is going to have, the mines of `level`.
    pub(crate) fn of(board: &Board, level: Level) -> Self {
        Self { cells: board.cells().map(|&cell| cell.into()), mines: level.mines() }
    }

    pub(crate) fn covered(level: Level) -> Self {
        Self { cells: Grid::filled(level.size(), Visible::Covered), mines: level.mines() }
    }

    /// Shows `count` at `pos`, and says whether the cell was covered.
    #[inline]
    pub(crate) fn uncover(&mut self, pos: Pos, count: Count) -> bool {
        std::mem::replace(&mut self.cells[pos], Visible::Number(count)).is_covered()
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The number of mines on the whole board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The size and the number of mines.
    pub fn level(&self) -> Level {
        Level::counted(self.size(), self.mines)
    }

    /// All the cells.
    pub fn cells(&self) -> &Grid<Visible> {
        &self.cells
    }

    /// The cell at `pos`, or `None` off the board.
    pub fn cell(&self, pos: Pos) -> Option<Visible> {
        self.cells.get(pos).copied()
    }
}

impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        Self::of(board, board.layout().level())
    }
}

/// A line a row: `O` covered, `F` flagged, `*` an uncovered mine, and digits, 0 included.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell: &Visible| match cell {
            Visible::Covered => 'O',
            Visible::Flag => 'F',
            Visible::Mine => '*',
            Visible::Number(count) => count.digit(),
        };
        self.cells
            .rows()
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row.iter().map(symbol))))
    }
}
