//! The player's settings, and the record of the last export.

use parlor_history::storage::{Backup, GameKey, Millis};
use rusqlite::{Connection, params};

use crate::error::Attempt;
use crate::query::{all, count, execute, one};

pub fn read_all(connection: &Connection) -> Attempt<Vec<(String, String)>> {
    all(connection, "SELECT key, value FROM settings", &[], |row| row.try_into())
}

pub fn read(connection: &Connection, key: &str) -> Attempt<Option<String>> {
    one(connection, "SELECT value FROM settings WHERE key = ?", params![key])
}

pub fn set(connection: &Connection, key: &str, value: &str) -> Attempt<()> {
    execute(connection, "REPLACE INTO settings VALUES (?, ?)", params![key, value])?;
    Ok(())
}

pub fn backup(connection: &Connection) -> Attempt<Backup> {
    let newer = "SELECT count(*) FROM games WHERE id > coalesce((SELECT game FROM backup), 0)";
    Ok(Backup {
        at: one(connection, "SELECT at FROM backup", &[])?.map(i64::cast_unsigned),
        newer_games: count(connection, newer, &[])?,
    })
}

pub fn mark_backup(connection: &Connection, at: Millis, last: GameKey) -> Attempt<()> {
    // The fixed `rowid` keeps the table at one row.
    let statement = "REPLACE INTO backup (rowid, at, game) VALUES (1, ?, ?)";
    execute(connection, statement, params![at.cast_signed(), last.number()])?;
    Ok(())
}
