//! Turns a session into the rows that a storage keeps, and replays those rows into a session.

use parlor_session::mines::{self, Imported, Pace, Source};
use parlor_session::{InvalidLog, LogEntry, Millis, Options, Session, Setup};

use super::{Append, CountRow, EventRow, Header, PlayerKey, StoredGame, StoredResult};
use crate::json;
use crate::subject::{self, Count, Score, Variant};

/// Why a stored or exported game cannot be replayed. Events are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    /// The setup cannot be parsed. The `reason` is the JSON parser's, in English.
    Setup { reason: String },
    /// An event's time is negative.
    EventTime { number: usize },
    /// An event cannot be parsed. The `reason` is the JSON parser's, in English.
    Event { number: usize, reason: String },
    /// The game breaks the rules or a limit.
    Log(InvalidLog),
}

/// For a daily board of Mines, the text that tells it from every other daily board. The rules are
/// left out, since the board is the same under all rules.
pub fn daily(options: &Options) -> Option<String> {
    match options {
        Options::Mines(mines::Options { source: source @ Source::Daily { .. }, .. }) => {
            Some(json::write(source))
        }
        _ => None,
    }
}

/// What the replay file said of a game, if the game came from a replay.
pub fn imported(options: &Options) -> Option<&Imported> {
    match options {
        Options::Mines(mines::Options { source: Source::Imported(game), .. }) => Some(game),
        _ => None,
    }
}

pub fn header(session: &Session) -> Header {
    let options = &session.setup().options;
    Header {
        kind: json::name_of(options.kind()),
        setup: json::write(session.setup()),
        daily: daily(options),
        day: options.day(),
        player: imported(options).map(|game| PlayerKey(json::write(&game.player_key()))),
        import: None,
    }
}

pub fn events(entries: &[LogEntry]) -> Vec<EventRow> {
    entries
        .iter()
        .map(|entry| EventRow { at: entry.at.cast_signed(), json: json::write(&entry.event) })
        .collect()
}

/// What has happened in `session` after its first `stored` events.
pub fn append(session: &Session, stored: usize) -> Append {
    Append {
        after: stored,
        events: events(&session.log()[stored..]),
        unfinished: session.is_unfinished(),
        result: result(session),
    }
}

/// The session's result, or `None` if the game has not ended.
pub fn result(session: &Session) -> Option<StoredResult> {
    let result = session.result()?;
    let options = &session.setup().options;
    let variant = match options {
        Options::Mines(options) => Variant::of(options),
        _ => None,
    };
    let count_row = |count: Count| CountRow {
        subject: json::write(&count.subject),
        ending: json::name_of(count.ending),
    };
    Some(StoredResult {
        ending: json::name_of(result.ending),
        assisted: result.assist.is_some(),
        variant: variant.as_ref().map(json::write),
        score: Score::of(session)?.to_stored(),
        speed: result.pace.and_then(Pace::bbbv_per_second),
        efficiency: result.pace.and_then(Pace::efficiency),
        ended: result.at.cast_signed(),
        layout: session.game().layout(),
        counts: subject::counts(options, variant, result).into_iter().map(count_row).collect(),
    })
}

pub fn read_setup(text: &str) -> Result<Setup, Damage> {
    serde_json::from_str(text).map_err(|error| Damage::Setup { reason: json::complaint(&error) })
}

pub fn read_log(events: &[EventRow]) -> Result<Vec<LogEntry>, Damage> {
    let mut log = Vec::with_capacity(events.len());
    for (number, row) in events.iter().enumerate() {
        let at = Millis::try_from(row.at).map_err(|_| Damage::EventTime { number })?;
        let event = serde_json::from_str(&row.json)
            .map_err(|error| Damage::Event { number, reason: json::complaint(&error) })?;
        log.push(LogEntry { at, event });
    }
    Ok(log)
}

/// Replays a stored game.
pub fn restore(game: &StoredGame) -> Result<Session, Damage> {
    Session::restore(read_setup(&game.setup)?, read_log(&game.events)?).map_err(Damage::Log)
}
