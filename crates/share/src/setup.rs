//! A game's setup as numbers and texts. Each `put` has the `take` that reads it just below.

use parlor_core::text::printable;
use parlor_mines::Level;
use parlor_mines::replay::{Encoding, Name, Timestamp};
use parlor_session::mines::{Clicks, Imported, Source};
use parlor_session::streamline::{self, LevelFile};
use parlor_session::{DAY, LAST_DATE, Options, Seed, Setup, line};
use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};

use crate::codes::{ASSISTS, GRADES, OPPONENTS, RULES, SIDES, TECHNIQUES, TRAILS};
use crate::column::{Column, Reader};
use crate::{ReadError, WriteError};

// The games.
const MINES: u8 = 0;
const STREAMLINE: u8 = 1;
const TICTACTOE: u8 = 2;
const MASHUP: u8 = 3;

// Where a board of Mines comes from.
const RANDOM_BOARD: u8 = 0;
const NO_GUESS_BOARD: u8 = 1;
const DAILY_BOARD: u8 = 2;
const BOARD_TEXT: u8 = 3;
const GAME_ID: u8 = 4;
const AGAIN: u8 = 5;
const IMPORTED: u8 = 6;
const ROOM: u8 = 7;

// Where a level of Streamline comes from.
const CAMPAIGN_LEVEL: u8 = 0;
const LEVEL_FILE: u8 = 1;
const RANDOM_LEVEL: u8 = 2;
const DAILY_LEVEL: u8 = 3;

/// The most characters that are kept of a level's name.
const LONGEST_LEVEL_NAME: usize = 64;

pub fn put_setup(column: &mut Column, setup: &Setup) -> Result<(), WriteError> {
    column.put(setup.seed.value);
    column.put(setup.seed.round);
    column.put(setup.seed.chosen);
    match &setup.options {
        Options::Mines(options) => {
            column.put(MINES);
            column.put_code(RULES, options.rules)?;
            put_source(column, &options.source)
        }
        Options::Streamline(options) => {
            column.put(STREAMLINE);
            put_streamline(column, options)
        }
        Options::Tictactoe(round) => {
            column.put(TICTACTOE);
            put_round(column, round)
        }
        Options::Mashup(round) => {
            column.put(MASHUP);
            put_round(column, round)
        }
        Options::Deal(_) => Err(WriteError::NotAGame),
    }
}

pub fn take_setup(reader: &mut Reader) -> Result<Setup, ReadError> {
    let seed = Seed { value: reader.take()?, round: reader.take()?, chosen: reader.take()? };
    let options = match reader.take()? {
        MINES => Options::mines(reader.take_code(RULES)?, take_source(reader)?),
        STREAMLINE => Options::Streamline(take_streamline(reader)?),
        TICTACTOE => Options::Tictactoe(take_round(reader)?),
        MASHUP => Options::Mashup(take_round(reader)?),
        _ => return Err(ReadError::Newer),
    };
    Ok(Setup { options, seed })
}

fn put_source(column: &mut Column, source: &Source) -> Result<(), WriteError> {
    let mut put_text = |code: u8, text: &str| {
        column.put(code);
        column.put(text);
    };
    match source {
        Source::Board(text) => put_text(BOARD_TEXT, text),
        Source::Id(id) => put_text(GAME_ID, id),
        Source::Room(id) => put_text(ROOM, id),
        Source::Again { id, of } => {
            put_text(AGAIN, id);
            put_source(column, first_source(of))?;
        }
        Source::Random(level) => {
            column.put(RANDOM_BOARD);
            put_level(column, *level);
        }
        Source::NoGuess { level, grade, technique } => {
            column.put(NO_GUESS_BOARD);
            put_level(column, *level);
            column.put_code(GRADES, *grade)?;
            column.put_code(TECHNIQUES, *technique)?;
        }
        Source::Daily { level, grade, day } => {
            column.put(DAILY_BOARD);
            put_level(column, *level);
            column.put_code(GRADES, *grade)?;
            column.put(*day);
        }
        Source::Imported(imported) => {
            column.put(IMPORTED);
            put_imported(column, imported)?;
        }
    }
    Ok(())
}

/// Where a board came from before it was ever played again.
fn first_source(source: &Source) -> &Source {
    if let Source::Again { of, .. } = source { first_source(of) } else { source }
}

fn take_source(reader: &mut Reader) -> Result<Source, ReadError> {
    match reader.take()? {
        AGAIN => {
            let id = reader.take_text()?;
            let code = reader.take()?;
            Ok(Source::Again { id, of: Box::new(take_first_source(reader, code)?) })
        }
        code => take_first_source(reader, code),
    }
}

fn take_first_source(reader: &mut Reader, code: u8) -> Result<Source, ReadError> {
    Ok(match code {
        BOARD_TEXT => Source::Board(reader.take_text()?),
        GAME_ID => Source::Id(reader.take_text()?),
        ROOM => Source::Room(reader.take_text()?),
        RANDOM_BOARD => Source::Random(take_level(reader)?),
        NO_GUESS_BOARD => Source::NoGuess {
            level: take_level(reader)?,
            grade: reader.take_code(GRADES)?,
            technique: reader.take_code(TECHNIQUES)?,
        },
        DAILY_BOARD => Source::Daily {
            level: take_level(reader)?,
            grade: reader.take_code(GRADES)?,
            day: take_day(reader)?,
        },
        IMPORTED => Source::Imported(Box::new(take_imported(reader)?)),
        AGAIN => return Err(ReadError::Malformed),
        _ => return Err(ReadError::Newer),
    })
}

