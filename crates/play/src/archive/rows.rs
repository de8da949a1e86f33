//! A table as the storage's rows, and back.

use anyhow::{Context, Result};
use parlor_mines::{Level, Rules};
use parlor_tictactoe::Side;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::mines::{self, Imported, Source};
use crate::games::{Setup, line, streamline};
use crate::log::LogEntry;
use crate::storage::{Append, Counts, Events, Header, StoredGame, StoredResult};
use crate::table::{GameResult, Table};
use crate::{Ending, Kind, Millis, Options};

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

/// What tells a daily board of Mines from all others. The rules do not change it.
pub fn daily(options: &Options) -> Option<String> {
    match options {
        Options::Mines(mines::Options { source: source @ Source::Daily { .. }, .. }) => {
            Some(json(source))
        }
        _ => None,
    }
}

/// What its replay said of a game, if it came from one.
pub fn imported(options: &Options) -> Option<&Imported> {
    match options {
        Options::Mines(mines::Options { source: Source::Imported(game), .. }) => Some(game),
        _ => None,
    }
}

pub fn header(table: &Table) -> Header {
    let options = &table.setup().options;
    Header {
        kind: word(options.kind()),
        setup: json(table.setup()),
        daily: daily(options),
        player: imported(options).map(|game| json(&game.player_key())),
        import: None,
    }
}

pub fn events(entries: &[LogEntry]) -> Events {
    entries.iter().map(|entry| (entry.at.cast_signed(), json(&entry.event))).collect()
}

/// What has happened at `table` after its first `stored` events.
pub fn append(table: &Table, stored: usize) -> Append {
    Append {
        after: stored,
        events: events(&table.log()[stored..]),
        unfinished: table.is_unfinished(),
        result: result(table),
    }
}

pub fn entries(events: &[(i64, String)]) -> Result<Vec<LogEntry>> {
    let entry = |(number, (at, event)): (usize, &(i64, String))| {
        let at = Millis::try_from(*at).with_context(|| format!("the time of event {number}"))?;
        let event = serde_json::from_str(event).with_context(|| format!("event {number}"))?;
        Ok(LogEntry { at, event })
    };
    events.iter().enumerate().map(entry).collect()
}

pub fn setup(text: &str) -> Result<Setup> {
    serde_json::from_str(text).context("its setup")
}

pub fn restore(setup: &str, events: &[(i64, String)]) -> Result<Table> {
    Table::restore(self::setup(setup)?, entries(events)?)
}

/// What a migration needs to know of a stored game, and only the rules can tell.
pub struct Description {
    /// Without the moves off the board, which stores before version 4 have.
    pub events: Events,
    pub player: Option<String>,
    pub layout: Option<String>,
    pub counts: Counts,
}

/// A game that cannot be read keeps its events, and counts as far as its stored `ending` and
/// `variant` tell.
pub fn describe(game: StoredGame, ending: Option<&str>, variant: Option<&str>) -> Description {
    let Ok(table) = restore(&game.setup, &game.events) else {
        let subjects = variant.and_then(parse::<Variant>).into_iter().flat_map(Variant::subjects);
        let counts = subjects.filter_map(|subject| Some((json(&subject), ending?.to_owned())));
        let counts = counts.collect();
        return Description { events: game.events, player: None, layout: None, counts };
    };
    let is_whole = table.log().len() == game.events.len();
    let (layout, counts) = result(&table).map(|it| (it.layout, it.counts)).unwrap_or_default();
    Description {
        events: if is_whole { game.events } else { events(table.log()) },
        player: header(&table).player,
        layout,
        counts,
    }
}

pub fn result(table: &Table) -> Option<StoredResult> {
    let (result, options) = (table.result()?, &table.setup().options);
    let (variant, score) = match options {
        Options::Mines(options) => (Variant::of(options), result.elapsed.cast_signed()),
        _ => (None, result.moves as i64),
    };
    let counts = subjects(table, result, variant).into_iter();
    Some(StoredResult {
        ending: word(result.ending),
        assisted: result.assist.is_some(),
        variant: variant.as_ref().map(json),
        score,
        ended: result.at.cast_signed(),
        layout: table.game().layout(),
        counts: counts.map(|(subject, ending)| (json(&subject), word(ending))).collect(),
    })
}

/// What a result counts towards, and as what.
fn subjects(table: &Table, result: GameResult, variant: Option<Variant>) -> Vec<(Subject, Ending)> {
    let options = &table.setup().options;
    let (kind, ending) = (options.kind(), result.ending);
    if let Some(variant) = variant {
        let is_clean_win = ending == Ending::Won && result.assist.is_none();
        let no_flags = (is_clean_win && !result.has_flags).then_some(Subject::NoFlags(variant));
        return variant.subjects().chain(no_flags).map(|subject| (subject, ending)).collect();
    }
    let mut subjects = vec![(Subject::Game(kind), ending)];
    match options {
        Options::Streamline(streamline::Options::Campaign { number, .. }) => {
            subjects.push((Subject::Campaign(*number), ending));
        }
        Options::Tictactoe(options) | Options::Mashup(options) => {
            subjects.extend(players(kind, options, result));
        }
        _ => {}
    }
    subjects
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
