//! What the application needs of a place to keep games. It deals in rows and JSON text.

mod packing;
mod rows;

pub use packing::{pack, unpack};
pub use rows::{
    Append, Backup, Counts, Events, GameKey, Header, ImportRow, PastGame, PlayerRow, PracticeRow,
    ResultRow, Search, Selection, StoredGame, StoredResult, StudyRow, Total,
};

use crate::Millis;
pub use crate::archive::rows::{Description, describe};

/// The version of what is stored: the tables, and the JSON in them.
pub const VERSION: u32 = 4;

/// A read may wait a moment for another writer. A write fails at once instead, so that a move never
/// waits, and the caller tries it again later. Only `together` and `delete` wait their turn.
/// After every write, the totals agree with the games.
pub trait Storage: Send {
    /// Makes all of `work`'s changes, or none. Unlike a single write, it waits for another writer.
    fn together(&mut self, work: &mut dyn FnMut(&mut dyn Storage) -> Result<()>) -> Result<()>;

    /// Lets go of the file until the next call.
    fn disconnect(&mut self);

    // Writing games.

    fn insert(&mut self, header: &Header, log: &Append) -> Result<GameKey>;

    /// False, with nothing written, if another writer has added to the game in the meantime.
    fn append(&mut self, key: GameKey, more: &Append) -> Result<bool>;

    /// Puts another version of a game in its place. It stays part of the import that brought it.
    fn replace(&mut self, key: GameKey, header: &Header, log: &Append) -> Result<()>;

    /// Notes that the game's board was still on show at the time `at`, with its clock running.
    fn mark_seen(&mut self, key: GameKey, at: Millis) -> Result<()>;

    /// Stops offering a game, and keeps its log.
    fn close(&mut self, key: GameKey) -> Result<()>;

    /// Says how many games were deleted.
    fn delete(&mut self, games: &Selection) -> Result<usize>;

    // Reading games.

    fn load(&mut self, key: GameKey) -> Result<Option<StoredGame>>;

    /// The game that was stored next after `key`.
    fn key_after(&mut self, key: GameKey) -> Result<Option<GameKey>>;

    fn count_games(&mut self) -> Result<usize>;

    /// The games that can be continued, each with its setup, from the one played last.
    fn unfinished(&mut self) -> Result<Vec<(GameKey, String)>>;

    /// The game with this setup whose first event was at the time `began`.
    fn find_by_start(&mut self, setup: &str, began: i64) -> Result<Option<GameKey>>;

    /// The first game that ended with this score on this [layout](StoredResult::layout).
    fn find_by_layout(&mut self, layout: &str, score: i64) -> Result<Option<GameKey>>;

    /// The setup of the last game of a kind that was played in Parlor.
    fn last_setup(&mut self, kind: &str) -> Result<Option<String>>;

    fn has_daily(&mut self, daily: &str) -> Result<bool>;

    // Results.

    /// The player's own last unassisted wins of the variant that they won last, from the latest.
    fn latest_wins(&mut self, kind: &str, most: u32) -> Result<Vec<ResultRow>>;

    /// The finished games of Mines that fit `search`.
    fn past(&mut self, search: &Search) -> Result<Vec<PastGame>>;

    /// The totals of every subject, sorted by subject.
    fn totals(&mut self) -> Result<Vec<Total>>;

    // What was imported.

    /// Notes where the games that are marked with the time `at` came from.
    fn add_import(&mut self, at: Millis, source: &str) -> Result<()>;

    /// The imports that still have games, from the latest.
    fn imports(&mut self) -> Result<Vec<ImportRow>>;

    /// The players of the imported replays, with those who have the most games first.
    fn players(&mut self) -> Result<Vec<PlayerRow>>;

    /// Notes whether this name is the user's own, for its games here and those to come.
    fn set_own(&mut self, player: &str, is_own: bool) -> Result<()>;

    // Training.

    /// The latest of the player's own finished games of Mines that have no study.
    fn unstudied(&mut self, most: u32) -> Result<Vec<(GameKey, StoredGame)>>;

    fn count_unstudied(&mut self) -> Result<usize>;

    fn add_studies(&mut self, studies: &[StudyRow]) -> Result<()>;

    /// The studies of the last games, or of the last that have drills, from the latest.
    fn studies(&mut self, with_drills: bool, most: u32) -> Result<Vec<String>>;

    /// The last entries of one kind in the practice log, from the oldest.
    fn practice(&mut self, kind: &str, most: u32) -> Result<Vec<PracticeRow>>;

    /// A stretch of the whole practice log, in an order that does not change.
    fn practice_after(&mut self, last: Option<&PracticeRow>, most: u32)
    -> Result<Vec<PracticeRow>>;

    /// Adds the entries to the practice log, and returns how many of them were new.
    fn add_practice(&mut self, entries: &[PracticeRow]) -> Result<usize>;

    // The rest.

    /// The key and the value of each setting that the player has chosen.
    fn settings(&mut self) -> Result<Vec<(String, String)>>;

    fn set_setting(&mut self, key: &str, value: &str) -> Result<()>;

    fn backup(&mut self) -> Result<Backup>;

    /// Notes that an export was made at the time `at`, with every game up to `last`.
    fn mark_backup(&mut self, at: Millis, last: GameKey) -> Result<()>;
}

pub type Result<T> = std::result::Result<T, StorageError>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{explanation}")]
pub struct StorageError {
    /// The place, the cause, and what the player can do.
    pub explanation: String,
    /// Another writer was in the way, which usually passes unnoticed.
    pub is_busy: bool,
}
