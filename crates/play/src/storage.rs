//! What the application needs of a place to keep games. It deals in rows and JSON text.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::Millis;

/// The version of what is stored: the tables, and the JSON in them.
pub const VERSION: u32 = 3;

/// A read may wait a moment for another writer. A write never waits: it fails, and is tried again.
pub trait Storage: Send {
    /// Stores a new game, which is claimed before anybody else can see it.
    fn insert(&mut self, header: &Header, log: &Append) -> Result<(GameKey, Claim)>;

    /// False, with nothing written, if another writer has added to the game in the meantime.
    fn append(&mut self, key: GameKey, more: &Append) -> Result<bool>;

    /// Stops offering a game, and keeps its log.
    fn close(&mut self, key: GameKey) -> Result<()>;

    /// A game's setup, and its events.
    fn load(&mut self, key: GameKey) -> Result<Option<(String, Events)>>;

    /// The games that can be continued, from the one played last.
    fn unfinished(&mut self, kind: Option<&str>) -> Result<Vec<GameKey>>;

    /// Every game that has events, from the oldest, with its setup and the time of its first.
    fn all_games(&mut self) -> Result<Vec<(GameKey, String, i64)>>;

    fn last_setup(&mut self, kind: &str) -> Result<Option<String>>;

    fn has_daily(&mut self, daily: &str) -> Result<bool>;

    /// The last results of a kind, from the latest.
    fn results(&mut self, kind: &str, most: u32) -> Result<Vec<ResultRow>>;

    /// The last unassisted wins of the variant that was last won unassisted, from the latest.
    fn latest_wins(&mut self, kind: &str, most: u32) -> Result<Vec<ResultRow>>;

    /// The finished games of Mines that fit `search`.
    fn past(&mut self, search: &Search) -> Result<Vec<PastGame>>;

    /// The latest finished games of Mines that have no study, each with its setup and its events.
    fn unstudied(&mut self, most: u32) -> Result<Vec<(GameKey, String, Events)>>;

    fn count_unstudied(&mut self) -> Result<usize>;

    fn add_studies(&mut self, studies: &[StudyRow]) -> Result<()>;

    /// The studies of the last games, or of the last that have drills, from the latest.
    fn studies(&mut self, with_drills: bool, most: u32) -> Result<Vec<String>>;

    /// The last entries of the practice log, of one kind or of all, from the oldest.
    fn practice(&mut self, kind: Option<&str>, most: u32) -> Result<Vec<PracticeRow>>;

    /// Says how many were not there already.
    fn add_practice(&mut self, entries: &[PracticeRow]) -> Result<usize>;

    /// The totals, with those of one subject side by side.
    fn totals(&mut self) -> Result<Vec<Total>>;

    fn set_streaks(&mut self, streaks: &Streaks) -> Result<()>;

    /// The key and the value of each setting that the player has chosen.
    fn settings(&mut self) -> Result<Vec<(String, String)>>;

    fn set_setting(&mut self, key: &str, value: &str) -> Result<()>;

    /// Lets go of the file until the next call.
    fn disconnect(&mut self);

    fn claim(&mut self, key: GameKey) -> Claim;

    fn is_claimed(&mut self, key: GameKey) -> bool;
}

/// Names a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameKey(pub i64);

/// Until it is dropped, it marks a game as being played, so that no other game displaces it.
pub type Claim = Box<dyn Send>;

/// Each event's time and JSON.
pub type Events = Vec<(i64, String)>;

/// For a subject and whether its games were assisted, the present streak and the best.
pub type Streaks = HashMap<(String, bool), (u32, u32)>;

pub type Result<T> = std::result::Result<T, StorageError>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{explanation}")]
pub struct StorageError {
    /// The place, the cause, and what the player can do.
    pub explanation: String,
    /// Another writer was in the way, which usually passes unnoticed.
    pub is_busy: bool,
}

/// What is known of a game before its first event.
pub struct Header {
    pub kind: String,
    pub setup: String,
    /// What tells this daily board from all others, if it is one.
    pub daily: Option<String>,
}

/// More of a game's log, and where that leaves the game.
#[derive(Default)]
pub struct Append {
    /// How many events the writer takes to be stored already.
    pub after: usize,
    pub events: Events,
    /// Whether the game can be continued.
    pub unfinished: bool,
    /// Only a game's first is kept.
    pub result: Option<StoredResult>,
    /// Each subject that the result counts towards, with `won`, `lost` or `drawn`.
    pub counts: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredResult {
    /// `won`, `lost` or `drawn`.
    pub ending: String,
    pub assisted: bool,
    /// Games of one variant have scores that can be compared.
    pub variant: Option<String>,
    /// Less is better.
    pub score: i64,
}

pub type ResultRow = (GameKey, StoredResult);

/// Which games are wanted. They come from the latest, unless from the fastest.
#[derive(Default)]
pub struct Search {
    pub variant: Option<String>,
    pub won: Option<bool>,
    pub unassisted: bool,
    pub before: Option<Millis>,
    pub fastest_first: bool,
    pub skip: u32,
    pub most: u32,
}

pub struct PastGame {
    pub key: GameKey,
    pub won: bool,
    pub assisted: bool,
    pub variant: Option<String>,
    pub millis: Millis,
    pub ended: Millis,
    /// These two come with its study.
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
}

pub struct StudyRow {
    pub key: GameKey,
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
    pub has_drills: bool,
    pub study: String,
}

/// A kind, a time and JSON.
pub type PracticeRow = (String, i64, String);

/// The running counts of one subject, for assisted games or for the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Total {
    pub subject: String,
    pub assisted: bool,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The least score of a win.
    pub best_score: Option<i64>,
}
