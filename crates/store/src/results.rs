//! Searching the finished games.

use parlor_play::GameKey;
use parlor_play::storage::{PastGame, ResultRow, Search};
use rusqlite::{Connection, params};

use crate::Attempt;
use crate::query::all;

pub fn past(connection: &Connection, search: &Search) -> Attempt<Vec<PastGame>> {
    let Search { key, variant, won, unassisted, own, before, fastest_first, skip, most } = search;
    // The query names only the column that it searches by, so that its index is used.
    let which = match (key, variant) {
        (Some(_), _) => "id = ?1 AND kind = 'mines'",
        (None, Some(_)) => "variant = ?2",
        (None, None) => "kind = 'mines'",
    };
    let order = if *fastest_first { "score, id" } else { "ended DESC, id DESC" };
    let query = format!(
        "SELECT id, result = 'won', assisted, variant, player, score, ended, speed, efficiency
         FROM games
         WHERE {which} AND result IS NOT NULL AND ended < ?3
           AND (?4 IS NULL OR (result = 'won') = ?4) AND NOT (?5 AND assisted) AND (own OR NOT ?6)
         ORDER BY {order} LIMIT ?7 OFFSET ?8"
    );
    let (key, before) = (key.map(|key| key.0), before.map_or(i64::MAX, u64::cast_signed));
    let values = params![key, variant, before, won, unassisted, own, most, skip];
    all(connection, &query, values, |row| {
        let (id, won, assisted, variant, player, millis, ended, speed, efficiency) =
            row.try_into()?;
        let [millis, ended] = [millis, ended].map(|time: i64| time.max(0).cast_unsigned());
        let key = GameKey(id);
        Ok(PastGame { key, won, assisted, variant, player, millis, ended, speed, efficiency })
    })
}

pub fn latest_wins(connection: &Connection, kind: &str, most: u32) -> Attempt<Vec<ResultRow>> {
    const WINS: &str = "games WHERE kind = ?1 AND result = 'won' AND NOT assisted AND own";
    const LATEST_FIRST: &str = "ORDER BY ended DESC, id DESC";
    let query = format!(
        "SELECT variant, score FROM {WINS}
         AND variant = (SELECT variant FROM {WINS} {LATEST_FIRST} LIMIT 1)
         {LATEST_FIRST} LIMIT ?2"
    );
    all(connection, &query, params![kind, most], |row| row.try_into())
}
