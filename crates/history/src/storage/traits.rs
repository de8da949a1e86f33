//! The operations of a storage, with one trait for each job.

use parlor_session::Millis;

use super::{
    Append, Backup, GameKey, Header, ImportedBatch, LogState, Measure, PlayerKey, PlayerRow,
    PracticeRow, Result, ResultFilter, ResultRow, Selection, SetupRow, Sort, StoredGame, StudyRow,
    TotalRow, WinCounts, WinRow,
};

/// A place that keeps games, which several running Parlors may share.
///
/// A read may wait a moment for another writer. A write fails at once instead, so that a move never
/// waits, and the caller tries the write again later. Only [`together`](Self::together) and
/// [`delete`](GameStorage::delete) wait for their turn. After every write, the totals agree with
/// the games.
pub trait Storage:
    GameStorage
    + ResultStorage
    + ImportStorage
    + TrainingStorage
    + SettingStorage
    + BackupStorage
    + Send
{
    /// Makes all of the changes of `work`, or none of them.
    fn together(&mut self, work: &mut dyn FnMut(&mut dyn Storage) -> Result<()>) -> Result<()>;

    /// Lets go of the file until the next call.
    fn disconnect(&mut self);
}

/// Games and their logs.
pub trait GameStorage {
    fn insert(&mut self, header: &Header, log: &Append) -> Result<GameKey>;

    /// Adds to a game's log. Returns false, and writes nothing, if another writer has added to the
    /// game or deleted the game in the meantime.
    fn append(&mut self, key: GameKey, more: &Append) -> Result<bool>;

    /// Puts another version of a game in the place of the stored version. The game stays part of
    /// the import that first brought it.
    fn replace(&mut self, key: GameKey, header: &Header, log: &Append) -> Result<()>;

    /// Notes that the game's board was still on show at the time `at`, with its clock running.
    fn mark_seen(&mut self, key: GameKey, at: Millis) -> Result<()>;

    /// Stops listing a game as unfinished, and keeps its log.
    fn close(&mut self, key: GameKey) -> Result<()>;

    /// Deletes games, and returns how many there were.
    fn delete(&mut self, games: &Selection) -> Result<usize>;

    fn load(&mut self, key: GameKey) -> Result<Option<StoredGame>>;

    /// How far a game has got. This does not read the game's log.
    fn log_state(&mut self, key: GameKey) -> Result<Option<LogState>>;

    /// The key of the game that was stored next after `key`.
    fn key_after(&mut self, key: GameKey) -> Result<Option<GameKey>>;

    fn count_games(&mut self) -> Result<usize>;

    /// The games that can be continued. The most recently played game comes first.
    fn unfinished(&mut self) -> Result<Vec<SetupRow>>;

    /// The game with this setup whose first event was at the time `began`.
    fn find_by_start(&mut self, setup: &str, began: i64) -> Result<Option<GameKey>>;

    /// The first game that ended with this score on this [layout](super::StoredResult::layout).
    fn find_by_layout(&mut self, layout: &str, score: i64) -> Result<Option<GameKey>>;

    /// The setup of the last game of a kind that was played in Parlor, and not imported as a
    /// replay.
    fn last_setup(&mut self, kind: &str) -> Result<Option<String>>;

    /// Whether this [daily board](Header::daily) has been tried, even in a game that is now
    /// deleted.
    fn has_daily(&mut self, daily: &str) -> Result<bool>;
}

/// The results of finished games, and their running totals.
pub trait ResultStorage {
    /// At most `most` of the results that pass `filter`, after skipping the first `skip`.
    fn results(
        &mut self,
        filter: &ResultFilter,
        sort: Sort,
        skip: u32,
        most: u32,
    ) -> Result<Vec<ResultRow>>;

    fn count_results(&mut self, filter: &ResultFilter) -> Result<usize>;

    /// The user's latest unassisted wins, latest first. Only wins of the same variant as the latest
    /// win are listed.
    fn latest_wins(&mut self, kind: &str, most: u32) -> Result<Vec<WinRow>>;

