//! Where imported games came from, and whose they are.

use parlor_play::storage::{ImportRow, PlayerRow};
use rusqlite::{Connection, params};

use crate::Attempt;
use crate::query::{all, execute};

pub fn read_all(connection: &Connection) -> Attempt<Vec<ImportRow>> {
    let query = "SELECT at, source, count(*) FROM imports JOIN games ON import = at
                 GROUP BY at ORDER BY at DESC";
    all(connection, query, &[], |row| {
        let (at, source, games): (i64, _, u32) = row.try_into()?;
        Ok(ImportRow { at: at.cast_unsigned(), source, games: games as usize })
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
        Ok(PlayerRow { player, latest_setup, is_own, games: games as usize })
    })
}

pub fn set_own(connection: &Connection, player: &str, is_own: bool) -> Attempt<()> {
    let answer = params![player, is_own];
    execute(connection, "REPLACE INTO players VALUES (?1, ?2)", answer)?;
    // Only the user's own games have studies. They are made again if the answer changes back.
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
