//! Searching the finished games.
//!
//! The indexes list the finished games of one kind, or of one variant, by date. No index lists all
//! games by date. So a search has one `SELECT` for each kind or variant in its scope, joined by
//! `UNION ALL`. For a sort by date, SQLite merges those as it reads them from the index, and stops
//! at the end of the page.

use parlor_history::storage::{
    Column, GameKey, Millis, PlayerKey, ResultFilter, ResultRow, Scope, Sort, SortDirection, WinRow,
};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, ToSql, params};

use crate::error::Attempt;
use crate::query::{all, count};

/// The columns of a [`ResultRow`]. The last two columns are there only to be sorted by, because a
/// union can be sorted only by a column that it selects.
pub const COLUMNS: &str = "id, kind, result, assisted, variant, player, own, score, ended, speed,
                           efficiency, CASE WHEN variant IS NULL THEN setup END AS setup,
                           CASE kind WHEN 'mines' THEN score END AS time,
                           kind = 'mines' AND result = 'won' AS is_mines_win";

/// The text of a query, and the values of its parameters in order.
struct Query {
    text: String,
    values: Vec<Value>,
}

impl Query {
    fn parameters(&self) -> Vec<&dyn ToSql> {
        self.values.iter().map(|value| value as &dyn ToSql).collect()
    }
}

pub fn search(
    connection: &Connection,
    filter: &ResultFilter,
    sort: Sort,
    skip: u32,
    most: u32,
) -> Attempt<Vec<ResultRow>> {
    match page(filter, sort, skip, most) {
        Some(query) => all(connection, &query.text, &query.parameters(), read_row),
        None => Ok(Vec::new()),
    }
}

pub fn count_passing(connection: &Connection, filter: &ResultFilter) -> Attempt<usize> {
    let Some(games) = passing("id", filter) else { return Ok(0) };
    count(connection, &format!("SELECT count(*) FROM ({})", games.text), &games.parameters())
}

pub fn latest_wins(connection: &Connection, kind: &str, most: u32) -> Attempt<Vec<WinRow>> {
    const WINS: &str = "games WHERE kind = ?1 AND result = 'won' AND NOT assisted AND own";
    const LATEST_FIRST: &str = "ORDER BY ended DESC, id DESC";
    let query = format!(
        "SELECT variant, score FROM {WINS}
         AND variant = (SELECT variant FROM {WINS} {LATEST_FIRST} LIMIT 1)
         {LATEST_FIRST} LIMIT ?2"
    );
    all(connection, &query, params![kind, most], |row| {
        Ok(WinRow { variant: row.get(0)?, score: row.get(1)? })
    })
}

/// The query for one page of a search, or `None` if the filter's scope is empty.
fn page(filter: &ResultFilter, sort: Sort, skip: u32, most: u32) -> Option<Query> {
    let mut query = passing(COLUMNS, filter)?;
    query.text += &format!(" ORDER BY {} LIMIT ? OFFSET ?", order(sort));
    query.values.extend([Value::from(most), Value::from(skip)]);
    Some(query)
}

/// The query for `columns` of the games that pass `filter`, or `None` if the filter's scope is
/// empty.
fn passing(columns: &str, filter: &ResultFilter) -> Option<Query> {
    // A bare `?` takes the next unused number, so each part gets the next values of the scope.
    let (parts, mut values): (Vec<&str>, Vec<Value>) = match filter.scope.clone() {
        Scope::Game(key) => (vec!["id = ?"], vec![key.number().into()]),
        Scope::Kinds(kinds) => {
            (vec!["kind = ?"; kinds.len()], kinds.into_iter().map(Value::from).collect())
        }
        // The plus keeps SQLite from choosing the index of every game of the kind.
        Scope::Daily { kind, day } => {
            (vec!["day = ? AND +kind = ?"], vec![day.cast_signed().into(), kind.into()])
        }
        Scope::Variant { variant, counterpart } => {
            (vec!["variant = ?", "variant = ? AND own"], vec![variant.into(), counterpart.into()])
        }
    };
    if parts.is_empty() {
        return None;
    }
    // Every part of the union has the same conditions, whose parameters are ?1 to ?5.
    let conditions = "result IS NOT NULL AND ended >= ?1 AND ended < ?2
                      AND (?3 IS NULL OR result = ?3) AND NOT (?4 AND assisted) AND (own OR NOT ?5)";
    let shared: [Value; 5] = [
        filter.from.map_or(i64::MIN, stored_time).into(),
        filter.until.map_or(i64::MAX, stored_time).into(),
        filter.ending.clone().into(),
        filter.unassisted.into(),
        filter.own.into(),
    ];
    let select = |part| format!("SELECT {columns} FROM games WHERE {conditions} AND {part}");
    let text = parts.into_iter().map(select).collect::<Vec<_>>().join(" UNION ALL ");
    values.splice(..0, shared);
    Some(Query { text, values })
}

