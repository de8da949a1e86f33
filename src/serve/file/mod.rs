//! The rooms' own SQLite file, `rooms.db`. The server never opens a player's store.

mod opening;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use parlor_room::protocol::{PlayerResult, RoundResults};
use parlor_room::{FinishedRound, PlayedGame, SavedRoom};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::{from_str, to_string};
use tracing::error;

use super::code::Code;
use crate::io::name_of;

#[derive(Clone, Copy)]
pub struct RoomId(pub i64);

pub struct StoredRoom {
    pub id: RoomId,
    pub code: Code,
    pub room: SavedRoom,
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

    /// Every room. One that cannot be read is logged, and left in the file as it is.
    pub async fn rooms(&self) -> Result<Vec<StoredRoom>> {
        self.with(|connection| {
            let mut query = connection.prepare("SELECT id, code, room FROM rooms")?;
            let mut rooms = Vec::new();
            for row in query.query_map([], |row| <(i64, String, String)>::try_from(row))? {
                let (id, code, json) = row?;
                match from_str(&json) {
                    Ok(room) => {
                        rooms.push(StoredRoom { id: RoomId(id), code: Code::read(&code), room })
                    }
                    Err(cause) => error!(room = id, %cause, "cannot read a room"),
                }
            }
            Ok(rooms)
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

    /// Stores `room` and the `rounds` that have just ended in it: all of them, or nothing.
    pub async fn save_room(
        &self,
        id: RoomId,
        room: SavedRoom,
        rounds: Vec<FinishedRound>,
    ) -> Result<()> {
        self.with(move |connection| {
            let transaction = connection.transaction()?;
            let sql = "UPDATE rooms SET room = ? WHERE id = ?";
            transaction.execute(sql, params![to_string(&room)?, id.0])?;
            for round in &rounds {
                add_round(&transaction, id, round)?;
            }
            Ok(transaction.commit()?)
        })
        .await
    }

    pub async fn delete_room(&self, id: RoomId) -> Result<()> {
        self.with(move |connection| {
            connection.execute("DELETE FROM rooms WHERE id = ?", [id.0])?;
            Ok(())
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
        let json: Option<String> = self
            .with(move |connection| {
                let sql = "SELECT game FROM games WHERE room = ? AND round = ? AND name = ?";
                Ok(connection
                    .query_row(sql, params![id.0, round, name], |row| row.get(0))
                    .optional()?)
            })
            .await?;
        Ok(json.as_deref().map(from_str).transpose()?)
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
    let mut query = connection.prepare_cached(sql)?;
    let rows = query.query_map(params![id.0, round], |row| row.get::<_, String>(0))?;
    rows.map(|json| Ok(from_str(&json?)?)).collect()
}
