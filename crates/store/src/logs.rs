//! A game's events. They are a row each while it is played, so that a move is one small write, and
//! are packed into one row when it ends.

use parlor_play::storage::{self, Events};
use rusqlite::{Connection, params};

use crate::query::{all, execute, one};
use crate::{Attempt, Error};

pub fn read(connection: &Connection, game: i64) -> Attempt<Events> {
    let packed: Option<Vec<u8>> =
        one(connection, "SELECT packed FROM logs WHERE game = ?", params![game])?;
    let mut events = match packed {
        Some(packed) => storage::unpack(&packed).ok_or(Error::Damaged)?,
        None => Events::new(),
    };
    let query = "SELECT at, event FROM events WHERE game = ? ORDER BY seq";
    events.extend(all(connection, query, params![game], |row| row.try_into())?);
    Ok(events)
}

/// Adds `events` as rows, after the `stored` ones.
pub fn add_rows(connection: &Connection, game: i64, stored: i64, events: &Events) -> Attempt<()> {
    for (seq, (at, event)) in (stored..).zip(events) {
        execute(
            connection,
            "INSERT INTO events VALUES (?, ?, ?, ?)",
            params![game, seq, at, event],
        )?;
    }
    Ok(())
}

/// Makes `events` the game's whole log.
pub fn write_packed(connection: &Connection, game: i64, events: &Events) -> Attempt<()> {
    execute(connection, "DELETE FROM events WHERE game = ?", params![game])?;
    execute(connection, "REPLACE INTO logs VALUES (?, ?)", params![game, storage::pack(events)])?;
    Ok(())
}
