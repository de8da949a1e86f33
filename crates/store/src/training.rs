//! The queries of the trainer and the insights.

use parlor_play::GameKey;
use parlor_play::storage::{PastGame, PracticeRow, Search, StudyRow};
use rusqlite::{Connection, params};

use crate::Attempt;
use crate::games::all;

pub const UNSTUDIED: &str =
    "games INDEXED BY unstudied WHERE kind = 'mines' AND result IS NOT NULL AND NOT studied";

pub fn past(games: &Connection, search: &Search) -> Attempt<Vec<PastGame>> {
    let Search { variant, won, unassisted, before, fastest_first, skip, most } = search;
    // Each has an index.
    let which = if variant.is_some() { "variant = ?1" } else { "kind = 'mines' AND ?1 IS NULL" };
    let order = if *fastest_first { "score, id" } else { "ended DESC, id DESC" };
    let query = format!(
        "SELECT id, result = 'won', assisted, variant, score, ended, speed, efficiency FROM games
         WHERE {which} AND result IS NOT NULL AND ended < ?2
           AND (?3 IS NULL OR (result = 'won') = ?3) AND NOT (?4 AND assisted)
         ORDER BY {order} LIMIT ?5 OFFSET ?6"
    );
    let before = before.map_or(i64::MAX, |time| time as i64);
    all(games, &query, params![variant, before, won, unassisted, most, skip], |row| {
        let (id, won, assisted, variant, millis, ended, speed, efficiency) = row.try_into()?;
        let [millis, ended] = [millis, ended].map(|time: i64| time.max(0) as u64);
        Ok(PastGame { key: GameKey(id), won, assisted, variant, millis, ended, speed, efficiency })
    })
}

pub fn add_study(games: &Connection, row: &StudyRow) -> Attempt<()> {
    games
        .prepare_cached("UPDATE games SET studied = 1, speed = ?, efficiency = ? WHERE id = ?")?
        .execute(params![row.speed, row.efficiency, row.key.0])?;
    games
        .prepare_cached("REPLACE INTO studies SELECT id, ended, ?, ? FROM games WHERE id = ?")?
        .execute(params![row.has_drills, row.study, row.key.0])?;
    Ok(())
}

pub fn studies(games: &Connection, with_drills: bool, most: u32) -> Attempt<Vec<String>> {
    let which = if with_drills { "WHERE has_drills" } else { "" };
    let query = format!("SELECT study FROM studies {which} ORDER BY ended DESC, game DESC LIMIT ?");
    all(games, &query, [most], |row| row.get(0))
}

pub fn practice(store: &Connection, kind: Option<&str>, most: u32) -> Attempt<Vec<PracticeRow>> {
    let which = if kind.is_some() { "kind = ?1" } else { "?1 IS NULL" };
    let query =
        format!("SELECT kind, at, entry FROM practice WHERE {which} ORDER BY at DESC LIMIT ?2");
    let mut rows = all(store, &query, params![kind, most], |row| row.try_into())?;
    rows.reverse();
    Ok(rows)
}

/// Gives 0 if it was there already, and else 1.
pub fn add_practice(store: &Connection, (kind, at, entry): &PracticeRow) -> Attempt<usize> {
    let query = "INSERT OR IGNORE INTO practice VALUES (?, ?, ?)";
    Ok(store.prepare_cached(query)?.execute(params![kind, at, entry])?)
}
