//! A table as the store's rows, and back.

use anyhow::{Context, Result};
use parlor_mines::formats::GameId;
use parlor_mines::{Board, Level, Rules};
use parlor_tictactoe::Side;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::log::Entry;
use super::mines::{self, Source};
use super::table::Verdict;
use super::{Ending, Kind, Millis, Options, Table, line, streamline};
use crate::store::{Append, Count, Header, Outcome};

/// Something that results are counted towards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Game(Kind),
    Mines(Variant),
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
}

impl Variant {
    fn of(options: &mines::Options) -> Option<Self> {
        let (level, no_guess) = match &options.source {
            Source::Random(level) => (*level, false),
            Source::NoGuess { level, .. } | Source::Daily { level, .. } => (*level, true),
            Source::Id(id) => (id.parse::<GameId>().ok()?.game(options.rules).level(), false),
            Source::Board(text) => (text.parse::<Board>().ok()?.layout().level(), false),
        };
        Some(Self { level, rules: options.rules, no_guess })
    }

    pub fn label(self) -> String {
        let no_guess = if self.no_guess { ", no-guess" } else { "" };
        format!("{}{no_guess}, {} rules", self.level, self.rules)
    }
}

fn json(value: &impl Serialize) -> String {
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
    let Options::Mines(mines::Options { source, .. }) = options else { return None };
    matches!(source, Source::Daily { .. }).then(|| json(source))
}

pub fn header(table: &Table) -> Header {
    let options = &table.setup().options;
    Header { kind: word(options.kind()), setup: json(table.setup()), daily: daily(options) }
}

/// What has happened at `table` since its first `after` entries.
pub fn append(table: &Table, after: usize) -> Append {
    let events = table.log()[after..].iter().map(|entry| (entry.at as i64, json(&entry.event)));
    let outcome = table.verdict().map(|verdict| outcome(&table.setup().options, verdict));
    Append { after, events: events.collect(), open: table.is_open(), outcome }
}

pub fn restore(setup: &str, events: &[(i64, String)]) -> Result<Table> {
    let entry = |(number, (at, event)): (usize, &(i64, String))| {
        let event = serde_json::from_str(event).with_context(|| format!("event {number}"))?;
        Ok(Entry { at: Millis::try_from(*at)?, event })
    };
    let log = events.iter().enumerate().map(entry).collect::<Result<_>>()?;
    Table::restore(serde_json::from_str(setup).context("its setup")?, log)
}

fn outcome(options: &Options, verdict: Verdict) -> Outcome {
    let (kind, ending) = (options.kind(), verdict.ending);
    let mut counts = vec![(Subject::Game(kind), ending)];
    let (mut variant, mut score) = (None, verdict.moves as i64);
    match options {
        Options::Mines(options) => {
            (variant, score) = (Variant::of(options), verdict.elapsed as i64);
            counts.extend(variant.map(|variant| (Subject::Mines(variant), ending)));
        }
        Options::Streamline(streamline::Options::Campaign { number, .. }) => {
            counts.push((Subject::Campaign(*number), ending));
        }
        Options::Tictactoe(options) | Options::Mashup(options) => {
            counts.extend(players(kind, options, verdict));
        }
        _ => {}
    }
    let count = |(subject, ending)| Count { subject: json(&subject), result: word(ending) };
    Outcome {
        result: word(ending),
        assisted: verdict.assisted,
        variant: variant.as_ref().map(json),
        score,
        counts: counts.into_iter().map(count).collect(),
    }
}

fn players(kind: Kind, options: &line::Options, verdict: Verdict) -> Vec<(Subject, Ending)> {
    // Nobody can tell which of two people gave up.
    if verdict.given_up && options.opponent.is_none() {
        return Vec::new();
    }
    let second = match verdict.ending {
        Ending::Won => Ending::Lost,
        Ending::Lost => Ending::Won,
        Ending::Drawn => Ending::Drawn,
    };
    [(Side::First, verdict.ending), (Side::Second, second)]
        .map(|(side, ending)| (Subject::Player(kind, options.name(side)), ending))
        .into()
}
