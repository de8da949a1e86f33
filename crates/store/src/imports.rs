//! Where imported games came from, and whose games they are.

use parlor_history::storage::{ImportedBatch, Millis, PlayerKey, PlayerRow};
use rusqlite::{Connection, params};

use crate::error::Attempt;
use crate::query::{all, execute};

/// Records an import, unless it is recorded already. An import stores its games in several writes,
/// and each write calls this function.
pub fn add(connection: &Connection, at: Millis, source: &str) -> Attempt<()> {
    let statement = "INSERT OR IGNORE INTO imports VALUES (?, ?)";
    execute(connection, statement, params![at.cast_signed(), source])?;
    Ok(())
}

pub fn read_all(connection: &Connection) -> Attempt<Vec<ImportedBatch>> {
    let query = "SELECT at, source, count(*) FROM imports JOIN games ON import = at
                 GROUP BY at ORDER BY at DESC";
    all(connection, query, &[], |row| {
        let (at, source, games): (i64, String, u32) = row.try_into()?;
        Ok(ImportedBatch { at: at.cast_unsigned(), source, games: games as usize })
    })
}

pub fn players(connection: &Connection) -> Attempt<Vec<PlayerRow>> {
    let query = "SELECT tally.player, setup, players.own, tally.games
                 FROM (SELECT player, max(id) AS latest, count(*) AS games FROM games
                       WHERE player IS NOT NULL GROUP BY player) AS tally
                 JOIN games ON id = latest LEFT JOIN players ON players.player = tally.player
                 ORDER BY tally.games DESC, tally.player";
    all(connection, query, &[], |row| {
        let (player, latest_setup, is_own, games): (_, _, _, u32) = row.try_into()?;
        Ok(PlayerRow { key: PlayerKey(player), latest_setup, is_own, games: games as usize })
    })
}

pub fn set_own(connection: &Connection, player: &PlayerKey, is_own: bool) -> Attempt<()> {
    let answer = params![player.as_str(), is_own];
    execute(connection, "REPLACE INTO players VALUES (?1, ?2)", answer)?;
    // Only the user's own games have studies (saved analyses). The studies are made again if the
    // answer changes back.
    execute(
        connection,
        "DELETE FROM studies WHERE game IN (SELECT id FROM games WHERE player = ?1 AND own <> ?2)",
        answer,
    )?;
    execute(
        connection,
        "UPDATE games SET own = ?2, studied = 0 WHERE player = ?1 AND own <> ?2",
        answer,
    )?;
    Ok(())
}
