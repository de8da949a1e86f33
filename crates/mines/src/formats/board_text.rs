//! The text that a [`Board`] displays, and the other signs that people write a position in.

use std::str::FromStr;

use parlor_core::paste::{self, Pasted};
use parlor_core::text::{TextError, lines};

use super::rows::{Row, readings};
use super::sheet::Sheet;
use crate::solver::Knowledge;
use crate::{Board, Cell, Position};

const SPACE_ADVICE: &str =
    " (if spaces were added or lost, write each zero as 0, or use the frame)";
/// What people write for a covered cell, where Parlor's files have `O`.
const COVERED: [char; 6] = ['#', '?', 'x', 'X', 'h', 'H'];

/// Reads what `Display` writes, with any text around it. The frame is optional, `0` is a zero too,
/// and case is ignored. Every number must agree with the mines around it.
impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let pasted = paste::board(text, is_prose)?;
        // Text in other people's signs is a position, which does not show all its mines.
        let signs = match Signs::of(&pasted)? {
            signs if pasted.columns.is_some() || signs == Signs::DotCovers => signs,
            _ => Signs::Own,
        };
        read(
            &pasted,
            signs,
            |_| true,
            |sheet| match printed_mines(text, &sheet) {
                Some(mines) if mines != sheet.mines() => Err(TextError::new(
                    "it does not show its mines, so it can be analysed and not played",
                )),
                _ => sheet.into_board(),
            },
        )
    }
}

/// Reads board text as its player would see it, in any of the ways that people paste a position.
/// A text that shows mines gives their number, as does a game that Parlor printed. Any other needs
/// `mines`.
///
/// ```
/// use parlor_mines::formats::read_position;
///
/// assert_eq!(read_position("1+O", None)?, read_position("> 1 # #", Some(1))?);
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The text is not a board or could mean two, a number contradicts its neighbours, or `mines` is
/// missing or disagrees with the text.
pub fn read_position(text: &str, mines: Option<usize>) -> Result<Position, TextError> {
    let pasted = paste::board(text, is_prose)?;
    let signs = Signs::of(&pasted)?;
    read(&pasted, signs, has_no_plain_clash, |sheet| {
        let printed = printed_mines(text, &sheet).filter(|_| pasted.columns.is_some());
        match (sheet.mines(), printed.or(mines)) {
            (_, Some(found)) if let Some(given) = mines.filter(|&given| given != found) => {
                Err(miscount(found, given))
            }
            (0, Some(mines)) => sheet.into_position(mines),
            (0, None) => Err(TextError::new("it shows no mines, so their number must be given")),
            // In other people's signs, `*` marks only the mines that were found.
            (shown, Some(mines)) if shown < mines && signs != Signs::Own => {
                sheet.into_position(mines)
            }
            (shown, Some(mines)) if shown != mines => Err(miscount(shown, mines)),
            _ => Ok(Position::from(&sheet.into_board()?)),
        }
    })
}

/// Whether its numbers hold when each is followed to what it decides alone.
fn has_no_plain_clash(position: &Position) -> bool {
    let mut known = Knowledge::default();
    known.load(position);
    known.settle_single_clues().is_ok()
}

pub(super) fn miscount(found: usize, given: usize) -> TextError {
    TextError::new(format!("its mine count is {found}, not the {given} given"))
}

pub(super) fn is_prose(line: &str) -> bool {
    paste::has_words(line, "ofmhx") || super::link::is_link(line)
}

/// What `finish` makes of the one reading of the rows that holds up.
fn read<T>(
    pasted: &Pasted,
    signs: Signs,
    is_possible: fn(&T) -> bool,
    finish: impl Fn(Sheet) -> Result<T, TextError>,
) -> Result<T, TextError> {
    let sheet = |rows: &[Row], advice| {
        let rows = Vec::from_iter(rows.iter().map(|(line, row)| (*line, row.as_str())));
        Sheet::read(&rows, |symbol| signs.cell_of(symbol), advice)
    };
    let has_zeros = pasted
        .rows()
        .any(|(_, row)| row.contains('0') || signs != Signs::DotCovers && row.contains('.'));
    let found = readings(pasted, has_zeros)?;
    let advice = if found.is_settled { "" } else { SPACE_ADVICE };
    let literal = sheet(&found.literal, advice).and_then(&finish);
    let Some(tidied) = found.tidied else { return literal };
    match (literal, sheet(&tidied, advice).and_then(&finish)) {
        (Ok(literal), Ok(tidied)) if !is_possible(&literal) && is_possible(&tidied) => Ok(tidied),
        (Ok(_), Ok(_)) if !found.is_settled => Err(TextError::at(
            tidied[0].0,
            "its spaces may be zeros or only gaps (write each zero as 0, or use the frame)",
        )),
        (Ok(read), _) | (_, Ok(read)) => Ok(read),
        (_, Err(fault)) => Err(fault),
    }
}

/// The number of mines of a game that was printed with its status.
fn printed_mines(text: &str, sheet: &Sheet) -> Option<usize> {
    let left = lines(text).find_map(|(_, line)| line.split_once("Mines left: "))?.1;
    sheet.flags().checked_add_signed(left.split_whitespace().next()?.parse().ok()?)
}

#[derive(Clone, Copy, PartialEq)]
enum Signs {
    /// Those of [`Cell::symbol`], where a dot is a zero.
    Own,
    DotCovers,
    /// One of [`COVERED`] covers, and a dot is a zero.
    Other,
    /// A game as Parlor prints it once it is over, when `F` is on a mine and `x` is a wrong flag.
    Ended,
}

impl Signs {
    fn of(pasted: &Pasted) -> Result<Self, TextError> {
        let first_with =
            |signs: &[char]| pasted.rows().find(|row| row.1.contains(signs)).map(|row| row.0);
        let has_covered = first_with(&COVERED).is_some();
        Ok(match (first_with(&['.']), has_covered || first_with(&['O', 'o']).is_some()) {
            _ if pasted.columns.is_some() && first_with(&['@']).is_some() => Self::Ended,
            // The map of odds has numbers such as 20, and may cover no cell.
            _ if pasted.columns.is_some()
                && pasted.rows().all(|row| {
                    !row.1.split_whitespace().any(|cell| cell == "0" || cell == "O")
                }) =>
            {
                Self::Other
            }
            (Some(line), true) if first_with(&['0']).is_some() => {
                let cause =
                    "'.' may be a zero or a covered cell, since the board has other signs for both";
                return Err(TextError::at(line, cause));
            }
            (Some(_), false) => Self::DotCovers,
            _ if has_covered => Self::Other,
            _ => Self::Own,
        })
    }

    fn cell_of(self, symbol: char) -> Result<Cell, &'static str> {
        let own = match (self, symbol.to_ascii_uppercase()) {
            (Self::DotCovers, '.') => 'O',
            (_, '0' | '.') => ' ',
            (Self::Ended, 'F') => 'M',
            (Self::Ended, 'X') => 'F',
            (Self::Ended, '@') => '*',
            (Self::Own, same) => same,
            (_, '*') => '+',
            (_, sign) if COVERED.contains(&sign) => 'O',
            (_, same) => same,
        };
        Cell::from_symbol(own).ok_or("O, +, F, M, *, a space or 0-8")
    }
}
