//! The queries.

use parlor_play::GameKey;
use parlor_play::storage::{
    Append, Claim, Events, Header, PastGame, PracticeRow, Result, ResultRow, Search, Storage,
    StoredResult, Streaks, StudyRow, Total,
};
use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use crate::{Attempt, Home, Store, totals, training};

const CLEAN_WIN: &str = "result = 'won' AND NOT assisted";

impl<H: Home> Storage for Store<H> {
    fn insert(&mut self, header: &Header, log: &Append) -> Result<(GameKey, Claim)> {
        self.write(|home, games| {
            games
                .prepare_cached("INSERT INTO games (kind, setup, daily) VALUES (?, ?, ?)")?
                .execute(params![header.kind, header.setup, header.daily])?;
            let key = GameKey(games.last_insert_rowid());
            extend(games, key, log)?;
            Ok((key, home.claim(key)))
        })
    }

    fn append(&mut self, key: GameKey, more: &Append) -> Result<bool> {
        self.write(|_, games| extend(games, key, more))
    }

    fn close(&mut self, key: GameKey) -> Result<()> {
        let query = "UPDATE games SET open = 0 WHERE id = ?";
        self.write(|_, games| Ok(games.execute(query, [key.0]).map(drop)?))
    }

    fn load(&mut self, GameKey(id): GameKey) -> Result<Option<(String, Events)>> {
        self.read(|games| {
            Ok(text(games, "SELECT setup FROM games WHERE id = ?", [id])?
                .zip(Some(events(games, id)?)))
        })
    }

    fn unfinished(&mut self, kind: Option<&str>) -> Result<Vec<GameKey>> {
        let query = "SELECT id FROM games WHERE open AND (?1 IS NULL OR kind = ?1)
                     ORDER BY touched DESC, id DESC";
        self.read(|games| all(games, query, [kind], |row| row.get(0).map(GameKey)))
    }

    fn all_games(&mut self) -> Result<Vec<(GameKey, String, i64)>> {
        let query =
            "SELECT id, setup, at FROM games JOIN events ON game = id AND seq = 0 ORDER BY id";
        self.read(|games| {
            all(games, query, [], |row| Ok((GameKey(row.get(0)?), row.get(1)?, row.get(2)?)))
        })
    }

    fn last_setup(&mut self, kind: &str) -> Result<Option<String>> {
        let query = "SELECT setup FROM games WHERE kind = ? AND variant ->> '$.imported' IS NULL
                     ORDER BY id DESC LIMIT 1";
        self.read(|games| text(games, query, [kind]))
    }

    fn has_daily(&mut self, daily: &str) -> Result<bool> {
        let query = "SELECT kind FROM games WHERE daily = ? LIMIT 1";
        self.read(|games| Ok(text(games, query, [daily])?.is_some()))
    }

    fn results(&mut self, kind: &str, most: u32) -> Result<Vec<ResultRow>> {
        self.read(|games| results(games, "result IS NOT NULL", kind, most))
    }

