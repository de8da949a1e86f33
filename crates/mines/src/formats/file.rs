//! Tells the kinds of file apart.

use parlor_core::text::{TextError, decode, lines};

use super::board_text::miscount;
use super::{GameId, mbf, mine, read_position};
use crate::{Board, Position, Rules};

/// A kind of file that holds a board.
///
/// ```
/// use parlor_mines::Board;
/// use parlor_mines::formats::Format;
///
/// let board: Board = "1+O".parse()?;
/// assert_eq!(Format::from_extension("MINE"), Some(Format::Mine));
/// assert_eq!(Format::Mine.write(&board), b"3x1x1\n1?H\n");
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The text that a [`Board`] displays.
    #[default]
    Text,
    /// JSMinesweeper's `.mine`. It has no way to write a wrong flag or an uncovered mine, so those
    /// cells are written as covered.
    Mine,
    /// Minesweeper Arbiter's `.mbf` or `.abf`, which holds only the mines.
    Mbf,
}

impl Format {
    /// The format that a file name's extension, in either case, stands for.
    /// Board text has none of its own.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.trim_start_matches('.').to_ascii_lowercase().as_str() {
            "mine" => Some(Self::Mine),
            "mbf" | "abf" => Some(Self::Mbf),
            _ => None,
        }
    }

    /// The bytes of a file that holds `board`, mines included.
    pub fn write(self, board: &Board) -> Vec<u8> {
        match self {
            Self::Text => board.to_string().into_bytes(),
            Self::Mine => mine::write(board).into_bytes(),
            Self::Mbf => mbf::write(&board.layout()),
        }
    }
}

/// Reads a whole board from the bytes of a file. With no `format`, the content tells which it is,
/// and may also be a [`GameId`], whose start is then uncovered.
///
/// ```
/// use parlor_mines::formats::load_board;
///
/// assert_eq!(load_board(&[3, 1, 0, 1, 2, 0], None)?, "OO+".parse()?);
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The file is damaged, a number disagrees with the mines around it, or a `.mine` file does not
/// show all its mines.
pub fn load_board(bytes: &[u8], format: Option<Format>) -> Result<Board, TextError> {
    match Content::of(bytes, format)? {
        Content::Text(text) => text.parse(),
        Content::Mine(text) => mine::read_board(&text),
        Content::Whole(board) => Ok(board),
    }
}

/// Reads what the player would see of any file that [`load_board`] takes, or of one that hides its
/// mines. Only board text that shows none needs their number in `mines`.
///
/// ```
/// use parlor_mines::formats::load_position;
///
/// assert_eq!(load_position(b"3x1x1\n1HH", None, None)?, load_position(b"1OO", None, Some(1))?);
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The file is damaged, a number contradicts its neighbours, or `mines` is missing or disagrees
/// with the file.
pub fn load_position(
    bytes: &[u8],
    format: Option<Format>,
    mines: Option<usize>,
) -> Result<Position, TextError> {
    let position = match Content::of(bytes, format)? {
        Content::Text(text) => read_position(&text, mines)?,
        Content::Mine(text) => mine::read_position(&text)?,
        Content::Whole(board) => Position::from(&board),
    };
    match mines {
        Some(given) if given != position.mines() => Err(miscount(position.mines(), given)),
        _ => Ok(position),
    }
}

enum Content {
    Text(String),
    Mine(String),
    Whole(Board),
}

impl Content {
    fn of(bytes: &[u8], format: Option<Format>) -> Result<Self, TextError> {
        match format {
            Some(Format::Text) => decode(bytes).map(Self::Text),
            Some(Format::Mine) => decode(bytes).map(Self::Mine),
            Some(Format::Mbf) => Ok(Self::Whole(Board::from(&mbf::read(bytes)?))),
            None => Self::recognise(bytes),
        }
    }

    fn recognise(bytes: &[u8]) -> Result<Self, TextError> {
        // MBF goes first, as it can begin like UTF-16. A board in text never passes for it: that
        // takes thousands of pairs of bytes with no two alike.
        let text = match (Self::of(bytes, Some(Format::Mbf)), decode(bytes)) {
            (Ok(content), _) => return Ok(content),
            (_, Ok(text)) => text,
            (Err(as_mbf), Err(as_text)) => {
                return Err(TextError::new(format!("{as_text}; nor is it MBF: {as_mbf}")));
            }
        };
        let first =
            lines(&text).map(|(at, line)| (at, line.trim())).find(|(_, line)| !line.is_empty());
        Ok(match first.filter(|(_, line)| starts_with_size(line)) {
            Some((number, line)) if line.contains(':') => {
                let id =
                    text.parse::<GameId>().map_err(|fault| TextError::at(number, fault.cause()))?;
                Self::Whole(id.game(Rules::Modern).board().clone())
            }
            Some(_) => Self::Mine(text),
            None => Self::Text(text),
        })
    }
}

fn starts_with_size(line: &str) -> bool {
    line.split_once(['x', 'X']).is_some_and(|(width, rest)| {
        width.trim().parse::<u64>().is_ok()
            && rest.trim().starts_with(|symbol: char| symbol.is_ascii_digit())
    })
}
