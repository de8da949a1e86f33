//! The application's [`Storage`]. The short queries are here, and the others in a module each.

use parlor_play::storage::{
    Append, Backup, Header, ImportRow, PastGame, PlayerRow, PracticeRow, Result, ResultRow, Search,
    Selection, Storage, StoredGame, StudyRow, Total,
};
use parlor_play::{GameKey, Millis};
use rusqlite::params;

use crate::query::{Values, all, count, execute, one};
use crate::{Access, Home, Store, games, imports, results, totals, training};

impl<H: Home> Store<H> {
    fn change(&mut self, statement: &str, values: Values) -> Result<()> {
        self.write(|store, _| execute(store, statement, values).map(drop))
    }
}

impl<H: Home> Storage for Store<H> {
    fn together(&mut self, work: &mut dyn FnMut(&mut dyn Storage) -> Result<()>) -> Result<()> {
        self.transact(Access::PatientWrite, |store| work(store))
    }

    fn disconnect(&mut self) {
        self.connection = None;
    }

    fn insert(&mut self, header: &Header, log: &Append) -> Result<GameKey> {
        self.write(|store, recounts| games::insert(store, recounts, None, header, log))
    }

    fn append(&mut self, key: GameKey, more: &Append) -> Result<bool> {
        self.write(|store, recounts| games::append(store, recounts, key, more))
    }

    fn replace(&mut self, key: GameKey, header: &Header, log: &Append) -> Result<()> {
        self.write(|store, recounts| games::replace(store, recounts, key, header, log))
    }

    fn mark_seen(&mut self, key: GameKey, at: Millis) -> Result<()> {
        self.change("UPDATE games SET seen = ? WHERE id = ?", params![at.cast_signed(), key.0])
    }

    fn close(&mut self, key: GameKey) -> Result<()> {
        self.change("UPDATE games SET open = 0 WHERE id = ?", params![key.0])
    }

    fn delete(&mut self, selection: &Selection) -> Result<usize> {
        self.transact(Access::PatientWrite, |store| {
            store.run(|store, recounts| games::delete(store, recounts, selection))
        })
    }

    fn load(&mut self, key: GameKey) -> Result<Option<StoredGame>> {
        self.read(|store| games::load(store, key))
    }

    fn key_after(&mut self, key: GameKey) -> Result<Option<GameKey>> {
        let query = "SELECT id FROM games WHERE id > ? ORDER BY id LIMIT 1";
        self.read(|store| Ok(one(store, query, params![key.0])?.map(GameKey)))
    }

    fn count_games(&mut self) -> Result<usize> {
        self.read(|store| count(store, "SELECT count(*) FROM games", &[]))
    }

    fn unfinished(&mut self) -> Result<Vec<(GameKey, String)>> {
        let query = "SELECT id, setup FROM games WHERE open ORDER BY touched DESC, id DESC";
        self.read(|store| all(store, query, &[], |row| Ok((GameKey(row.get(0)?), row.get(1)?))))
    }

    fn find_by_start(&mut self, setup: &str, began: i64) -> Result<Option<GameKey>> {
        let query = "SELECT id FROM games WHERE began = ? AND setup = ?";
        self.read(|store| Ok(one(store, query, params![began, setup])?.map(GameKey)))
    }

    fn find_by_layout(&mut self, layout: &str, score: i64) -> Result<Option<GameKey>> {
        let query = "SELECT id FROM games WHERE score = ? AND layout = ? ORDER BY id";
        self.read(|store| Ok(one(store, query, params![score, layout])?.map(GameKey)))
    }

    fn last_setup(&mut self, kind: &str) -> Result<Option<String>> {
        let query =
            "SELECT setup FROM games WHERE kind = ? AND player IS NULL ORDER BY id DESC LIMIT 1";
        self.read(|store| one(store, query, params![kind]))
    }

    fn has_daily(&mut self, daily: &str) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM games WHERE daily = ?1)
                         OR EXISTS (SELECT 1 FROM deleted_dailies WHERE daily = ?1)";
        self.read(|store| Ok(count(store, query, params![daily])? > 0))
    }

    fn latest_wins(&mut self, kind: &str, most: u32) -> Result<Vec<ResultRow>> {
        self.read(|store| results::latest_wins(store, kind, most))
    }

    fn past(&mut self, search: &Search) -> Result<Vec<PastGame>> {
        self.read(|store| results::past(store, search))
    }

    fn totals(&mut self) -> Result<Vec<Total>> {
        self.read(totals::read_all)
    }

    fn add_import(&mut self, at: Millis, source: &str) -> Result<()> {
        self.change(
            "INSERT OR IGNORE INTO imports VALUES (?, ?)",
            params![at.cast_signed(), source],
        )
    }

    fn imports(&mut self) -> Result<Vec<ImportRow>> {
        self.read(imports::read_all)
    }

    fn players(&mut self) -> Result<Vec<PlayerRow>> {
        self.read(imports::players)
    }

    fn set_own(&mut self, player: &str, is_own: bool) -> Result<()> {
        self.write(|store, _| imports::set_own(store, player, is_own))
    }

    fn unstudied(&mut self, most: u32) -> Result<Vec<(GameKey, StoredGame)>> {
        self.read(|store| training::unstudied(store, most))
    }

    fn count_unstudied(&mut self) -> Result<usize> {
        self.read(training::count_unstudied)
    }

    fn add_studies(&mut self, studies: &[StudyRow]) -> Result<()> {
        self.write(|store, _| studies.iter().try_for_each(|row| training::add_study(store, row)))
    }

    fn studies(&mut self, with_drills: bool, most: u32) -> Result<Vec<String>> {
        self.read(|store| training::studies(store, with_drills, most))
    }

    fn practice(&mut self, kind: &str, most: u32) -> Result<Vec<PracticeRow>> {
        self.read(|store| training::practice(store, kind, most))
    }

    fn practice_after(
        &mut self,
        last: Option<&PracticeRow>,
        most: u32,
    ) -> Result<Vec<PracticeRow>> {
        self.read(|store| training::practice_after(store, last, most))
    }

    fn add_practice(&mut self, entries: &[PracticeRow]) -> Result<usize> {
        self.write(|store, _| entries.iter().map(|row| training::add_practice(store, row)).sum())
    }

    fn settings(&mut self) -> Result<Vec<(String, String)>> {
        self.read(|store| all(store, "SELECT key, value FROM settings", &[], |row| row.try_into()))
    }

    fn set_setting(&mut self, key: &str, value: &str) -> Result<()> {
        self.change("REPLACE INTO settings VALUES (?, ?)", params![key, value])
    }

    fn backup(&mut self) -> Result<Backup> {
        let newer = "SELECT count(*) FROM games WHERE id > coalesce((SELECT game FROM backup), 0)";
        self.read(|store| {
            let at = one(store, "SELECT at FROM backup", &[])?.map(i64::cast_unsigned);
            Ok(Backup { at, newer_games: count(store, newer, &[])? })
        })
    }

    fn mark_backup(&mut self, at: Millis, last: GameKey) -> Result<()> {
        let statement = "REPLACE INTO backup (rowid, at, game) VALUES (1, ?, ?)";
        self.change(statement, params![at.cast_signed(), last.0])
    }
}
