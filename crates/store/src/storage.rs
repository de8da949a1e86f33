//! The methods of the storage's traits. Each method runs a query of another module in a
//! transaction.

use parlor_history::storage::{
    Append, Backup, BackupStorage, GameKey, GameStorage, Header, ImportStorage, ImportedBatch,
    LogState, Measure, Millis, PlayerKey, PlayerRow, PracticeRow, Result, ResultFilter, ResultRow,
    ResultStorage, Selection, SettingStorage, SetupRow, Sort, Storage, StoredGame, StudyRow,
    TotalRow, TrainingStorage, WinCounts, WinRow,
};

use crate::store::{Access, Home, Store};
use crate::{games, imports, records, results, settings, totals, training};

impl<H: Home> Storage for Store<H> {
    fn together(&mut self, work: &mut dyn FnMut(&mut dyn Storage) -> Result<()>) -> Result<()> {
        self.transact(Access::PatientWrite, |store| work(store))
    }

    fn disconnect(&mut self) {
        self.close_connection();
    }
}

impl<H: Home> GameStorage for Store<H> {
    fn insert(&mut self, header: &Header, log: &Append) -> Result<GameKey> {
        self.write(|connection, recounts| games::insert(connection, recounts, None, header, log))
    }

    fn append(&mut self, key: GameKey, more: &Append) -> Result<bool> {
        self.write(|connection, recounts| games::append(connection, recounts, key, more))
    }

    fn replace(&mut self, key: GameKey, header: &Header, log: &Append) -> Result<()> {
        self.write(|connection, recounts| games::replace(connection, recounts, key, header, log))
    }

    fn mark_seen(&mut self, key: GameKey, at: Millis) -> Result<()> {
        self.write(|connection, _| games::mark_seen(connection, key, at))
    }

    fn close(&mut self, key: GameKey) -> Result<()> {
        self.write(|connection, _| games::close(connection, key))
    }

    fn delete(&mut self, selection: &Selection) -> Result<usize> {
        self.transact(Access::PatientWrite, |store| {
            store.write(|connection, recounts| games::delete(connection, recounts, selection))
        })
    }

    fn load(&mut self, key: GameKey) -> Result<Option<StoredGame>> {
        self.read(|connection| games::load(connection, key))
    }

    fn log_state(&mut self, key: GameKey) -> Result<Option<LogState>> {
        self.read(|connection| games::log_state(connection, key))
    }

    fn key_after(&mut self, key: GameKey) -> Result<Option<GameKey>> {
        self.read(|connection| games::key_after(connection, key))
    }

    fn count_games(&mut self) -> Result<usize> {
        self.read(games::count_all)
    }

    fn unfinished(&mut self) -> Result<Vec<SetupRow>> {
        self.read(games::unfinished)
    }

    fn find_by_start(&mut self, setup: &str, began: i64) -> Result<Option<GameKey>> {
        self.read(|connection| games::find_by_start(connection, setup, began))
    }

    fn find_by_layout(&mut self, layout: &str, score: i64) -> Result<Option<GameKey>> {
        self.read(|connection| games::find_by_layout(connection, layout, score))
    }

    fn last_setup(&mut self, kind: &str) -> Result<Option<String>> {
        self.read(|connection| games::last_setup(connection, kind))
    }

    fn has_daily(&mut self, daily: &str) -> Result<bool> {
        self.read(|connection| games::has_daily(connection, daily))
    }
}

impl<H: Home> ResultStorage for Store<H> {
    fn results(
        &mut self,
        filter: &ResultFilter,
        sort: Sort,
        skip: u32,
        most: u32,
    ) -> Result<Vec<ResultRow>> {
        self.read(|connection| results::search(connection, filter, sort, skip, most))
    }

    fn count_results(&mut self, filter: &ResultFilter) -> Result<usize> {
        self.read(|connection| results::count_passing(connection, filter))
    }

    fn latest_wins(&mut self, kind: &str, most: u32) -> Result<Vec<WinRow>> {
        self.read(|connection| results::latest_wins(connection, kind, most))
    }

