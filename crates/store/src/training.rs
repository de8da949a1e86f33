//! The queries of the trainer and the insights.

use parlor_play::GameKey;
use parlor_play::storage::{PracticeRow, StoredGame, StudyRow};
use rusqlite::{Connection, params};

use crate::query::{all, count, execute};
use crate::{Attempt, games};

const UNSTUDIED: &str = "games INDEXED BY unstudied
                         WHERE kind = 'mines' AND result IS NOT NULL AND own AND NOT studied";

pub fn unstudied(connection: &Connection, most: u32) -> Attempt<Vec<(GameKey, StoredGame)>> {
    let query = format!("SELECT id FROM {UNSTUDIED} ORDER BY ended DESC LIMIT ?");
    let mut found = Vec::new();
    for key in all(connection, &query, params![most], |row| row.get(0).map(GameKey))? {
        found.extend(games::load(connection, key)?.map(|game| (key, game)));
    }
    Ok(found)
}

pub fn count_unstudied(connection: &Connection) -> Attempt<usize> {
    count(connection, &format!("SELECT count(*) FROM {UNSTUDIED}"), &[])
}

/// The game may have been deleted or disowned while it was being studied, and then gets none.
pub fn add_study(connection: &Connection, row: &StudyRow) -> Attempt<()> {
    execute(
        connection,
        "UPDATE games SET studied = 1, speed = ?, efficiency = ? WHERE id = ? AND own",
        params![row.speed, row.efficiency, row.key.0],
    )?;
    execute(
        connection,
        "REPLACE INTO studies SELECT id, ended, ?, ? FROM games WHERE id = ? AND own",
        params![row.has_drills, row.study, row.key.0],
    )?;
    Ok(())
}

pub fn studies(connection: &Connection, with_drills: bool, most: u32) -> Attempt<Vec<String>> {
    let which = if with_drills { "WHERE has_drills" } else { "" };
    let query = format!("SELECT study FROM studies {which} ORDER BY ended DESC, game DESC LIMIT ?");
    all(connection, &query, params![most], |row| row.get(0))
}

pub fn practice(connection: &Connection, kind: &str, most: u32) -> Attempt<Vec<PracticeRow>> {
    let query = "SELECT kind, at, entry FROM practice WHERE kind = ? ORDER BY at DESC LIMIT ?";
    let mut rows = all(connection, query, params![kind, most], |row| row.try_into())?;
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
    let (kind, at, entry) = last.cloned().unwrap_or_default();
    all(connection, query, params![kind, at, entry, most], |row| row.try_into())
}

/// Gives 0 if it was there already, and else 1.
pub fn add_practice(connection: &Connection, (kind, at, entry): &PracticeRow) -> Attempt<usize> {
    execute(connection, "INSERT OR IGNORE INTO practice VALUES (?, ?, ?)", params![kind, at, entry])
}
