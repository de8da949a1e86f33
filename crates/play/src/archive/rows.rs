//! A table as the storage's rows, and back.

use anyhow::{Context, Result};
use parlor_mines::{Level, Rules};
use parlor_tictactoe::Side;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::mines::{self, Source};
use crate::games::{Setup, line, streamline};
use crate::log::{Event, LogEntry};
use crate::storage::{Append, Header, StoredResult};
use crate::table::{GameResult, Table};
use crate::{Ending, Kind, Millis, Move, Options};

/// Something that results are counted towards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Game(Kind),
    Mines(Variant),
    /// Wins without a flag, which count as wins of their variant too.
    NoFlags(Variant),
    /// A level, counted from 1.
    Campaign(usize),
    Player(Kind, String),
}

/// Mines games whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub level: Level,
    pub rules: Rules,
    pub no_guess: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub daily: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
}

impl Variant {
    fn of(options: &mines::Options) -> Option<Self> {
        let daily = matches!(options.source, Source::Daily { .. });
        let no_guess = daily || matches!(options.source, Source::NoGuess { .. });
        let imported = matches!(options.source, Source::Imported(_));
        Some(Self {
            level: options.game().ok()?.level(),
            rules: options.rules,
            no_guess,
            daily,
            imported,
        })
    }

    /// What its games count towards. Those that were played elsewhere stand apart.
    fn subjects(self) -> impl Iterator<Item = Subject> {
        (!self.imported)
            .then_some(Subject::Game(Kind::Mines))
            .into_iter()
            .chain([Subject::Mines(self)])
    }

    pub fn label(self) -> String {
        let kind = match self {
            Self { imported: true, .. } => return format!("{}, imported", self.level),
            Self { daily: true, .. } => ", daily",
            Self { no_guess: true, .. } => ", no-guess",
            _ => "",
        };
        format!("{}{kind}, {} rules", self.level, self.rules)
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps, and so always have JSON")
}

/// The name that a plain variant of an enum has in JSON.
pub fn word(value: impl Serialize) -> String {
    json(&value).replace('"', "")
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

/// What tells a daily board from all others. The rules do not change it.
pub fn daily(options: &Options) -> Option<String> {
    match options {
        Options::Mines(mines::Options { source: source @ Source::Daily { .. }, .. }) => {
            Some(json(source))
        }
        Options::Streamline(streamline::Options::Daily { .. }) => Some(json(options)),
        _ => None,
    }
}

/// What tells an imported game from all others, whatever file it came in and whenever.
pub fn import_key(setup: &str) -> Option<(String, Millis)> {
    match parse::<Setup>(setup)?.options {
        Options::Mines(mines::Options { source: Source::Imported(game), .. }) => {
            Some((game.board, game.millis))
        }
        _ => None,
    }
}

pub fn header(table: &Table) -> Header {
    let options = &table.setup().options;
    Header { kind: word(options.kind()), setup: json(table.setup()), daily: daily(options) }
}

/// Adds to `more` what has happened at `table` since.
pub fn extend(more: &mut Append, table: &Table) {
    let entries = &table.log()[more.after + more.events.len()..];
    more.events.extend(entries.iter().map(|entry| (entry.at as i64, json(&entry.event))));
    more.unfinished = table.is_unfinished();
    if let Some(result) = table.result().filter(|_| more.result.is_none()) {
        add_result(more, table, result);
    }
}

pub fn restore(setup: &str, events: &[(i64, String)]) -> Result<Table> {
    let entry = |(number, (at, event)): (usize, &(i64, String))| {
        let event = serde_json::from_str(event).with_context(|| format!("event {number}"))?;
        Ok(LogEntry { at: Millis::try_from(*at)?, event })
    };
    let log = events.iter().enumerate().map(entry).collect::<Result<_>>()?;
    Table::restore(serde_json::from_str(setup).context("its setup")?, log)
}

/// What a result of Mines counts towards for streaks, known without replaying the game.
pub fn mines_counts(result: &StoredResult) -> Option<Vec<(String, String)>> {
    let subjects = parse::<Variant>(result.variant.as_ref()?)?.subjects();
    Some(subjects.map(|subject| (json(&subject), result.ending.clone())).collect())
}

fn add_result(more: &mut Append, table: &Table, result: GameResult) {
    let options = &table.setup().options;
    let (kind, ending) = (options.kind(), result.ending);
    let mut counts = vec![(Subject::Game(kind), ending)];
    let (mut variant, mut score) = (None, result.moves as i64);
    match options {
        Options::Mines(options) => {
            (variant, score) = (Variant::of(options), result.elapsed as i64);
            counts = variant
                .into_iter()
                .flat_map(Variant::subjects)
                .map(|subject| (subject, ending))
                .collect();
            let is_flag = |entry: &LogEntry| matches!(entry.event, Event::Play(Move::Flag(_)));
            let is_flagless_win = ending == Ending::Won && !table.log().iter().any(is_flag);
            let variant = variant.filter(|_| is_flagless_win && !result.assisted);
            counts.extend(variant.map(|variant| (Subject::NoFlags(variant), ending)));
        }
        Options::Streamline(streamline::Options::Campaign { number, .. }) => {
            counts.push((Subject::Campaign(*number), ending));
        }
        Options::Tictactoe(options) | Options::Mashup(options) => {
            counts.extend(players(kind, options, result));
        }
        _ => {}
    }
    let assisted = result.assisted;
    let variant = variant.as_ref().map(json);
    more.result = Some(StoredResult { ending: word(ending), assisted, variant, score });
    more.counts = counts.iter().map(|(subject, ending)| (json(subject), word(ending))).collect();
}

fn players(kind: Kind, options: &line::Options, result: GameResult) -> Vec<(Subject, Ending)> {
    // Nobody can tell which of two people gave up.
    if result.given_up && options.opponent.is_none() {
        return Vec::new();
    }
    let second = match result.ending {
        Ending::Won => Ending::Lost,
        Ending::Lost => Ending::Won,
        Ending::Drawn => Ending::Drawn,
    };
    [(Side::First, result.ending), (Side::Second, second)]
        .map(|(side, ending)| (Subject::Player(kind, options.name(side)), ending))
        .into()
}
