//! The past games as a CSV file, for a spreadsheet or a script. Like the tools' JSON, the file has
//! identifiers and not words, so that it is the same in every language.

use parlor_core::text::printable;
use parlor_history::{Archive, PastGame, Score, Variant};
use parlor_session::{DAY, Ending, Millis};
use parlor_text::Date;

use super::search::{archive_filter, with_known_board};
use crate::link::game_name;
use crate::route::HistoryFilter;

/// Excel reads a file as UTF-8 only if the file begins with this mark.
const BYTE_ORDER_MARK: &str = "\u{feff}";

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
    write(&games).expect("writing to memory cannot fail")
}

fn write(games: &[PastGame]) -> csv::Result<String> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(COLUMNS.map(|(heading, _)| heading))?;
    for game in games {
        writer.write_record(COLUMNS.map(|(_, cell_of)| cell_of(game).unwrap_or_default()))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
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

/// A name that a spreadsheet will not run as a formula, or turn into a number or a date. Only a
/// name that begins with a letter is safe as it is, so any other gets an apostrophe. Where Excel
/// splits lines at semicolons, the text after a semicolon begins a cell too.
fn as_plain_text(name: &str) -> String {
    let defused = |part: &str| match part.chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.to_owned(),
    };
    printable(name).split(';').map(defused).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        for (name, cell) in [
            ("Ada", "Ada"),
            ("测试", "测试"),
            ("", ""),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("-2", "'-2"),
            ("007", "'007"),
            ("a;+b", "a;'+b"),
        ] {
            assert_eq!(as_plain_text(name), cell);
        }
        assert!(!as_plain_text("a\r\n\t=1").contains(['\r', '\n', '\t']));
    }
}
