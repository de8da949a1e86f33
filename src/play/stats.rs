//! The statistics, worded and ordered so that a front end has only to draw them.

use serde::Serialize;
use textwrap::core::display_width;

use super::figures::{Figures, LevelFigures, Tally};
use super::record::{Variant, parse};
use super::{GameKey, Kind};
use crate::store::Row;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    /// Only those with rows, so there are none before the first result.
    pub sections: Vec<Section>,
    pub chart: Option<Chart>,
    /// One for each level.
    pub campaign: Vec<LevelProgress>,
    /// The last Mines games that have a result, from the latest.
    pub recent: Vec<PastGame>,
}

/// A table. Its first column is a name, and the others are figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Section {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Recent unassisted winning times, from the oldest.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chart {
    pub title: String,
    pub seconds: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelProgress {
    Open,
    Passed,
    /// Passed in the fewest moves, unassisted.
    AtPar,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PastGame {
    pub id: GameKey,
    pub label: String,
}

impl Stats {
    pub(super) fn new(figures: &Figures, wins: &[Row], recent: &[Row]) -> Self {
        let campaign: Vec<_> = figures.campaign.iter().map(progress).collect();
        let sections = [games(figures), times(figures), levels(&campaign), players(figures)];
        let chart = wins.first().map(|latest| Chart {
            title: format!("Recent times: {}", variant(latest)),
            seconds: wins.iter().rev().map(|win| win.score as f64 / 1000.0).collect(),
        });
        Self {
            sections: sections.into_iter().filter(|section| !section.rows.is_empty()).collect(),
            chart,
            campaign,
            recent: recent.iter().map(past_game).collect(),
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

    /// The heads and then the rows, in as many whole columns as fit `room`. Two always stay.
    pub fn lines(&self, room: usize) -> Vec<String> {
        const GAP: &str = "  ";
        let rows = || [&self.columns].into_iter().chain(&self.rows);
        let widest = |column: usize| rows().map(|row| display_width(&row[column])).max();
        let mut widths: Vec<usize> = (0..self.columns.len()).filter_map(widest).collect();
        while widths.len() > 2
            && widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) > room
        {
            widths.pop();
        }
        let pad = |(column, (cell, width)): (usize, (&String, &usize))| {
            let space = " ".repeat(width - display_width(cell));
            if column == 0 { format!("{cell}{space}") } else { format!("{GAP}{space}{cell}") }
        };
        rows().map(|row| row.iter().zip(&widths).enumerate().map(pad).collect()).collect()
    }
}

fn games(figures: &Figures) -> Section {
    let columns = ["Game", "Played", "Won", "Win rate", "Streak", "Best streak", "Assisted wins"];
    let rows = figures.games.iter().map(|row| {
        let (results, own) = (&row.results, row.results.unassisted);
        [
            name(row.game).to_owned(),
            own.played.to_string(),
            own.won.to_string(),
            rate(own),
            results.streak.to_string(),
            results.best_streak.to_string(),
            wins(results.assisted),
        ]
    });
    Section::new("Games", columns, rows)
}

fn times(figures: &Figures) -> Section {
    let rows = figures.mines.iter().filter(|row| row.results.unassisted.played > 0).map(|row| {
        let own = row.results.unassisted;
        [row.label.clone(), wins(own), rate(own), row.best_ms.map_or("-".to_owned(), seconds)]
    });
    Section::new("Best times", ["Mines", "Won", "Win rate", "Best time"], rows)
}

fn levels(campaign: &[LevelProgress]) -> Section {
    let count = |progress| campaign.iter().filter(|&&level| level == progress).count();
    let (all, at_par) = (campaign.len(), count(LevelProgress::AtPar));
    let passed = all - count(LevelProgress::Open);
    let row = ["Streamline".to_owned(), format!("{passed} of {all}"), at_par.to_string()];
    Section::new("Campaign", ["Game", "Passed", "At par"], (passed > 0).then_some(row))
}

fn players(figures: &Figures) -> Section {
    let rows = figures.players.iter().map(|row| {
        let own = row.results.unassisted;
        let [won, lost, drawn] = [own.won, own.lost, own.drawn].map(|count| count.to_string());
        [format!("{}, {}", row.name, name(row.game)), won, lost, drawn, wins(row.results.assisted)]
    });
    Section::new("Players", ["Name", "Won", "Lost", "Drawn", "Assisted wins"], rows)
}

fn progress(level: &LevelFigures) -> LevelProgress {
    match level.best_moves {
        Some(moves) if moves <= level.par as i64 => LevelProgress::AtPar,
        _ if level.passed => LevelProgress::Passed,
        _ => LevelProgress::Open,
    }
}

fn past_game(row: &Row) -> PastGame {
    let result = if row.result == "won" { "Won in" } else { "Lost after" };
    let assisted = if row.assisted { ", assisted" } else { "" };
    let label = format!("{result} {}: {}{assisted}", seconds(row.score), variant(row));
    PastGame { id: GameKey(row.id), label }
}

fn variant(row: &Row) -> String {
    row.variant.as_deref().and_then(parse).map_or("Mines".to_owned(), Variant::label)
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Mines => "Mines",
        Kind::Streamline => "Streamline",
        Kind::Tictactoe => "Tic-tac-toe",
        Kind::Mashup => "Mashup",
        Kind::Deal => "Dealer",
    }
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
