//! What the trainer keeps. A *study* is the saved analysis of one finished game of Mines, and the
//! *practice log* lists all that the player has done in the trainer.

use parlor_history::storage::{Cause, GameKey, PracticeRow, StoredGame, StudyRow};
use rusqlite::{Connection, Row, params};

use crate::error::{Attempt, Failure};
use crate::games;
use crate::query::{all, count, execute, one};

/// The user's finished games of Mines that have no study. The index holds only those games.
const UNSTUDIED: &str = "games INDEXED BY unstudied
                         WHERE kind = 'mines' AND result IS NOT NULL AND own AND NOT studied";

pub fn unstudied(connection: &Connection, most: u32) -> Attempt<Vec<(GameKey, StoredGame)>> {
    let query = format!("SELECT id FROM {UNSTUDIED} ORDER BY ended DESC LIMIT ?");
    let mut found = Vec::new();
    for key in all(connection, &query, params![most], |row| row.get(0).map(GameKey))? {
        match games::load(connection, key) {
            Ok(Some(game)) => found.push((key, game)),
            Ok(None) => {}
            // An empty game gets an empty study, so one damaged log does not hold up the others.
            Err(Failure { cause: Cause::Damaged }) => found.push((key, StoredGame::default())),
            Err(failure) => return Err(failure),
        }
    }
    Ok(found)
}

pub fn count_unstudied(connection: &Connection) -> Attempt<usize> {
    count(connection, &format!("SELECT count(*) FROM {UNSTUDIED}"), &[])
}

/// While a game was being studied, the user may have deleted the game, or said that somebody else
/// played it. Such a game gets no study.
pub fn add_studies(connection: &Connection, studies: &[StudyRow]) -> Attempt<()> {
    for study in studies {
        execute(
            connection,
            "UPDATE games SET studied = 1 WHERE id = ? AND own",
            params![study.key.number()],
        )?;
        execute(
            connection,
            "REPLACE INTO studies SELECT id, ended, ?, ? FROM games WHERE id = ? AND own",
            params![study.has_drills, study.json, study.key.number()],
        )?;
    }
    Ok(())
}

pub fn studies_of(connection: &Connection, keys: &[GameKey]) -> Attempt<Vec<Option<String>>> {
    let query = "SELECT study FROM studies WHERE game = ?";
    keys.iter().map(|key| one(connection, query, params![key.number()])).collect()
}

pub fn studies(connection: &Connection, most: u32) -> Attempt<Vec<String>> {
    let query = "SELECT study FROM studies ORDER BY ended DESC, game DESC LIMIT ?";
    all(connection, query, params![most], |row| row.get(0))
}

pub fn studies_with_drills(connection: &Connection, most: u32) -> Attempt<Vec<String>> {
    let query = "SELECT study FROM studies WHERE has_drills ORDER BY ended DESC, game DESC LIMIT ?";
    all(connection, query, params![most], |row| row.get(0))
}

pub fn practice(connection: &Connection, kind: &str, most: u32) -> Attempt<Vec<PracticeRow>> {
    let query = "SELECT kind, at, entry FROM practice WHERE kind = ? ORDER BY at DESC LIMIT ?";
    let mut rows = all(connection, query, params![kind, most], read_practice_row)?;
    rows.reverse();
    Ok(rows)
}

pub fn practice_after(
    connection: &Connection,
    last: Option<&PracticeRow>,
    most: u32,
) -> Attempt<Vec<PracticeRow>> {
    let query = "SELECT kind, at, entry FROM practice WHERE (kind, at, entry) > (?, ?, ?)
                 ORDER BY kind, at, entry LIMIT ?";
    // An empty row sorts before every real entry.
    let last = last.cloned().unwrap_or_default();
    all(connection, query, params![last.kind, last.at, last.json, most], read_practice_row)
}

/// Returns how many of the entries were not in the log yet.
pub fn add_practice(connection: &Connection, entries: &[PracticeRow]) -> Attempt<usize> {
    let statement = "INSERT OR IGNORE INTO practice VALUES (?, ?, ?)";
    let mut added = 0;
    for entry in entries {
        added += execute(connection, statement, params![entry.kind, entry.at, entry.json])?;
    }
    Ok(added)
}

fn read_practice_row(row: &Row) -> rusqlite::Result<PracticeRow> {
    Ok(PracticeRow { kind: row.get(0)?, at: row.get(1)?, json: row.get(2)? })
}