fn put_level(column: &mut Column, level: Level) {
    column.put_size(level.size());
    column.put(level.mines());
}

fn take_level(reader: &mut Reader) -> Result<Level, ReadError> {
    Level::new(reader.take_size()?, reader.take()?).map_err(|_| ReadError::Malformed)
}

fn take_day(reader: &mut Reader) -> Result<u64, ReadError> {
    let day = reader.take()?;
    if day > LAST_DATE / DAY { Err(ReadError::Malformed) } else { Ok(day) }
}

fn put_imported(column: &mut Column, imported: &Imported) -> Result<(), WriteError> {
    let name = &imported.player;
    let name_is_text = *name == Name::from_text(&name.shown(Encoding::default()));
    column.put(imported.board.as_str());
    column.put(imported.millis);
    column.put(name_is_text);
    column.put(name.as_bytes());
    column.put(imported.clicks.left);
    column.put(imported.clicks.right);
    column.put(imported.clicks.double);
    column.put(imported.mines_move);
    column.put(imported.path);
    column.put(imported.played_at.map(|date| date.to_string()).as_deref());
    column.put_code(ASSISTS, imported.assist)?;
    column.put(imported.encoding.as_deref());
    Ok(())
}

fn take_imported(reader: &mut Reader) -> Result<Imported, ReadError> {
    Ok(Imported {
        board: reader.take_text()?,
        millis: reader.take()?,
        player: match reader.take()? {
            true => Name::from_text(reader.take()?),
            false => Name::from_bytes(reader.take()?),
        },
        clicks: Clicks { left: reader.take()?, right: reader.take()?, double: reader.take()? },
        mines_move: reader.take()?,
        path: reader.take::<Option<f32>>()?.filter(|length| length.is_finite()),
        played_at: reader.take::<Option<&str>>()?.map(read_date).transpose()?,
        assist: reader.take_code(ASSISTS)?,
        encoding: reader.take::<Option<&str>>()?.map(str::to_owned),
    })
}

/// Reads a date in the form of RFC 3339, which is how a `Timestamp` is both shown and serialized.
fn read_date(text: &str) -> Result<Timestamp, ReadError> {
    let deserializer = StrDeserializer::<value::Error>::new(text);
    Timestamp::deserialize(deserializer).map_err(|_| ReadError::Malformed)
}

fn put_streamline(column: &mut Column, options: &streamline::Options) -> Result<(), WriteError> {
    match options {
        streamline::Options::Campaign { number, level, par } => {
            column.put(CAMPAIGN_LEVEL);
            column.put(*number);
            put_level_file(column, level);
            column.put(*par);
        }
        // The files after the first are levels that this game did not reach.
        streamline::Options::Files(files) => {
            column.put(LEVEL_FILE);
            put_level_file(column, files.first().ok_or(WriteError::NotAGame)?);
        }
        streamline::Options::Random { size, obstacles, trail } => {
            column.put(RANDOM_LEVEL);
            column.put_size(*size);
            column.put(*obstacles);
            column.put_code(TRAILS, *trail)?;
        }
        streamline::Options::Daily { day, par } => {
            column.put(DAILY_LEVEL);
            column.put(*day);
            column.put(*par);
        }
    }
    Ok(())
}

fn take_streamline(reader: &mut Reader) -> Result<streamline::Options, ReadError> {
    Ok(match reader.take()? {
        CAMPAIGN_LEVEL => streamline::Options::Campaign {
            number: reader.take()?,
            level: take_level_file(reader)?,
            par: reader.take()?,
        },
        LEVEL_FILE => streamline::Options::Files(vec![take_level_file(reader)?]),
        RANDOM_LEVEL => streamline::Options::Random {
            size: reader.take_size()?,
            obstacles: reader.take()?,
            trail: reader.take_code(TRAILS)?,
        },
        DAILY_LEVEL => streamline::Options::Daily { day: take_day(reader)?, par: reader.take()? },
        _ => return Err(ReadError::Newer),
    })
}

fn put_level_file(column: &mut Column, file: &LevelFile) {
    column.put(level_name(&file.name).as_str());
    column.put(&*file.text);
}

fn take_level_file(reader: &mut Reader) -> Result<LevelFile, ReadError> {
    Ok(LevelFile { name: level_name(reader.take()?), text: reader.take::<&str>()?.into() })
}

/// A level's name without the folders of its file, which are the sender's own business.
fn level_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let is_printable = |letter: &char| printable(&letter.to_string()) == letter.to_string();
    name.chars().filter(is_printable).take(LONGEST_LEVEL_NAME).collect()
}

fn put_round(column: &mut Column, round: &line::Options) -> Result<(), WriteError> {
    column.put(round.size);
    column.put(round.in_a_row);
    column.put(round.names[0].as_str());
    column.put(round.names[1].as_str());
    column.put_code(SIDES, round.starter)?;
    column.put_code(OPPONENTS, round.opponent)?;
    column.put(round.wins[0]);
    column.put(round.wins[1]);
    column.put(round.games);
    column.put(round.opening.len());
    for &cell in &round.opening {
        column.put_cell(cell);
    }
    Ok(())
}

fn take_round(reader: &mut Reader) -> Result<line::Options, ReadError> {
    Ok(line::Options {
        size: reader.take()?,
        in_a_row: reader.take()?,
        names: [reader.take_text()?, reader.take_text()?],
        starter: reader.take_code(SIDES)?,
        opponent: reader.take_code(OPPONENTS)?,
        wins: [reader.take()?, reader.take()?],
        games: reader.take()?,
        opening: reader.take_list(Reader::take_cell)?,
    })
}
