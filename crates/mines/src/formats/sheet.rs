//! The cells of a text, whatever its format, with the lines that they came from.

use parlor_core::text::TextError;
use parlor_core::{Grid, Pos, Size};

use crate::{Board, Cell, Position, Visible};

pub(super) struct Sheet {
    cells: Grid<Cell>,
    lines: Vec<usize>,
    advice: &'static str,
}

impl Sheet {
    /// Reads numbered `rows` of equal length. `cell_of` gives a character's cell, or what was
    /// expected in its place; `advice` follows a complaint that a stray space could cause.
    pub(super) fn read(
        rows: &[(usize, &str)],
        cell_of: impl Fn(char) -> Result<Cell, &'static str>,
        advice: &'static str,
    ) -> Result<Self, TextError> {
        let Some(&(first_line, first)) = rows.first() else {
            return Err(TextError::new("there is no board in it"));
        };
        let width = first.chars().count();
        let size = Size::new(width, rows.len()).map_err(|error| {
            TextError::at(rows.get(Size::MAX_SIDE).map_or(first_line, |row| row.0), error)
        })?;
        let mut cells = Grid::filled(size, Cell::Covered);
        for (row, &(line, text)) in rows.iter().enumerate() {
            for (col, symbol) in text.chars().enumerate().take(Size::MAX_SIDE) {
                let cell = cell_of(symbol).map_err(|expected| {
                    TextError::at(line, format!("'{symbol}' is not a cell (expected {expected})"))
                })?;
                if let Some(place) = cells.get_mut(Pos::new(row, col)) {
                    *place = cell;
                }
            }
            let length = text.chars().count();
            if length != width {
                let cause = format!("this row is {length} wide and the first is {width}{advice}");
                return Err(TextError::at(line, cause));
            }
        }
        Ok(Self { cells, lines: rows.iter().map(|row| row.0).collect(), advice })
    }

    /// Reads the `rows` under a header on line `top` that gave their `size`.
    pub(super) fn read_sized(
        top: usize,
        rows: &[(usize, &str)],
        size: Size,
        cell_of: impl Fn(char) -> Result<Cell, &'static str>,
    ) -> Result<Self, TextError> {
        let (width, height) = (size.width(), size.height());
        if let Some(&(line, row)) = rows.iter().find(|(_, row)| row.chars().count() != width) {
            let cause =
                format!("this row is {} wide and the header says {width}", row.chars().count());
            return Err(TextError::at(line, cause));
        }
        if rows.len() < height {
            let cause = format!("the rows end after {} of {height}", rows.len());
            return Err(TextError::at(rows.last().map_or(top, |row| row.0), cause));
        }
        Self::read(rows, cell_of, "")
    }

    /// The same lines, with other cells of the same size.
    pub(super) fn with_cells(self, cells: Grid<Cell>) -> Self {
        Self { cells, ..self }
    }

    /// The mines that the text shows.
    pub(super) fn mines(&self) -> usize {
        self.cells.values().filter(|cell| cell.is_mine()).count()
    }

    pub(super) fn flags(&self) -> usize {
        self.cells.values().filter(|cell| cell.is_flagged()).count()
    }

    pub(super) fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// The whole board, in which every number must be right.
    pub(super) fn into_board(self) -> Result<Board, TextError> {
        self.check_numbers(|_| false)?;
        Ok(Board::from(self.cells))
    }

    /// The player's view, in which any covered cell may be one of `mines` mines.
    pub(super) fn into_position(self, mines: usize) -> Result<Position, TextError> {
        self.check_numbers(|cell| Visible::from(cell).is_covered())?;
        Position::new(self.cells.map(|&cell| cell.into()), mines).map_err(TextError::new)
    }

    /// Checks each number against its neighbours, of which those `in_doubt` may or may not be mines.
    fn check_numbers(&self, in_doubt: impl Fn(Cell) -> bool) -> Result<(), TextError> {
        for (pos, &cell) in self.cells.iter() {
            let Cell::Adjacent(count) = cell else { continue };
            let around = self.cells.size().neighbours(pos).map(|near| self.cells[near]);
            let fewest = around.clone().filter(|&near| near.is_mine() && !in_doubt(near)).count();
            let most = fewest + around.filter(|&near| in_doubt(near)).count();
            let shown = usize::from(count.get());
            if !(fewest..=most).contains(&shown) {
                let truth = match (fewest == most, shown < fewest) {
                    (true, _) => format!("{most}"),
                    (false, true) => format!("at least {fewest}"),
                    (false, false) => format!("at most {most}"),
                };
                let advice = if shown == 0 { self.advice } else { "" };
                let cause = format!(
                    "the cell at row {}, column {} says {shown}, but the mines around it are {truth}{advice}",
                    pos.row, pos.col
                );
                return Err(TextError::at(self.lines[pos.row], cause));
            }
        }
        Ok(())
    }
}