/// A time as SQLite's signed integer. A time too late for that is after every stored time.
fn stored_time(time: Millis) -> i64 {
    i64::try_from(time).unwrap_or(i64::MAX)
}

/// The terms of an `ORDER BY`. Each order ends with the id, so that pages never overlap.
fn order(sort: Sort) -> String {
    let direction = match sort.direction {
        SortDirection::Ascending => "ASC",
        SortDirection::Descending => "DESC",
    };
    match sort.column {
        Column::Date => format!("ended {direction}, id {direction}"),
        Column::Time => {
            format!("is_mines_win DESC, time {direction} NULLS LAST, score {direction}, id")
        }
        Column::Speed => format!("is_mines_win DESC, speed {direction} NULLS LAST, id"),
        Column::Efficiency => format!("is_mines_win DESC, efficiency {direction} NULLS LAST, id"),
    }
}

pub fn read_row(row: &Row) -> rusqlite::Result<ResultRow> {
    let (id, kind, ending, assisted, variant, player, is_own, score, ended, speed, efficiency) =
        row.try_into()?;
    let player: Option<String> = player;
    Ok(ResultRow {
        key: GameKey(id),
        kind,
        ending,
        assisted,
        variant,
        setup: row.get("setup")?,
        player: player.map(PlayerKey),
        is_own,
        score,
        ended,
        speed,
        efficiency,
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::schema;

    /// SQLite's plan for the first page of a search, with one step on each line.
    fn plan(filter: &ResultFilter, sort: Sort) -> String {
        let connection = Connection::open_in_memory().unwrap();
        let connection = schema::prepare(connection, Duration::ZERO).unwrap();
        let query = page(filter, sort, 0, 30).unwrap();
        let explain = format!("EXPLAIN QUERY PLAN {}", query.text);
        let steps: Vec<String> =
            all(&connection, &explain, &query.parameters(), |row| row.get("detail")).unwrap();
        steps.join("\n")
    }

    #[test]
    fn a_search_by_date_reads_an_index_in_order_and_sorts_nothing() {
        let names = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let played_and_imported =
            Scope::Variant { variant: "played".into(), counterpart: Some("imported".into()) };
        let scopes = [
            (Scope::Kinds(names(&["mines", "streamline", "tictactoe", "mashup"])), "results", 4),
            (Scope::Kinds(names(&["mines"])), "results", 1),
            (played_and_imported, "results_by_variant", 2),
        ];
        for (scope, index, parts) in scopes {
            for direction in [SortDirection::Ascending, SortDirection::Descending] {
                let filter = ResultFilter {
                    scope: scope.clone(),
                    ending: None,
                    unassisted: true,
                    own: true,
                    from: None,
                    until: None,
                };
                let plan = plan(&filter, Sort { column: Column::Date, direction });
                assert_eq!(
                    plan.matches(&format!("USING INDEX {index} (")).count(),
                    parts,
                    "{plan}"
                );
                assert!(!plan.contains("SCAN") && !plan.contains("TEMP B-TREE"), "{plan}");
            }
        }
    }
}
