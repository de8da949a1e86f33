//! Finding, loading, adding, changing and deleting games.

use parlor_history::storage::{
    Append, GameKey, Header, LogState, Millis, PlayerKey, Selection, SetupRow, StoredGame,
    StoredResult,
};
use rusqlite::{Connection, ToSql, params};

use crate::error::Attempt;
use crate::logs;
use crate::query::{all, count, execute, one};
use crate::totals::{self, Count, Recounts};

pub fn load(connection: &Connection, GameKey(id): GameKey) -> Attempt<Option<StoredGame>> {
    let query = "SELECT setup, seen FROM games WHERE id = ?";
    let mut found: Vec<(String, i64)> = all(connection, query, params![id], |row| row.try_into())?;
    let Some((setup, seen)) = found.pop() else { return Ok(None) };
    Ok(Some(StoredGame { setup, events: logs::read(connection, id)?, seen: seen.cast_unsigned() }))
}

pub fn log_state(connection: &Connection, GameKey(id): GameKey) -> Attempt<Option<LogState>> {
    let query = "SELECT events, seen FROM games WHERE id = ?";
    let mut found = all(connection, query, params![id], |row| {
        let (events, seen): (u32, i64) = row.try_into()?;
        Ok(LogState { events: events as usize, seen: seen.cast_unsigned() })
    })?;
    Ok(found.pop())
}

pub fn key_after(connection: &Connection, GameKey(id): GameKey) -> Attempt<Option<GameKey>> {
    let query = "SELECT id FROM games WHERE id > ? ORDER BY id LIMIT 1";
    Ok(one(connection, query, params![id])?.map(GameKey))
}

pub fn count_all(connection: &Connection) -> Attempt<usize> {
    count(connection, "SELECT count(*) FROM games", &[])
}

pub fn unfinished(connection: &Connection) -> Attempt<Vec<SetupRow>> {
    let query = "SELECT id, setup FROM games WHERE open ORDER BY touched DESC, id DESC";
    all(connection, query, &[], |row| {
        Ok(SetupRow { key: GameKey(row.get(0)?), setup: row.get(1)? })
    })
}

pub fn find_by_start(connection: &Connection, setup: &str, began: i64) -> Attempt<Option<GameKey>> {
    let query = "SELECT id FROM games WHERE began = ? AND setup = ?";
    Ok(one(connection, query, params![began, setup])?.map(GameKey))
}

pub fn find_by_layout(
    connection: &Connection,
    layout: &str,
    score: i64,
) -> Attempt<Option<GameKey>> {
    let query = "SELECT id FROM games WHERE score = ? AND layout = ? ORDER BY id";
    Ok(one(connection, query, params![score, layout])?.map(GameKey))
}

pub fn last_setup(connection: &Connection, kind: &str) -> Attempt<Option<String>> {
    let query =
        "SELECT setup FROM games WHERE kind = ? AND player IS NULL ORDER BY id DESC LIMIT 1";
    one(connection, query, params![kind])
}

pub fn has_daily(connection: &Connection, daily: &str) -> Attempt<bool> {
    let query = "SELECT EXISTS (SELECT 1 FROM games WHERE daily = ?1)
                     OR EXISTS (SELECT 1 FROM deleted_dailies WHERE daily = ?1)";
    Ok(one(connection, query, params![daily])?.unwrap_or(false))
}

/// Adds a game at `key`, or at a new key if `key` is `None`.
pub fn insert(
    connection: &Connection,
    recounts: &mut Recounts,
    key: Option<GameKey>,
    header: &Header,
    log: &Append,
) -> Attempt<GameKey> {
    // A game is the user's own if it has no player, or if the user has said that they are the
    // player.
    execute(
        connection,
        "INSERT INTO games (id, kind, setup, daily, began, import, player, day, own)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,
                 ?7 IS NULL OR EXISTS (SELECT 1 FROM players WHERE player = ?7 AND own))",
        params![
            key.map(GameKey::number),
            header.kind,
            header.setup,
            header.daily,
            log.events.first().map(|event| event.at),
            header.import.map(u64::cast_signed),
            header.player.as_ref().map(PlayerKey::as_str),
            header.day.map(u64::cast_signed),
        ],
    )?;
    let key = GameKey(connection.last_insert_rowid());
    append(connection, recounts, key, log)?;
    Ok(key)
}

