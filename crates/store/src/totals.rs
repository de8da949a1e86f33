//! Running totals, so that statistics never read the games one by one.
//!
//! The table `counts` has each result once for every *subject* that it counts towards, such as a
//! kind of game, a level or a player. The table `totals` has the sums: one row for a subject's
//! assisted games, and one for its other games.

use std::collections::BTreeSet;

use parlor_history::storage::TotalRow;
use rusqlite::{Connection, Row, ToSql, params};

use crate::error::Attempt;
use crate::query::{all, execute, one};

const COLUMNS: &str = "subject, assisted, won, lost, drawn, streak, best_streak, best_score";

/// A row of `counts`, from which a subject's totals can be counted again.
pub struct Count<'a> {
    pub subject: &'a str,
    pub assisted: bool,
    pub ended: i64,
    pub game: i64,
    pub ending: &'a str,
    pub score: i64,
}

/// The totals that a transaction has made wrong, and must count again before it commits.
#[derive(Default)]
pub struct Recounts {
    stale: BTreeSet<TotalKey>,
}

/// Names one row of `totals`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TotalKey {
    subject: String,
    assisted: bool,
}

pub fn read_all(connection: &Connection) -> Attempt<Vec<TotalRow>> {
    all(connection, &format!("SELECT {COLUMNS} FROM totals ORDER BY subject"), &[], read_row)
}

pub fn read_one(
    connection: &Connection,
    subject: &str,
    assisted: bool,
) -> Attempt<Option<TotalRow>> {
    let query = format!("SELECT {COLUMNS} FROM totals WHERE subject = ? AND assisted = ?");
    Ok(all(connection, &query, params![subject, assisted], read_row)?.pop())
}

pub fn add(connection: &Connection, recounts: &mut Recounts, count: &Count) -> Attempt<()> {
    let &Count { subject, assisted, ended, game, ending, score } = count;
    let later_game: Option<i64> = one(
        connection,
        "SELECT game FROM counts WHERE subject = ? AND assisted = ? AND (ended, game) > (?, ?)",
        params![subject, assisted, ended, game],
    )?;
    execute(
        connection,
        "INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?)",
        params![subject, assisted, ended, game, ending, score],
    )?;
    // A streak follows the order in which games ended, so only the latest game can simply be added.
    if later_game.is_some() {
        recounts.stale.insert(TotalKey { subject: subject.to_owned(), assisted });
        return Ok(());
    }
    let total = read_one(connection, subject, assisted)?;
    let mut total = total.unwrap_or_else(|| empty(subject, assisted));
    add_latest(&mut total, ending, score);
    write(connection, &total)
}

/// Takes out the results of some games. The query `chosen` selects the ids of those games, and has
/// `value` as its one parameter.
pub fn remove(
    connection: &Connection,
    recounts: &mut Recounts,
    chosen: &str,
    value: &dyn ToSql,
) -> Attempt<()> {
    // The statement names every part of the primary key, so that SQLite need not scan the table.
    let statement = format!(
        "DELETE FROM counts WHERE (subject, assisted, ended, game) IN (
             SELECT subject, totals.assisted, ended, id FROM totals, games WHERE id IN ({chosen})
         ) RETURNING subject, assisted"
    );
    let changed = all(connection, &statement, &[value], |row| {
        Ok(TotalKey { subject: row.get(0)?, assisted: row.get(1)? })
    })?;
    recounts.stale.extend(changed);
    Ok(())
}

impl Recounts {
    pub fn carry_out(&mut self, connection: &Connection) -> Attempt<()> {
        for key in std::mem::take(&mut self.stale) {
            recount(connection, &key.subject, key.assisted)?;
        }
        Ok(())
    }
}

fn recount(connection: &Connection, subject: &str, assisted: bool) -> Attempt<()> {
    let key = params![subject, assisted];
    execute(connection, "DELETE FROM totals WHERE subject = ? AND assisted = ?", key)?;
    let query =
        "SELECT ending, score FROM counts WHERE subject = ? AND assisted = ? ORDER BY ended, game";
    let results: Vec<(String, i64)> = all(connection, query, key, |row| row.try_into())?;
    if results.is_empty() {
        return Ok(());
    }
    let mut total = empty(subject, assisted);
    for (ending, score) in results {
        add_latest(&mut total, &ending, score);
    }
    write(connection, &total)
}

fn empty(subject: &str, assisted: bool) -> TotalRow {
    TotalRow { subject: subject.to_owned(), assisted, ..TotalRow::default() }
}

/// Counts a game that ended after every game in `total`.
fn add_latest(total: &mut TotalRow, ending: &str, score: i64) {
    match ending {
        "won" => {
            total.won += 1;
            total.streak += 1;
            total.best_streak = total.best_streak.max(total.streak);
            total.best_score = Some(total.best_score.map_or(score, |best| best.min(score)));
        }
        "lost" => {
            total.lost += 1;
            total.streak = 0;
        }
        _ => {
            total.drawn += 1;
            total.streak = 0;
        }
    }
}

fn read_row(row: &Row) -> rusqlite::Result<TotalRow> {
    let (subject, assisted, won, lost, drawn, streak, best_streak, best_score) = row.try_into()?;
    Ok(TotalRow { subject, assisted, won, lost, drawn, streak, best_streak, best_score })
}

fn write(connection: &Connection, total: &TotalRow) -> Attempt<()> {
    let TotalRow { subject, assisted, won, lost, drawn, streak, best_streak, best_score } = total;
    execute(
        connection,
        "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![subject, assisted, won, lost, drawn, streak, best_streak, best_score],
    )?;
    Ok(())
}