    /// The totals of every [`Subject`](crate::Subject), sorted by subject.
    fn totals(&mut self) -> Result<Vec<TotalRow>>;

    /// The totals of one subject's unassisted games. This reads only one row.
    fn unassisted_total(&mut self, subject: &str) -> Result<Option<TotalRow>>;

    /// Compares `score` with a subject's unassisted wins.
    fn count_wins_of_subject(&mut self, subject: &str, score: i64) -> Result<WinCounts>;

    /// Compares `score` with the user's unassisted wins of these variants. This reads an index,
    /// and no game.
    fn count_wins_of_variants(&mut self, variants: &[String], score: i64) -> Result<WinCounts>;

    /// The best of the user's unassisted wins of these variants. Of equal wins, the first to be
    /// stored is the best. This reads one game for each variant.
    fn best_win(&mut self, variants: &[String], measure: Measure) -> Result<Option<ResultRow>>;

    /// The days up to `last` whose daily board or level of this kind was won unassisted. The latest
    /// day comes first.
    fn days_won(&mut self, kind: &str, last: u64) -> Result<Vec<u64>>;
}

/// Where imported games came from, and whose games they are.
pub trait ImportStorage {
    /// Notes the source of the games whose [`Header::import`] is the time `at`.
    fn add_import(&mut self, at: Millis, source: &str) -> Result<()>;

    /// The imports that still have games, latest first.
    fn imports(&mut self) -> Result<Vec<ImportedBatch>>;

    /// The players of the imported replays. The player with the most games comes first.
    fn players(&mut self) -> Result<Vec<PlayerRow>>;

    /// Notes whether this player is the user. The answer also holds for games imported later.
    fn set_own(&mut self, player: &PlayerKey, is_own: bool) -> Result<()>;
}

/// What the trainer keeps. The *practice log* lists all that the player has done in the trainer. A
/// [*study*](parlor_review::Study) is the saved analysis of one finished game of Mines: why it
/// was lost, the techniques that it needed, and its *drills*, which are positions to practise.
pub trait TrainingStorage {
    /// The user's finished games of Mines that have no study, latest first.
    fn unstudied(&mut self, most: u32) -> Result<Vec<(GameKey, StoredGame)>>;

    fn count_unstudied(&mut self) -> Result<usize>;

    fn add_studies(&mut self, studies: &[StudyRow]) -> Result<()>;

    /// For each of these games, the JSON of its study if it has one.
    fn studies_of(&mut self, keys: &[GameKey]) -> Result<Vec<Option<String>>>;

    /// The JSON of the studies of the latest games, latest first.
    fn studies(&mut self, most: u32) -> Result<Vec<String>>;

    /// The JSON of the latest studies that have drills, latest first.
    fn studies_with_drills(&mut self, most: u32) -> Result<Vec<String>>;

    /// The latest entries of one kind in the practice log, oldest first.
    fn practice(&mut self, kind: &str, most: u32) -> Result<Vec<PracticeRow>>;

    /// The entries of every kind that follow `last`, in an order that never changes.
    fn practice_after(&mut self, last: Option<&PracticeRow>, most: u32)
    -> Result<Vec<PracticeRow>>;

    /// Adds the entries to the practice log, and returns how many of them were new.
    fn add_practice(&mut self, entries: &[PracticeRow]) -> Result<usize>;
}

/// The settings that the player has chosen.
pub trait SettingStorage {
    /// The key and the value of each setting.
    fn settings(&mut self) -> Result<Vec<(String, String)>>;

    /// The value of one setting. This reads only one row.
    fn setting(&mut self, key: &str) -> Result<Option<String>>;

    fn set_setting(&mut self, key: &str, value: &str) -> Result<()>;
}

/// The record of the last export.
pub trait BackupStorage {
    fn backup(&mut self) -> Result<Backup>;

    /// Notes that an export was made at the time `at`, with every game up to `last`.
    fn mark_backup(&mut self, at: Millis, last: GameKey) -> Result<()>;
}
