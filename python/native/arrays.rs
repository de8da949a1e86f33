//! Boards as NumPy has them.

use anyhow::{Result, bail};
use numpy::{Element, PyArray1, PyArray2, PyArray3, PyArrayMethods};
use parlor_core::{Grid, Pos, Size};
use parlor_mines::{Count, Position, Visible};
use pyo3::prelude::*;

pub const COVERED: i8 = -1;

/// A row and a column.
pub type Cell = (usize, usize);

pub fn cell(Pos { row, col }: Pos) -> Cell {
    (row, col)
}

/// The cell that an action names.
pub fn place(action: usize, size: Size) -> Pos {
    Pos::new(action / size.width(), action % size.width())
}

pub fn code(cell: &Visible) -> i8 {
    if let Visible::Number(count) = cell { count.get() as i8 } else { COVERED }
}

pub fn position(codes: &[i8], size: Size, mines: usize) -> Result<Position> {
    let is_wrong = |code: &i8| !(COVERED..=8).contains(code);
    // Without an early end, this is a few vector instructions.
    if codes.iter().fold(false, |any, code| any | is_wrong(code)) {
        let at = codes.iter().position(is_wrong).unwrap_or_default();
        let Pos { row, col } = place(at, size);
        bail!(
            "row {row}, column {col}: {} is not a cell (expected -1 for covered, or 0 to 8)",
            codes[at]
        );
    }
    let mut cells = Grid::filled(size, Visible::Covered);
    for (cells, codes) in cells.rows_mut().zip(codes.chunks(size.width())) {
        for (cell, &code) in cells.iter_mut().zip(codes) {
            *cell = Count::new(code as u8).map_or(Visible::Covered, Visible::Number);
        }
    }
    Ok(Position::new(cells, mines)?)
}

/// Writes the chances of a mine, with NaN where a cell is uncovered.
pub fn write_odds(odds: &Grid<Option<f64>>, into: &mut [f64]) {
    into.iter_mut()
        .zip(odds.values())
        .for_each(|(cell, chance)| *cell = chance.unwrap_or(f64::NAN));
}

pub fn board<T: Element>(
    py: Python<'_>,
    size: Size,
    cells: impl Iterator<Item = T>,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    PyArray1::from_iter(py, cells).reshape([size.height(), size.width()])
}

pub fn boards<T: Element>(
    py: Python<'_>,
    size: Size,
    cells: Vec<T>,
) -> PyResult<Bound<'_, PyArray3<T>>> {
    let count = cells.len() / size.area();
    PyArray1::from_vec(py, cells).reshape([count, size.height(), size.width()])
}
