//! The rows of a board, however it was typed, drawn or printed.

mod cells;
mod frame;
mod grid;
mod list;
mod numbers;

use parlor_core::paste::{self, KEYCAP, Line, List, Pasted, SQUARES};
use parlor_core::text::TextError;

use self::cells::MarkedRow;
use self::grid::Grid;
use crate::{Position, Side};

type Row = Vec<Option<Side>>;

const SPACE_ADVICE: &str =
    "a space may be an empty cell or only a gap (write '.' for an empty cell)";
const CROSSES: &str = "❌✖✕✗✘×❎🇽";
const CIRCLES: &str = "⭕◯○〇🅾🇴";

pub(crate) fn read_rows(text: &str) -> Result<Vec<Row>, TextError> {
    let text = paste::plain(text);
    match List::find(&text, has_words)? {
        Some(found) => list::read(found),
        None => read_drawing(&paste::without_spoilers(&text, |sign| sign).unwrap_or(text)),
    }
}

fn has_words(line: &str) -> bool {
    paste::has_words(line, "xo")
}

fn read_drawing(text: &str) -> Result<Vec<Row>, TextError> {
    let text = with_single_bars(without_emoji(text)?);
    let is_coordinates = |line: &str| line.starts_with('[') && line.contains(',');
    let pasted = paste::board(&text, |line| has_words(line) || is_coordinates(line))?;
    check_spacing(pasted.rows())?;
    let grid = Grid::of(&pasted)?;
    let rows = frame::read(&grid).unwrap_or_else(|| read_bands(&grid, &pasted))?;
    numbers::without_numbers(&rows)
}

fn read_bands(grid: &Grid, pasted: &Pasted) -> Result<Vec<MarkedRow>, TextError> {
    let is_blank = |sign: char| sign.is_ascii_digit() || ".-_|,[".contains(sign);
    let has_blanks = grid.bands.iter().flatten().any(|line| line.1.contains(is_blank));
    let has_spaces = pasted.lines.iter().any(|line| line.1.contains(' '));
    let is_doubtful = has_spaces && !has_blanks;

    let mut rows: Vec<MarkedRow> = Vec::new();
    for band in &grid.bands {
        let (number, row) = (band[0].0, cells::read_band(band, grid)?);
        let fault = |cause: String| Err(TextError::at(number, cause));
        let cells = row.len();
        let width = pasted.columns.or(rows.first().map(|first| first.1.len())).unwrap_or(cells);
        if cells != width {
            let advice = if is_doubtful { format!(", and {SPACE_ADVICE}") } else { String::new() };
            return fault(format!("this row is {cells} wide, but the board is {width}{advice}"));
        }
        if cells * (rows.len() + 1) > Position::MAX_CELLS {
            return fault(too_many_cells());
        }
        rows.push((number, row));
    }
    let Some((first_line, first)) = rows.first() else { return Ok(Vec::new()) };
    // With its spaces left out, only a full square board is likely to be what was meant.
    if is_doubtful && (first.len() != rows.len() || rows.len() < 3) {
        return Err(TextError::at(*first_line, SPACE_ADVICE));
    }
    if first.len() != rows.len() && pasted.columns.is_none() {
        grid.check_oblong(first.len())?;
    }
    Ok(rows)
}

fn too_many_cells() -> String {
    format!("a position can have at most {} cells", Position::MAX_CELLS)
}

/// Squares of two colours may be the two sides' stones, so only one kind is taken for empty cells.
fn without_emoji(text: &str) -> Result<String, TextError> {
    let mut first_square = None;
    let mut plain = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        let is_row = !has_words(line);
        for sign in line.chars().filter(|&sign| sign != KEYCAP) {
            let is_square = is_row && SQUARES.contains(sign);
            if is_square && *first_square.get_or_insert(sign) != sign {
                let cause = format!("'{sign}' is a second kind of square (write X, O and '.')");
                return Err(TextError::at(number, cause));
            }
            plain.push(match sign {
                _ if is_square || sign == '➖' => '.',
                _ if CROSSES.contains(sign) => 'X',
                _ if CIRCLES.contains(sign) => 'O',
                _ => sign,
            });
        }
        plain.push('\n');
    }
    Ok(plain)
}

/// `X || O || X` has thick bars, if every line has them. Elsewhere `||` is an empty cell.
fn with_single_bars(text: String) -> String {
    let is_thick = |line: &str| {
        let doubled = line.matches("||").count();
        doubled > 1 && line.matches('|').count() == 2 * doubled && !line.contains("|||")
    };
    let all_are_thick = text.lines().filter(|line| line.contains('|')).all(is_thick);
    if all_are_thick && text.contains(" || ") { text.replace("||", "|") } else { text }
}

/// Double spacing is harmless, but a lone gap may be a second board or a row of blanks.
fn check_spacing<'a>(rows: impl Iterator<Item = Line<'a>>) -> Result<(), TextError> {
    let numbers = Vec::from_iter(rows.map(|row| row.0));
    match numbers.array_windows().find(|[first, second, third]| second - first != third - second) {
        Some(&[.., line]) => {
            Err(TextError::at(line, format!("a blank line splits the board, and {SPACE_ADVICE}")))
        }
        None => Ok(()),
    }
}
