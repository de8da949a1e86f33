//! A game's events. While the game is played, each event is a row, so that a move is one small
//! write. When the game ends, its events are packed into one row. Any events after the ending, as
//! after an undo, are rows again.

use parlor_history::storage::{self, Cause, EventRow};
use rusqlite::{Connection, params};

use crate::error::Attempt;
use crate::query::{all, execute, one};

pub fn read(connection: &Connection, game: i64) -> Attempt<Vec<EventRow>> {
    let packed: Option<Vec<u8>> =
        one(connection, "SELECT packed FROM logs WHERE game = ?", params![game])?;
    let mut events = match packed {
        Some(packed) => storage::unpack(&packed).ok_or(Cause::Damaged)?,
        None => Vec::new(),
    };
    let query = "SELECT at, event FROM events WHERE game = ? ORDER BY seq";
    events.extend(all(connection, query, params![game], |row| {
        Ok(EventRow { at: row.get(0)?, json: row.get(1)? })
    })?);
    Ok(events)
}

/// Adds `events` as rows, to a game that has `stored` events so far.
pub fn add_rows(
    connection: &Connection,
    game: i64,
    stored: i64,
    events: &[EventRow],
) -> Attempt<()> {
    for (number, event) in (stored..).zip(events) {
        execute(
            connection,
            "INSERT INTO events VALUES (?, ?, ?, ?)",
            params![game, number, event.at, event.json],
        )?;
    }
    Ok(())
}

/// Makes `events` the game's whole log.
pub fn write_packed(connection: &Connection, game: i64, events: &[EventRow]) -> Attempt<()> {
    execute(connection, "DELETE FROM events WHERE game = ?", params![game])?;
    execute(connection, "REPLACE INTO logs VALUES (?, ?)", params![game, storage::pack(events)])?;
    Ok(())
}
