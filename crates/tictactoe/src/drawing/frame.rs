//! A board in a frame with no bars between its cells, where an empty cell is one more space.

use parlor_core::paste::Line;
use parlor_core::text::TextError;

use super::cells::{Mark, MarkedRow, read_mark};
use super::grid::Grid;
use super::{SPACE_ADVICE, too_many_cells};
use crate::Position;

/// The most characters from one cell to the next.
const WIDEST_STEP: usize = 4;

/// The rows of `grid`, or `None` if it is not a frame with only stones and spaces inside. A space
/// is an empty cell if it stands in a column of cells, and otherwise a gap.
///
/// # Errors
/// The stones do not stand in the columns of a square board.
pub(super) fn read(grid: &Grid) -> Option<Result<Vec<MarkedRow>, TextError>> {
    let inside = |(number, line): Line| {
        let inside = line.trim().strip_prefix('|')?.strip_suffix('|')?;
        inside.chars().all(|sign| "XxOo ".contains(sign)).then(|| (number, inside.to_owned()))
    };
    let row_of = |band: &Vec<Line>| {
        let mut lines: Vec<_> = band.iter().copied().map(inside).collect::<Option<_>>()?;
        // Of a tall row's lines, only one may have stones.
        lines.sort_by_key(|line| line.1.trim().is_empty());
        lines.iter().skip(1).all(|line| line.1.trim().is_empty()).then(|| lines.swap_remove(0))
    };
    let rows: Vec<_> = grid.bands.iter().map(row_of).collect::<Option<_>>()?;
    let has_spaces = rows.iter().any(|row| row.1.contains(' '));
    (grid.is_framed && has_spaces).then(|| read_columns(&rows))
}

fn read_columns(rows: &[(usize, String)]) -> Result<Vec<MarkedRow>, TextError> {
    let (first_line, length, side) = (rows[0].0, rows[0].1.len(), rows.len());
    if side > Position::MAX_CELLS.isqrt() {
        return Err(TextError::at(first_line, too_many_cells()));
    }
    let columns_by = |step: usize| {
        let margins = length.checked_sub((side - 1) * step + 1)?;
        let columns = Vec::from_iter((margins / 2..).step_by(step).take(side));
        let fits = |(_, row): &(usize, String)| {
            row.len() == length
                && row.char_indices().all(|(at, sign)| sign == ' ' || columns.contains(&at))
        };
        (matches!(margins, 0 | 2) && rows.iter().all(fits)).then_some(columns)
    };
    let columns = (1..=WIDEST_STEP).find_map(columns_by);
    let columns = columns.ok_or_else(|| TextError::at(first_line, SPACE_ADVICE))?;
    let marks = |row: &str| {
        let signs = columns.iter().map(|&at| char::from(row.as_bytes()[at]));
        signs.map(|sign| read_mark(sign).unwrap_or(Mark::Empty)).collect()
    };
    Ok(rows.iter().map(|(number, row)| (*number, marks(row))).collect())
}
