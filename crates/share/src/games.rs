//! From sessions to the text of a link, and back.

use parlor_mines::replay::{Encoding, Name};
use parlor_session::{Event, InvalidLog, LogEntry, Session};

use crate::column::{Column, Reader};
use crate::setup::{put_setup, take_setup};
use crate::{ReadError, WriteError, envelope, log};

/// A text of this length leaves 100 characters for the site's address in a message of 2,000, which
/// is the most that some chat programs allow.
pub const SHORT_TEXT: usize = 1900;

/// The most cells that a shared game's moves may change. Long slides to and fro shrink to almost
/// nothing in a link, yet each takes memory when it is played. The largest board has 65,025 cells.
const MOST_CELLS_CHANGED: usize = 300_000;

/// A finished game, and who played it.
#[derive(Clone, Debug)]
pub struct NamedGame {
    /// One short line that is safe to print. It is empty if the player gave no name.
    pub name: String,
    pub session: Session,
}

/// What a link holds. Each game has passed [`Session::verify`], and has a result.
#[derive(Clone, Debug)]
pub struct Shared {
    /// The text that was read, without whatever was added to it on its way.
    pub text: String,
    pub first: NamedGame,
    /// The game that raced the first, if the link holds a race.
    pub second: Option<NamedGame>,
}

/// The text that holds the game that `name` played. The pointer's trail is left out if it would
/// make the text longer than [`SHORT_TEXT`].
pub fn write(name: &str, session: &Session) -> Result<String, WriteError> {
    write_games(&[(name, session)])
}

/// As [`write()`], for the two games of a race.
pub fn write_pair(first: (&str, &Session), second: (&str, &Session)) -> Result<String, WriteError> {
    write_games(&[first, second])
}

/// The games in `text`, which may have been wrapped or escaped, and may have other words after it.
pub fn read(text: &str) -> Result<Shared, ReadError> {
    let envelope::Opened { text, bytes } = envelope::open(text)?;
    let mut reader = Reader::new(&bytes);
    let has_second = match reader.take::<u8>()? {
        1 => false,
        2 => true,
        _ => return Err(ReadError::Newer),
    };
    let first = take_game(&mut reader)?;
    let second = has_second.then(|| take_game(&mut reader)).transpose()?;
    reader.finish()?;
    Ok(Shared { text, first, second })
}

/// `name` as a link holds it: one line of at most 64 characters, all safe to print.
pub fn tidy_name(name: &str) -> String {
    Name::from_text(name).shown(Encoding::default())
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Kept,
    LeftOut,
}

fn write_games(games: &[(&str, &Session)]) -> Result<String, WriteError> {
    let text = match seal_games(games, Pointer::Kept) {
        Ok(text) if text.len() <= SHORT_TEXT => text,
        _ => seal_games(games, Pointer::LeftOut)?,
    };
    if games.iter().any(|(_, session)| changes_too_many_cells(session)) {
        return Err(WriteError::TooLong);
    }
    Ok(text)
}

/// Whether [`read`] would refuse `session` for the cells that its moves change.
fn changes_too_many_cells(session: &Session) -> bool {
    let (setup, log) = (session.setup().clone(), session.log().to_vec());
    let verified = Session::verify_within(setup, log, MOST_CELLS_CHANGED);
    matches!(verified, Err(InvalidLog::TooManyCellsChanged { .. }))
}

fn seal_games(games: &[(&str, &Session)], pointer: Pointer) -> Result<String, WriteError> {
    let mut parts = vec![vec![games.len() as u8]];
    for &(name, session) in games {
        let mut heading = Column::default();
        heading.put(tidy_name(name).as_str());
        put_setup(&mut heading, session.setup())?;
        if session.result().is_none() {
            return Err(WriteError::NotOver);
        }
        let is_shared = |entry: &&LogEntry| match entry.event {
            Event::Pointer(_) => pointer == Pointer::Kept,
            // A rival is a game of its own, which a link holds beside this game or not at all.
            Event::Rival(_) => false,
            _ => true,
        };
        let entries: Vec<_> = session.log().iter().filter(is_shared).collect();
        parts.push(heading.finish());
        parts.extend(log::columns_of(&entries)?.map(Column::finish));
    }
    envelope::seal(&parts)
}

fn take_game(reader: &mut Reader) -> Result<NamedGame, ReadError> {
    let mut heading = reader.take_column()?;
    let name = tidy_name(heading.take()?);
    let setup = take_setup(&mut heading)?;
    heading.finish()?;
    let log = log::take_log(reader)?;
    let session = Session::verify_within(setup, log, MOST_CELLS_CHANGED).map_err(ReadError::Log)?;
    if session.result().is_none() {
        return Err(ReadError::NotOver);
    }
    Ok(NamedGame { name, session })
}