    fn totals(&mut self) -> Result<Vec<TotalRow>> {
        self.read(totals::read_all)
    }

    fn unassisted_total(&mut self, subject: &str) -> Result<Option<TotalRow>> {
        self.read(|connection| totals::read_one(connection, subject, false))
    }

    fn count_wins_of_subject(&mut self, subject: &str, score: i64) -> Result<WinCounts> {
        self.read(|connection| records::count_wins_of_subject(connection, subject, score))
    }

    fn count_wins_of_variants(&mut self, variants: &[String], score: i64) -> Result<WinCounts> {
        self.read(|connection| records::count_wins_of_variants(connection, variants, score))
    }

    fn best_win(&mut self, variants: &[String], measure: Measure) -> Result<Option<ResultRow>> {
        self.read(|connection| records::best_win(connection, variants, measure))
    }

    fn days_won(&mut self, kind: &str, last: u64) -> Result<Vec<u64>> {
        self.read(|connection| records::days_won(connection, kind, last))
    }
}

impl<H: Home> ImportStorage for Store<H> {
    fn add_import(&mut self, at: Millis, source: &str) -> Result<()> {
        self.write(|connection, _| imports::add(connection, at, source))
    }

    fn imports(&mut self) -> Result<Vec<ImportedBatch>> {
        self.read(imports::read_all)
    }

    fn players(&mut self) -> Result<Vec<PlayerRow>> {
        self.read(imports::players)
    }

    fn set_own(&mut self, player: &PlayerKey, is_own: bool) -> Result<()> {
        self.write(|connection, _| imports::set_own(connection, player, is_own))
    }
}

impl<H: Home> TrainingStorage for Store<H> {
    fn unstudied(&mut self, most: u32) -> Result<Vec<(GameKey, StoredGame)>> {
        self.read(|connection| training::unstudied(connection, most))
    }

    fn count_unstudied(&mut self) -> Result<usize> {
        self.read(training::count_unstudied)
    }

    fn add_studies(&mut self, studies: &[StudyRow]) -> Result<()> {
        self.write(|connection, _| training::add_studies(connection, studies))
    }

    fn studies_of(&mut self, keys: &[GameKey]) -> Result<Vec<Option<String>>> {
        self.read(|connection| training::studies_of(connection, keys))
    }

    fn studies(&mut self, most: u32) -> Result<Vec<String>> {
        self.read(|connection| training::studies(connection, most))
    }

    fn studies_with_drills(&mut self, most: u32) -> Result<Vec<String>> {
        self.read(|connection| training::studies_with_drills(connection, most))
    }

    fn practice(&mut self, kind: &str, most: u32) -> Result<Vec<PracticeRow>> {
        self.read(|connection| training::practice(connection, kind, most))
    }

    fn practice_after(
        &mut self,
        last: Option<&PracticeRow>,
        most: u32,
    ) -> Result<Vec<PracticeRow>> {
        self.read(|connection| training::practice_after(connection, last, most))
    }

    fn add_practice(&mut self, entries: &[PracticeRow]) -> Result<usize> {
        self.write(|connection, _| training::add_practice(connection, entries))
    }
}

impl<H: Home> SettingStorage for Store<H> {
    fn settings(&mut self) -> Result<Vec<(String, String)>> {
        self.read(settings::read_all)
    }

    fn setting(&mut self, key: &str) -> Result<Option<String>> {
        self.read(|connection| settings::read(connection, key))
    }

    fn set_setting(&mut self, key: &str, value: &str) -> Result<()> {
        self.write(|connection, _| settings::set(connection, key, value))
    }
}

impl<H: Home> BackupStorage for Store<H> {
    fn backup(&mut self) -> Result<Backup> {
        self.read(settings::backup)
    }

    fn mark_backup(&mut self, at: Millis, last: GameKey) -> Result<()> {
        self.write(|connection, _| settings::mark_backup(connection, at, last))
    }
}
