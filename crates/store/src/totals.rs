//! Running totals, so that statistics never read the games one by one.

use std::collections::BTreeSet;

use parlor_play::storage::Total;
use rusqlite::{Connection, Row, ToSql, params};

use crate::Attempt;
use crate::query::{all, execute, one};

const COLUMNS: &str = "subject, assisted, won, lost, drawn, streak, best_streak, best_score";

/// One game's result for one subject.
pub struct Count<'a> {
    pub subject: &'a str,
    pub assisted: bool,
    pub ended: i64,
    pub game: i64,
    pub ending: &'a str,
    pub score: i64,
}

/// The totals that a transaction has made wrong, each as its subject and whether it is assisted.
#[derive(Default)]
pub struct Recounts(BTreeSet<(String, bool)>);

pub fn read_all(connection: &Connection) -> Attempt<Vec<Total>> {
    all(connection, &format!("SELECT {COLUMNS} FROM totals ORDER BY subject"), &[], read_row)
}

pub fn add(connection: &Connection, recounts: &mut Recounts, count: &Count) -> Attempt<()> {
    let &Count { subject, assisted, ended, game, ending, score } = count;
    let later: Option<i64> = one(
        connection,
        "SELECT game FROM counts WHERE subject = ? AND assisted = ? AND (ended, game) > (?, ?)",
        params![subject, assisted, ended, game],
    )?;
    execute(
        connection,
        "INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?)",
        params![subject, assisted, ended, game, ending, score],
    )?;
    // A streak goes by when its games ended, so only the latest game can simply be added to it.
    if later.is_some() {
        recounts.0.insert((subject.to_owned(), assisted));
        return Ok(());
    }
    let query = format!("SELECT {COLUMNS} FROM totals WHERE subject = ? AND assisted = ?");
    let total = all(connection, &query, params![subject, assisted], read_row)?.pop();
    let mut total = total.unwrap_or_else(|| empty(subject, assisted));
    tally(&mut total, ending, score);
    write(connection, &total)
}

/// Takes out the results of the games that the query `chosen` finds with `value`.
pub fn remove(
    connection: &Connection,
    recounts: &mut Recounts,
    chosen: &str,
    value: &dyn ToSql,
) -> Attempt<()> {
    // With each part of its key named, a row is found without reading the others.
    let statement = format!(
        "DELETE FROM counts WHERE (subject, assisted, ended, game) IN (
             SELECT subject, totals.assisted, ended, id FROM totals, games WHERE id IN ({chosen})
         ) RETURNING subject, assisted"
    );
    recounts.0.extend(all(connection, &statement, &[value], |row| row.try_into())?);
    Ok(())
}

impl Recounts {
    pub fn carry_out(&mut self, connection: &Connection) -> Attempt<()> {
        for (subject, assisted) in std::mem::take(&mut self.0) {
            recount(connection, &subject, assisted)?;
        }
        Ok(())
    }
}

fn recount(connection: &Connection, subject: &str, assisted: bool) -> Attempt<()> {
    let which = params![subject, assisted];
    execute(connection, "DELETE FROM totals WHERE subject = ? AND assisted = ?", which)?;
    let query =
        "SELECT ending, score FROM counts WHERE subject = ? AND assisted = ? ORDER BY ended, game";
    let results: Vec<(String, i64)> = all(connection, query, which, |row| row.try_into())?;
    if results.is_empty() {
        return Ok(());
    }
    let mut total = empty(subject, assisted);
    for (ending, score) in results {
        tally(&mut total, &ending, score);
    }
    write(connection, &total)
}

fn empty(subject: &str, assisted: bool) -> Total {
    Total { subject: subject.to_owned(), assisted, ..Total::default() }
}

/// Counts a game that ended after all those in `total`.
fn tally(total: &mut Total, ending: &str, score: i64) {
    match ending {
        "won" => {
            total.won += 1;
            total.streak += 1;
            total.best_streak = total.best_streak.max(total.streak);
            total.best_score = Some(total.best_score.map_or(score, |best| best.min(score)));
        }
        "lost" => (total.lost, total.streak) = (total.lost + 1, 0),
        _ => (total.drawn, total.streak) = (total.drawn + 1, 0),
    }
}

fn read_row(row: &Row) -> rusqlite::Result<Total> {
    let (subject, assisted, won, lost, drawn, streak, best_streak, best_score) = row.try_into()?;
    Ok(Total { subject, assisted, won, lost, drawn, streak, best_streak, best_score })
}

fn write(connection: &Connection, total: &Total) -> Attempt<()> {
    let Total { subject, assisted, won, lost, drawn, streak, best_streak, best_score } = total;
    execute(
        connection,
        "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![subject, assisted, won, lost, drawn, streak, best_streak, best_score],
    )?;
    Ok(())
}
