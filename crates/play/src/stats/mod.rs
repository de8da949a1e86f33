//! The statistics, worded and ordered so that a front end has only to draw them.

mod json;

pub use json::Totals;
use json::{LevelTotals, Tally};
use serde::Serialize;

use crate::Kind;
use crate::archive::Archive;
use crate::archive::rows::{Variant, parse, word};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stats {
    /// Only those with rows, so there are none before the first result.
    pub sections: Vec<Section>,
    pub chart: Option<Chart>,
    /// One for each level.
    pub campaign: Vec<LevelProgress>,
}

/// A table. Its first column is a name, and the others are totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Recent unassisted winning times, from the oldest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    pub title: String,
    pub seconds: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LevelProgress {
    Open,
    Passed,
    /// Passed in the fewest moves, unassisted.
    AtPar,
}

impl Stats {
    pub(crate) fn new(archive: &mut Archive) -> Self {
        let totals = &Totals::new(archive);
        let wins = archive.read(|storage| storage.latest_wins(&word(Kind::Mines), 30));
        let campaign: Vec<_> = totals.campaign.iter().map(progress).collect();
        let sections = [games(totals), times(totals), levels(&campaign), players(totals)];
        let chart = wins.first().map(|(latest, _)| Chart {
            title: format!("Recent times: {}", variant(latest.as_deref())),
            seconds: wins.iter().rev().map(|&(_, millis)| millis as f64 / 1000.0).collect(),
        });
        Self {
            sections: sections.into_iter().filter(|section| !section.rows.is_empty()).collect(),
            chart,
            campaign,
        }
    }
}

impl Section {
    fn new<const N: usize>(
        title: &str,
        columns: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let (columns, rows) = (columns.map(str::to_owned).into(), rows.into_iter().map(Vec::from));
        Self { title: title.to_owned(), columns, rows: rows.collect() }
    }
}

fn games(totals: &Totals) -> Section {
    let columns = ["Game", "Played", "Won", "Win rate", "Streak", "Best streak", "Assisted wins"];
    let rows = totals.games.iter().map(|row| {
        let (results, own) = (&row.results, row.results.unassisted);
        let (name, played, won) = (row.game.name().into(), own.played, own.won);
        let [streak, best] = [results.streak, results.best_streak].map(|count| count.to_string());
        [name, played.to_string(), won.to_string(), rate(own), streak, best, wins(results.assisted)]
    });
    Section::new("Games", columns, rows)
}

fn times(totals: &Totals) -> Section {
    let boards = totals.mines.iter().chain(&totals.daily).chain(&totals.imported);
    let rows = boards.filter(|row| row.results.unassisted.played > 0).map(|row| {
        let own = row.results.unassisted;
        let [best, no_flags] =
            [row.best_ms, row.best_no_flags_ms].map(|best| best.map_or("-".to_owned(), seconds));
        [row.label.clone(), wins(own), rate(own), best, no_flags]
    });
    Section::new("Best times", ["Mines", "Won", "Win rate", "Best time", "No flags"], rows)
}

fn levels(campaign: &[LevelProgress]) -> Section {
    let count = |progress| campaign.iter().filter(|&&level| level == progress).count();
    let (all, at_par) = (campaign.len(), count(LevelProgress::AtPar));
    let passed = all - count(LevelProgress::Open);
    let row = ["Streamline".to_owned(), format!("{passed} of {all}"), at_par.to_string()];
    Section::new("Campaign", ["Game", "Passed", "At par"], (passed > 0).then_some(row))
}

fn players(totals: &Totals) -> Section {
    let rows = totals.players.iter().map(|row| {
        let own = row.results.unassisted;
        let [won, lost, drawn] = [own.won, own.lost, own.drawn].map(|count| count.to_string());
        [format!("{}, {}", row.name, row.game.name()), won, lost, drawn, wins(row.results.assisted)]
    });
    Section::new("Players", ["Name", "Won", "Lost", "Drawn", "Assisted wins"], rows)
}

fn progress(level: &LevelTotals) -> LevelProgress {
    match level.best_moves {
        Some(moves) if moves <= level.par as i64 => LevelProgress::AtPar,
        _ if level.passed => LevelProgress::Passed,
        _ => LevelProgress::Open,
    }
}

fn variant(json: Option<&str>) -> String {
    json.and_then(parse).map_or("Mines".to_owned(), Variant::label)
}

fn seconds(millis: i64) -> String {
    format!("{:.3} s", millis as f64 / 1000.0)
}

fn rate(tally: Tally) -> String {
    match tally.played {
        0 => "-".to_owned(),
        played => format!("{:.0}%", 100.0 * f64::from(tally.won) / played as f64),
    }
}

fn wins(tally: Tally) -> String {
    if tally.played == 0 { "-".to_owned() } else { format!("{} of {}", tally.won, tally.played) }
}