    fn latest_wins(&mut self, kind: &str, most: u32) -> Result<Vec<ResultRow>> {
        let condition = format!(
            "{CLEAN_WIN} AND variant = (SELECT variant FROM games WHERE kind = ?1 AND {CLEAN_WIN}
                                        ORDER BY ended DESC, id DESC LIMIT 1)"
        );
        self.read(|games| results(games, &condition, kind, most))
    }

    fn past(&mut self, search: &Search) -> Result<Vec<PastGame>> {
        self.read(|games| training::past(games, search))
    }

    fn unstudied(&mut self, most: u32) -> Result<Vec<(GameKey, String, Events)>> {
        let query =
            format!("SELECT id, setup FROM {} ORDER BY ended DESC LIMIT ?", training::UNSTUDIED);
        self.read(|games| {
            let found = all(games, &query, [most], |row| row.try_into())?.into_iter();
            found.map(|(id, setup)| Ok((GameKey(id), setup, events(games, id)?))).collect()
        })
    }

    fn count_unstudied(&mut self) -> Result<usize> {
        let query = format!("SELECT count(*) FROM {}", training::UNSTUDIED);
        self.read(|games| {
            Ok(games.prepare_cached(&query)?.query_row([], |row| row.get::<_, u32>(0))? as usize)
        })
    }

    fn add_studies(&mut self, studies: &[StudyRow]) -> Result<()> {
        self.write(|_, games| studies.iter().try_for_each(|row| training::add_study(games, row)))
    }

    fn studies(&mut self, with_drills: bool, most: u32) -> Result<Vec<String>> {
        self.read(|games| training::studies(games, with_drills, most))
    }

    fn practice(&mut self, kind: Option<&str>, most: u32) -> Result<Vec<PracticeRow>> {
        self.read(|store| training::practice(store, kind, most))
    }

    fn add_practice(&mut self, entries: &[PracticeRow]) -> Result<usize> {
        self.write(|_, store| entries.iter().map(|row| training::add_practice(store, row)).sum())
    }

    fn totals(&mut self) -> Result<Vec<Total>> {
        self.read(|games| Ok(totals::all(games)?))
    }

    fn set_streaks(&mut self, streaks: &Streaks) -> Result<()> {
        self.write(|_, games| Ok(totals::set_streaks(games, streaks)?))
    }

    fn settings(&mut self) -> Result<Vec<(String, String)>> {
        self.read(|store| all(store, "SELECT key, value FROM settings", [], |row| row.try_into()))
    }

    fn set_setting(&mut self, key: &str, value: &str) -> Result<()> {
        self.write(|_, store| {
            Ok(store.execute("REPLACE INTO settings VALUES (?, ?)", [key, value]).map(drop)?)
        })
    }

    fn disconnect(&mut self) {
        self.connection = None;
    }

    fn claim(&mut self, key: GameKey) -> Claim {
        self.home.claim(key)
    }

    fn is_claimed(&mut self, key: GameKey) -> bool {
        self.home.is_claimed(key)
    }
}

fn results(games: &Connection, condition: &str, kind: &str, most: u32) -> Attempt<Vec<ResultRow>> {
    let query = format!(
        "SELECT id, result, assisted, variant, score FROM games WHERE kind = ?1 AND {condition}
         ORDER BY ended DESC, id DESC LIMIT ?2"
    );
    all(games, &query, params![kind, most], |row| {
        let (id, ending, assisted, variant, score) = row.try_into()?;
        Ok((GameKey(id), StoredResult { ending, assisted, variant, score }))
    })
}

fn events(games: &Connection, id: i64) -> Attempt<Events> {
    all(games, "SELECT at, event FROM events WHERE game = ? ORDER BY seq", [id], |row| {
        row.try_into()
    })
}

fn text(games: &Connection, query: &str, params: impl Params) -> Attempt<Option<String>> {
    Ok(games.prepare_cached(query)?.query_row(params, |row| row.get(0)).optional()?)
}

pub(crate) fn all<T>(
    games: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Attempt<Vec<T>> {
    Ok(games.prepare_cached(query)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

fn extend(games: &Connection, GameKey(id): GameKey, more: &Append) -> Attempt<bool> {
    let (after, added) = (more.after as i64, more.events.len() as i64);
    let at = more.events.last().map(|(at, _)| at);
    let in_step = games
        .prepare_cached(
            "UPDATE games SET events = events + ?, touched = coalesce(?, touched), open = ?
             WHERE id = ? AND events = ?",
        )?
        .execute(params![added, at, more.unfinished, id, after])?;
    if in_step == 0 {
        return Ok(false);
    }
    let mut insert = games.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?)")?;
    for (seq, (at, event)) in (after..).zip(&more.events) {
        insert.execute(params![id, seq, at, event])?;
    }
    let Some(result) = &more.result else { return Ok(true) };
    let is_first = games
        .prepare_cached(
            "UPDATE games SET result = ?, assisted = ?, variant = ?, score = ?, ended = touched
             WHERE id = ? AND result IS NULL",
        )?
        .execute(params![result.ending, result.assisted, result.variant, result.score, id])?
        == 1;
    for (subject, ending) in more.counts.iter().filter(|_| is_first) {
        totals::add(games, subject, ending, result)?;
    }
    Ok(true)
}
