//! The rooms' own SQLite file, `rooms.db`. The server never opens a player's store.

mod opening;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use parlor_room::protocol::{PlayerResult, RoundResults};
use parlor_room::{Changes, FinishedRound, PlayedGame, SavedRoom, SavedRun};
use rusqlite::{Connection, Params, params};
use serde::de::DeserializeOwned;
use serde_json::{from_str, to_string};

use super::code::Code;
use crate::io::name_of;

#[derive(Clone, Copy)]
pub struct RoomId(pub i64);

pub struct StoredRoom {
    pub code: Code,
    pub room: SavedRoom,
    pub runs: Vec<SavedRun>,
}

pub struct RoomsFile {
    connection: Arc<Mutex<Connection>>,
    _lock: File,
}

impl RoomsFile {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join("rooms.db");
        let open = || -> Result<Self> {
            let lock = opening::lock(&path)?;
            Ok(Self { connection: Arc::new(Mutex::new(opening::connect(&path)?)), _lock: lock })
        };
        open().with_context(|| name_of(&path))
    }

    pub async fn room_ids(&self) -> Result<Vec<RoomId>> {
        self.with(|connection| {
            let mut query = connection.prepare("SELECT id FROM rooms ORDER BY id")?;
            query.query_map([], |row| row.get(0))?.map(|id| Ok(RoomId(id?))).collect()
        })
        .await
    }

    pub async fn room(&self, id: RoomId) -> Result<StoredRoom> {
        self.with(move |connection| {
            let mut query =
                connection.prepare_cached("SELECT code, room FROM rooms WHERE id = ?")?;
            let (code, room): (String, String) = query.query_row([id.0], |row| row.try_into())?;
            let runs = read_all(connection, "SELECT run FROM runs WHERE room = ?", [id.0])?;
            Ok(StoredRoom { code: Code::read(&code), room: from_str(&room)?, runs })
        })
        .await
    }

    pub async fn add_room(&self, code: &Code, room: SavedRoom) -> Result<RoomId> {
        let code = code.to_string();
        self.with(move |connection| {
            let sql = "INSERT INTO rooms (code, room) VALUES (?, ?)";
            connection.execute(sql, params![code, to_string(&room)?])?;
            Ok(RoomId(connection.last_insert_rowid()))
        })
        .await
    }

    /// Stores each of the room's `changes` in order: all of them, or none.
    pub async fn save(&self, id: RoomId, changes: Vec<Arc<Changes>>) -> Result<()> {
        self.with(move |connection| {
            let transaction = connection.transaction()?;
            for changes in &changes {
                write_changes(&transaction, id, changes)?;
            }
            Ok(transaction.commit()?)
        })
        .await
    }

    pub async fn delete_room(&self, id: RoomId) -> Result<()> {
        self.with(move |connection| {
            connection.execute("DELETE FROM rooms WHERE id = ?", [id.0])?;
            // SQLite's log still holds the room's names, until the log is emptied.
            Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
        })
        .await
    }

    /// The results of the room's rounds, from the first.
    pub async fn results(&self, id: RoomId) -> Result<Vec<RoundResults>> {
        self.with(move |connection| {
            let sql = "SELECT number, winner FROM rounds WHERE room = ? ORDER BY number";
            let mut query = connection.prepare_cached(sql)?;
            let mut rounds = Vec::new();
            for row in query.query_map([id.0], |row| row.try_into())? {
                let (round, winner) = row?;
                rounds.push(RoundResults {
                    round,
                    winner,
                    players: players(connection, id, round)?,
                });
            }
            Ok(rounds)
        })
        .await
    }

    pub async fn game(&self, id: RoomId, round: u32, name: &str) -> Result<Option<PlayedGame>> {
        let name = name.to_owned();
        self.with(move |connection| {
            let sql = "SELECT game FROM games WHERE room = ? AND round = ? AND name = ?";
            Ok(read_all(connection, sql, params![id.0, round, name])?.pop())
        })
        .await
    }

    /// Replaces the result of the player who has the same name in `round`.
    pub async fn update_result(&self, id: RoomId, round: u32, result: PlayerResult) -> Result<()> {
        self.with(move |connection| {
            let sql = "UPDATE games SET result = ? WHERE room = ? AND round = ? AND name = ?";
            connection.execute(sql, params![to_string(&result)?, id.0, round, result.name])?;
            Ok(())
        })
        .await
    }

    /// Runs `work` on a thread that may wait for the disk.
    async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let connection = Arc::clone(&self.connection);
        let locked_work =
            move || work(&mut connection.lock().unwrap_or_else(PoisonError::into_inner));
        tokio::task::spawn_blocking(locked_work).await?
    }
}

fn write_changes(connection: &Connection, id: RoomId, changes: &Changes) -> Result<()> {
    let sql = "UPDATE rooms SET room = ? WHERE id = ?";
    connection.execute(sql, params![to_string(&changes.room)?, id.0])?;
    for run in &changes.runs {
        let sql = "INSERT OR REPLACE INTO runs (room, seat, run) VALUES (?, ?, ?)";
        connection.execute(sql, params![id.0, run.seat(), to_string(run)?])?;
    }
    if !changes.room.has_open_round() {
        connection.execute("DELETE FROM runs WHERE room = ?", [id.0])?;
    }
    changes.round.as_ref().map_or(Ok(()), |round| add_round(connection, id, round))
}

fn add_round(connection: &Connection, id: RoomId, round: &FinishedRound) -> Result<()> {
    let sql = "INSERT INTO rounds (room, number, winner) VALUES (?, ?, ?)";
    connection.execute(sql, params![id.0, round.number, round.winner])?;
    let sql =
        "INSERT INTO games (room, round, place, name, result, game) VALUES (?, ?, ?, ?, ?, ?)";
    let mut insert = connection.prepare_cached(sql)?;
    for (place, (result, game)) in (1..).zip(&round.players) {
        let (result_json, game_json) = (to_string(result)?, to_string(game)?);
        insert.execute(params![id.0, round.number, place, result.name, result_json, game_json])?;
    }
    Ok(())
}

fn players(connection: &Connection, id: RoomId, round: u32) -> Result<Vec<PlayerResult>> {
    let sql = "SELECT result FROM games WHERE room = ? AND round = ? ORDER BY place";
    read_all(connection, sql, params![id.0, round])
}

/// The values whose JSON the query `sql` selects.
fn read_all<T: DeserializeOwned>(
    connection: &Connection,
    sql: &str,
    parameters: impl Params,
) -> Result<Vec<T>> {
    let mut query = connection.prepare_cached(sql)?;
    let rows = query.query_map(parameters, |row| row.get::<_, String>(0))?;
    rows.map(|json| Ok(from_str(&json?)?)).collect()
}
