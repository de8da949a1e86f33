//! The text that a [`Board`] displays, with or without its frame.

use std::str::FromStr;

use parlor_core::Size;
use parlor_core::text::{TextError, lines};

use super::sheet::Sheet;
use crate::{Board, Cell, Position};

/// Reads what `Display` writes. The frame is optional, `0` is a zero too, and case is ignored.
/// Every number must agree with the mines around it.
impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        read_sheet(text)?.into_board()
    }
}

/// Reads board text as its player would see it. A text that shows mines gives their number; one
/// that shows none needs `mines`.
///
/// ```
/// use parlor_mines::formats::read_position;
///
/// assert_eq!(read_position("1+O", None)?, read_position("1OO", Some(1))?);
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The text is not a board, a number contradicts its neighbours, or `mines` is missing or disagrees
/// with the text.
pub fn read_position(text: &str, mines: Option<usize>) -> Result<Position, TextError> {
    let sheet = read_sheet(text)?;
    match (sheet.mines(), mines) {
        (0, Some(mines)) => sheet.into_position(mines),
        (0, None) => Err(TextError::new("it shows no mines, so their number must be given")),
        (shown, Some(mines)) if shown != mines => Err(miscount(shown, mines)),
        _ => Ok(Position::from(&sheet.into_board()?)),
    }
}

pub(super) fn miscount(found: usize, given: usize) -> TextError {
    TextError::new(format!("its mine count is {found}, not the {given} given"))
}

fn read_sheet(text: &str) -> Result<Sheet, TextError> {
    let first = lines(text).map(|(_, line)| line.trim()).find(|line| !line.is_empty());
    if first.is_some_and(|line| line.starts_with(['-', '|'])) {
        Sheet::read(&framed_rows(text)?, cell_of, "")
    } else {
        let advice = " (if spaces were added or lost, write each zero as 0, or use the frame)";
        Sheet::read(&bare_rows(text), cell_of, advice)
    }
}

fn cell_of(symbol: char) -> Result<Cell, &'static str> {
    Cell::from_symbol(if symbol == '0' { ' ' } else { symbol.to_ascii_uppercase() })
        .ok_or("O, +, F, M, *, a space or 0-8")
}

/// The rows of a text with no frame, where a space can be a cell or a slip.
fn bare_rows(text: &str) -> Vec<(usize, &str)> {
    // Whoever writes zeros as 0 means nothing by the spaces at the ends of lines.
    let stray_spaces =
        text.contains('0') && !lines(text).any(|(_, line)| line.trim().contains(' '));
    let tidy = |line| if stray_spaces && !is_blank(line) { str::trim(line) } else { line };
    let rows = lines(text).map(|(number, line)| (number, tidy(line)));
    let width = rows.clone().find(|(_, line)| !is_blank(line)).map(|(_, line)| line.len());
    // A line of spaces is a row of zeros only if it is as wide as the board.
    let is_row = |line: &str| {
        !line.is_empty() && (!is_blank(line) || width.is_none_or(|width| line.len() == width))
    };
    let last = rows.clone().filter(|(_, line)| is_row(line)).last().map_or(0, |(number, _)| number);
    rows.take(last).skip_while(|(_, line)| !is_row(line)).take(Size::MAX_SIDE + 1).collect()
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// What stands between the bars. Space outside the frame means nothing.
fn framed_rows(text: &str) -> Result<Vec<(usize, &str)>, TextError> {
    let is_border = |line: &str| line.chars().all(|symbol| symbol == '-');
    let mut lines = lines(text)
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty())
        .peekable();
    let has_top = lines.next_if(|(_, line)| is_border(line)).is_some();
    let mut rows = Vec::new();
    while let Some((number, line)) = lines.next_if(|(_, line)| !is_border(line)) {
        let inside = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let unframed = || TextError::at(number, "a row in a frame starts and ends with '|'");
        rows.push((number, inside.ok_or_else(unframed)?));
        if rows.len() > Size::MAX_SIDE {
            return Ok(rows);
        }
    }
    match (lines.next(), lines.next(), rows.last()) {
        (None, _, Some(&(last, _))) if has_top => {
            Err(TextError::at(last, "the frame has no bottom edge, so the board may be cut short"))
        }
        (_, Some((extra, _)), _) => Err(TextError::at(extra, "there is more text below the frame")),
        _ => Ok(rows),
    }
}
