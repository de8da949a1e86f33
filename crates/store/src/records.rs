//! The best wins, and where a score ranks among the wins. Each query of `games` names its index, so
//! that SQLite refuses the query rather than read every game.

use parlor_history::storage::{Measure, ResultRow, WinCounts};
use rusqlite::{Connection, Row, ToSql, params};

use crate::error::Attempt;
use crate::query::all;
use crate::results;

/// The wins that can hold a record. The indexes of the records have the same condition.
const OWN_WINS: &str = "result = 'won' AND NOT assisted AND own";

pub fn best_win(
    connection: &Connection,
    variants: &[String],
    measure: Measure,
) -> Attempt<Option<ResultRow>> {
    if variants.is_empty() {
        return Ok(None);
    }
    let (index, column, direction) = match measure {
        Measure::Time => ("wins_by_time", "score", "ASC"),
        Measure::Speed => ("wins_by_speed", "speed", "DESC"),
        Measure::Efficiency => ("wins_by_efficiency", "efficiency", "DESC"),
    };
    let columns = results::COLUMNS;
    let wins_of_variant = format!(
        "SELECT {columns} FROM games INDEXED BY {index}
         WHERE {OWN_WINS} AND variant = ? AND {column} IS NOT NULL"
    );
    let wins = vec![wins_of_variant; variants.len()].join(" UNION ALL ");
    let query = format!("{wins} ORDER BY {column} {direction}, id LIMIT 1");
    let values: Vec<&dyn ToSql> = variants.iter().map(|variant| variant as &dyn ToSql).collect();
    Ok(all(connection, &query, &values, results::read_row)?.pop())
}

pub fn count_wins_of_variants(
    connection: &Connection,
    variants: &[String],
    score: i64,
) -> Attempt<WinCounts> {
    let query = format!(
        "SELECT count(*), count(*) FILTER (WHERE score < ?) FROM games INDEXED BY wins_by_time
         WHERE {OWN_WINS} AND variant = ?"
    );
    let mut sum = WinCounts::default();
    for variant in variants {
        for counts in all(connection, &query, params![score, variant], read_counts)? {
            sum.all += counts.all;
            sum.better += counts.better;
        }
    }
    Ok(sum)
}

pub fn count_wins_of_subject(
    connection: &Connection,
    subject: &str,
    score: i64,
) -> Attempt<WinCounts> {
    let query = "SELECT count(*), count(*) FILTER (WHERE score < ?) FROM counts
                 WHERE subject = ? AND assisted = 0 AND ending = 'won'";
    Ok(all(connection, query, params![score, subject], read_counts)?.pop().unwrap_or_default())
}

pub fn days_won(connection: &Connection, kind: &str, last: u64) -> Attempt<Vec<u64>> {
    let query = format!(
        "SELECT DISTINCT day FROM games INDEXED BY games_by_day
         WHERE {OWN_WINS} AND kind = ? AND day BETWEEN 0 AND ? ORDER BY day DESC"
    );
    all(connection, &query, params![kind, last.cast_signed()], |row| {
        row.get(0).map(i64::cast_unsigned)
    })
}

fn read_counts(row: &Row) -> rusqlite::Result<WinCounts> {
    let (all, better): (u32, u32) = row.try_into()?;
    Ok(WinCounts { all: all as usize, better: better as usize })
}
