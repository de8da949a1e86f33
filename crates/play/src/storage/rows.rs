//! What goes into a storage, and what comes out.

use serde::{Deserialize, Serialize};

use crate::Millis;

/// Names a stored game. Keys rise from 1, and none is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameKey(pub i64);

/// Each event's time and JSON.
pub type Events = Vec<(i64, String)>;

/// The rows of the statistics that one result adds to. Each pair is the row's subject as JSON (a
/// game, a kind of board, a level or a player), and `won`, `lost` or `drawn`.
pub type Counts = Vec<(String, String)>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StoredGame {
    pub setup: String,
    pub events: Events,
    /// When its board was last known to be on show, which may be long after its last event.
    pub seen: Millis,
}

/// What is known of a game before its first event.
#[derive(Clone)]
pub struct Header {
    pub kind: String,
    pub setup: String,
    /// What tells this daily board from all others, if it is one.
    pub daily: Option<String>,
    /// The JSON of the name in the replay, if the game came from one.
    pub player: Option<String>,
    /// The time of the import that brings it, if one does.
    pub import: Option<Millis>,
}

/// More of a game's log, and where that leaves the game.
#[derive(Default)]
pub struct Append {
    /// How many events the writer takes to be stored already.
    pub after: usize,
    pub events: Events,
    /// Whether the game can be continued.
    pub unfinished: bool,
    /// The game's result, if it has ended. A result that is stored already is never replaced.
    pub result: Option<StoredResult>,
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
    pub ended: i64,
    /// Where the mines were. With the score, it tells that a replay is of a game that is here.
    pub layout: Option<String>,
    pub counts: Counts,
}

/// A game's variant and its score.
pub type ResultRow = (Option<String>, i64);

/// Which finished games are wanted. The latest come first, unless `fastest_first` is set.
#[derive(Default)]
pub struct Search {
    pub key: Option<GameKey>,
    pub variant: Option<String>,
    pub won: Option<bool>,
    pub unassisted: bool,
    /// Whether to leave out the replays of players who are not known to be the user.
    pub own: bool,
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
    pub player: Option<String>,
    pub millis: Millis,
    pub ended: Millis,
    /// The speed and the efficiency are `None` until the game has been studied.
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
}

/// Games to delete.
#[derive(Clone, Debug, PartialEq)]
pub enum Selection {
    Game(GameKey),
    /// All that the import at this time added.
    Import(Millis),
    /// All replays of this player.
    Player(String),
}

pub struct ImportRow {
    pub at: Millis,
    /// The files that were read, as the player named them.
    pub source: String,
    pub games: usize,
}

#[derive(Clone)]
pub struct PlayerRow {
    /// The JSON of the name in their replays.
    pub player: String,
    /// The setup of their latest game, which holds the name's encoding.
    pub latest_setup: String,
    /// `None` until the user has said.
    pub is_own: Option<bool>,
    pub games: usize,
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

/// How up to date the player's last export is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backup {
    /// When the last export was made.
    pub at: Option<Millis>,
    /// The games that were added after it.
    pub newer_games: usize,
}
