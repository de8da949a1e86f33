//! The past games as a CSV file, for a spreadsheet or a script. Like the tools' JSON, the file has
//! identifiers and not words, so that it is the same in every language.

use parlor_history::{Archive, PastGame, Score, Variant};
use parlor_session::{DAY, Ending, Millis};
use parlor_text::Date;

use super::search::{archive_filter, with_known_board};
use crate::link::game_name;
use crate::route::HistoryFilter;
use crate::spreadsheet::{as_plain_text, csv_file};

/// A column's heading, and the way from a game to its cell. `None` is an empty cell.
type Column = (&'static str, fn(&PastGame) -> Option<String>);

const COLUMNS: [Column; 14] = [
    ("ended_utc", |game| Some(date_and_time(game.ended))),
    ("game", |game| Some(game_name(game.kind).to_string())),
    ("level", level),
    ("rules", |game| Some(game.variant?.rules.to_string())),
    ("board", |game| Some(source(game.variant?).to_owned())),
    ("result", |game| Some(ending(game.ending).to_owned())),
    ("assisted", |game| Some(game.assisted.to_string())),
    ("seconds", |game| match game.score {
        Score::Time(millis) => Some(format!("{}.{:03}", millis / 1000, millis % 1000)),
        Score::Moves(_) => None,
    }),
    ("moves", |game| match game.score {
        Score::Time(_) => None,
        Score::Moves(moves) => Some(moves.to_string()),
    }),
    ("bbbv_per_second", |game| Some(format!("{:.3}", game.speed?))),
    ("efficiency", |game| Some(format!("{:.3}", game.efficiency?))),
    ("player", |game| game.player.as_deref().map(as_plain_text)),
    ("opponent", |game| game.opponent.as_deref().map(as_plain_text)),
    ("own", |game| Some(game.is_own.to_string())),
];

/// Every game that passes `filter`, whatever its page, in the filter's order.
pub fn games_as_csv(filter: HistoryFilter, archive: &mut Archive) -> String {
    let filter = with_known_board(filter, archive);
    let games = archive.past().all(&archive_filter(&filter), filter.sort);
    let row = |game| COLUMNS.map(|(_, cell_of)| cell_of(game).unwrap_or_default()).to_vec();
    csv_file(&COLUMNS.map(|(heading, _)| heading), games.iter().map(row))
}

/// A moment in UTC, in the form that spreadsheets read as a date: `2026-01-31 09:05:00`.
fn date_and_time(moment: Millis) -> String {
    let seconds = moment % DAY / 1000;
    let date = Date::of_moment(moment);
    format!("{date} {:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn level(game: &PastGame) -> Option<String> {
    match game.variant {
        Some(variant) => Some(variant.level.to_string()),
        None => game.campaign_level.map(|number| number.to_string()),
    }
}

fn source(variant: Variant) -> &'static str {
    match variant {
        Variant { imported: true, .. } => "imported",
        Variant { daily: true, .. } => "daily",
        Variant { room: true, .. } => "room",
        Variant { no_guess: true, .. } => "no-guess",
        _ => "random",
    }
}

fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "won",
        Ending::Lost => "lost",
        Ending::Drawn => "drawn",
    }
}