/// Returns false, and writes nothing, unless the game has exactly `more.after` events so far.
pub fn append(
    connection: &Connection,
    recounts: &mut Recounts,
    GameKey(id): GameKey,
    more: &Append,
) -> Attempt<bool> {
    let stored = more.after as i64;
    let added = more.events.len() as i64;
    let last_time = more.events.last().map(|event| event.at);
    let games_changed = execute(
        connection,
        "UPDATE games SET events = events + ?, touched = coalesce(?, touched), open = ?
         WHERE id = ? AND events = ?",
        params![added, last_time, more.unfinished, id, stored],
    )?;
    if games_changed == 0 {
        return Ok(false);
    }
    let has_just_ended = match &more.result {
        Some(result) => set_result(connection, recounts, id, result)?,
        None => false,
    };
    if has_just_ended {
        let mut events = logs::read(connection, id)?;
        events.extend_from_slice(&more.events);
        logs::write_packed(connection, id, &events)?;
    } else {
        logs::add_rows(connection, id, stored, &more.events)?;
    }
    Ok(true)
}

/// Stores the game's result and adds it to the totals. Returns false if the game already has a
/// result, which is then left as it is.
fn set_result(
    connection: &Connection,
    recounts: &mut Recounts,
    game: i64,
    result: &StoredResult,
) -> Attempt<bool> {
    let &StoredResult { assisted, score, speed, efficiency, ended, .. } = result;
    let games_changed = execute(
        connection,
        "UPDATE games SET result = ?, assisted = ?, variant = ?, score = ?, ended = ?, layout = ?,
                          speed = ?, efficiency = ?
         WHERE id = ? AND result IS NULL",
        params![
            result.ending,
            assisted,
            result.variant,
            score,
            ended,
            result.layout,
            speed,
            efficiency,
            game
        ],
    )?;
    if games_changed == 0 {
        return Ok(false);
    }
    for row in &result.counts {
        let count =
            Count { subject: &row.subject, assisted, ended, game, ending: &row.ending, score };
        totals::add(connection, recounts, &count)?;
    }
    Ok(true)
}

/// Puts another version of a game at the game's key. The game stays part of its first import.
pub fn replace(
    connection: &Connection,
    recounts: &mut Recounts,
    key: GameKey,
    header: &Header,
    log: &Append,
) -> Attempt<()> {
    let query = "SELECT import FROM games WHERE id = ?";
    let import: Option<Option<i64>> = one(connection, query, params![key.number()])?;
    let import = import.flatten().map(i64::cast_unsigned);
    delete(connection, recounts, &Selection::Game(key))?;
    insert(connection, recounts, Some(key), &Header { import, ..header.clone() }, log)?;
    Ok(())
}

pub fn mark_seen(connection: &Connection, GameKey(id): GameKey, at: Millis) -> Attempt<()> {
    execute(connection, "UPDATE games SET seen = ? WHERE id = ?", params![at.cast_signed(), id])?;
    Ok(())
}

pub fn close(connection: &Connection, GameKey(id): GameKey) -> Attempt<()> {
    execute(connection, "UPDATE games SET open = 0 WHERE id = ?", params![id])?;
    Ok(())
}

/// Deletes the games with their logs, saved analyses and results, and returns how many games there
/// were.
pub fn delete(
    connection: &Connection,
    recounts: &mut Recounts,
    games: &Selection,
) -> Attempt<usize> {
    let (column, value): (&str, &dyn ToSql) = match games {
        Selection::Game(GameKey(id)) => ("id", id),
        Selection::Import(at) => ("import", &at.cast_signed()),
        Selection::Player(PlayerKey(player)) => ("player", player),
    };
    let chosen = format!("SELECT id FROM games WHERE {column} = ?");
    totals::remove(connection, recounts, &chosen, value)?;
    // The player has still seen a daily board whose game is deleted.
    let dailies = format!("SELECT daily FROM games WHERE {column} = ? AND daily IS NOT NULL");
    execute(connection, &format!("INSERT OR IGNORE INTO deleted_dailies {dailies}"), &[value])?;
    for table in ["events", "logs", "studies"] {
        execute(connection, &format!("DELETE FROM {table} WHERE game IN ({chosen})"), &[value])?;
    }
    execute(connection, &format!("DELETE FROM games WHERE {column} = ?"), &[value])
}
