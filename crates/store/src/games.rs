//! Adding, changing, loading and deleting games.

use parlor_play::GameKey;
use parlor_play::storage::{Append, Header, Selection, StoredGame, StoredResult};
use rusqlite::{Connection, ToSql, params};

use crate::query::{all, execute, one};
use crate::totals::{self, Count, Recounts};
use crate::{Attempt, logs};

pub fn load(connection: &Connection, GameKey(id): GameKey) -> Attempt<Option<StoredGame>> {
    let query = "SELECT setup, seen FROM games WHERE id = ?";
    let mut found: Vec<(String, i64)> = all(connection, query, params![id], |row| row.try_into())?;
    let Some((setup, seen)) = found.pop() else { return Ok(None) };
    Ok(Some(StoredGame { setup, events: logs::read(connection, id)?, seen: seen.cast_unsigned() }))
}

/// Adds a game at `key`, or with none, at a new one.
pub fn insert(
    connection: &Connection,
    recounts: &mut Recounts,
    key: Option<GameKey>,
    header: &Header,
    log: &Append,
) -> Attempt<GameKey> {
    execute(
        connection,
        "INSERT INTO games (id, kind, setup, daily, began, import, player, own)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7,
                 ?7 IS NULL OR EXISTS (SELECT 1 FROM players WHERE player = ?7 AND own))",
        params![
            key.map(|key| key.0),
            header.kind,
            header.setup,
            header.daily,
            log.events.first().map(|(at, _)| at),
            header.import.map(u64::cast_signed),
            header.player,
        ],
    )?;
    let key = GameKey(connection.last_insert_rowid());
    append(connection, recounts, key, log)?;
    Ok(key)
}

pub fn append(
    connection: &Connection,
    recounts: &mut Recounts,
    GameKey(id): GameKey,
    more: &Append,
) -> Attempt<bool> {
    let (stored, added) = (more.after as i64, more.events.len() as i64);
    let last_time = more.events.last().map(|(at, _)| at);
    let games_in_step = execute(
        connection,
        "UPDATE games SET events = events + ?, touched = coalesce(?, touched), open = ?
         WHERE id = ? AND events = ?",
        params![added, last_time, more.unfinished, id, stored],
    )?;
    if games_in_step == 0 {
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

/// False if the game has a result already, which then stands.
fn set_result(
    connection: &Connection,
    recounts: &mut Recounts,
    game: i64,
    result: &StoredResult,
) -> Attempt<bool> {
    let StoredResult { ending, assisted, variant, score, ended, layout, counts } = result;
    let games_without_one = execute(
        connection,
        "UPDATE games SET result = ?, assisted = ?, variant = ?, score = ?, ended = ?, layout = ?
         WHERE id = ? AND result IS NULL",
        params![ending, assisted, variant, score, ended, layout, game],
    )?;
    if games_without_one == 0 {
        return Ok(false);
    }
    for (subject, ending) in counts {
        let count =
            Count { subject, assisted: *assisted, ended: *ended, game, ending, score: *score };
        totals::add(connection, recounts, &count)?;
    }
    Ok(true)
}

pub fn replace(
    connection: &Connection,
    recounts: &mut Recounts,
    key: GameKey,
    header: &Header,
    log: &Append,
) -> Attempt<()> {
    let query = "SELECT import FROM games WHERE id = ?";
    let import: Option<Option<i64>> = one(connection, query, params![key.0])?;
    let import = import.flatten().map(i64::cast_unsigned);
    delete(connection, recounts, &Selection::Game(key))?;
    insert(connection, recounts, Some(key), &Header { import, ..header.clone() }, log)?;
    Ok(())
}

pub fn delete(
    connection: &Connection,
    recounts: &mut Recounts,
    games: &Selection,
) -> Attempt<usize> {
    let (column, value): (_, &dyn ToSql) = match games {
        Selection::Game(GameKey(id)) => ("id", id),
        Selection::Import(at) => ("import", &at.cast_signed()),
        Selection::Player(player) => ("player", player),
    };
    let chosen = format!("SELECT id FROM games WHERE {column} = ?");
    totals::remove(connection, recounts, &chosen, value)?;
    let dailies = format!("SELECT daily FROM games WHERE {column} = ? AND daily IS NOT NULL");
    execute(connection, &format!("INSERT OR IGNORE INTO deleted_dailies {dailies}"), &[value])?;
    for table in ["events", "logs", "studies"] {
        execute(connection, &format!("DELETE FROM {table} WHERE game IN ({chosen})"), &[value])?;
    }
    execute(connection, &format!("DELETE FROM games WHERE {column} = ?"), &[value])
}
