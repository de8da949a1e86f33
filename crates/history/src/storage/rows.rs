//! What goes into a storage, and what comes out.

use parlor_session::Millis;
use serde::{Deserialize, Serialize, Serializer};

/// Names a stored game. Keys rise from 1, and no key is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameKey(pub i64);

impl GameKey {
    pub fn number(self) -> i64 {
        let Self(number) = self;
        number
    }
}

/// Names the player of imported replays. The text is for matching and not for showing: it is the
/// JSON of the name's bytes, whose encoding may be unknown.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayerKey(pub String);

impl PlayerKey {
    pub fn as_str(&self) -> &str {
        let Self(text) = self;
        text
    }
}

/// One entry of a game's log. An export holds the entry as the pair `[at, json]`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(i64, String)")]
pub struct EventRow {
    pub at: i64,
    pub json: String,
}

impl From<(i64, String)> for EventRow {
    fn from((at, json): (i64, String)) -> Self {
        Self { at, json }
    }
}

impl Serialize for EventRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.at, &self.json).serialize(serializer)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoredGame {
    /// The JSON of the game's setup.
    pub setup: String,
    pub events: Vec<EventRow>,
    /// When the board was last known to be on show, which may be long after the last event.
    pub seen: Millis,
}

/// How far a stored game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogState {
    /// The number of events in the log.
    pub events: usize,
    /// The same as [`StoredGame::seen`].
    pub seen: Millis,
}

/// An entry in the list of unfinished games. It has the JSON of the setup, so that a caller can
/// choose a game without loading its log.
#[derive(Clone, Debug)]
pub struct SetupRow {
    pub key: GameKey,
    pub setup: String,
}

/// What is known of a game before its first event.
#[derive(Clone, Debug)]
pub struct Header {
    pub kind: String,
    pub setup: String,
    /// For a daily board of Mines, the text that tells it from every other daily board.
    pub daily: Option<String>,
    /// The UTC day of a daily board or level, counted from 1970.
    pub day: Option<u64>,
    /// The player, if the game came from a replay.
    pub player: Option<PlayerKey>,
    /// The time of the import, if an import brought the game.
    pub import: Option<Millis>,
}

/// More of a game's log, and the state in which those events leave the game.
#[derive(Debug, Default)]
pub struct Append {
    /// How many events the writer believes to be stored already.
    pub after: usize,
    pub events: Vec<EventRow>,
    /// Whether the game can be continued.
    pub unfinished: bool,
    /// The game's result, if the game has ended. A result that is already stored is never replaced.
    pub result: Option<StoredResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredResult {
    /// `won`, `lost` or `drawn`.
    pub ending: String,
    pub assisted: bool,
    /// The JSON of the [`Variant`](crate::Variant), for a game of Mines.
    pub variant: Option<String>,
    /// Milliseconds in Mines, and moves in other games. A lower score is better.
    pub score: i64,
    /// 3BV a second, in a game of Mines that took any time.
    pub speed: Option<f64>,
    /// 3BV a click, in a game of Mines that had a click.
    pub efficiency: Option<f64>,
    /// When the game ended.
    pub ended: i64,
    /// Where the mines were. The layout and the score together show that a replay is of a game that
    /// is already stored.
    pub layout: Option<String>,
    pub counts: Vec<CountRow>,
}

/// One of the totals that a result adds to.
#[derive(Clone, Debug, PartialEq)]
pub struct CountRow {
    /// The JSON of the [`Subject`](crate::Subject) whose totals these are.
    pub subject: String,
    /// `won`, `lost` or `drawn`, from the subject's point of view.
    pub ending: String,
}

/// The running totals of one [`Subject`](crate::Subject), either for its assisted games or for its
/// unassisted games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TotalRow {
    pub subject: String,
    pub assisted: bool,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The lowest score of a win.
    pub best_score: Option<i64>,
}

/// Games to delete.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    Game(GameKey),
    /// Every game that the import at this time added.
    Import(Millis),
    /// Every replay of this player.
    Player(PlayerKey),
}

/// One import, and how many of the games that it added are still stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImportedBatch {
    /// When the import was made, which also identifies the import. The time is 0 for replays that
    /// were imported before store version 4, whose date is unknown.
    pub at: Millis,
    /// The files that were read, as the player named them.
    pub source: String,
    pub games: usize,
}

impl ImportedBatch {
    /// When the import was made, or `None` if that is unknown.
    pub fn date(&self) -> Option<Millis> {
        (self.at > 0).then_some(self.at)
    }
}

#[derive(Clone, Debug)]
pub struct PlayerRow {
    pub key: PlayerKey,
    /// The setup of the player's latest game, which holds the name and its encoding.
    pub latest_setup: String,
    /// Whether this player is the user, or `None` until the user has said.
    pub is_own: Option<bool>,
    pub games: usize,
}

/// A game's [`Study`](parlor_review::Study) as JSON, with the parts that a storage searches by as
/// fields of their own.
#[derive(Clone, Debug)]
pub struct StudyRow {
    pub key: GameKey,
    pub has_drills: bool,
    pub json: String,
}

/// One entry of the practice log. An export holds the entry as the list `[kind, at, json]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "(String, i64, String)")]
pub struct PracticeRow {
    pub kind: String,
    pub at: i64,
    pub json: String,
}

impl From<(String, i64, String)> for PracticeRow {
    fn from((kind, at, json): (String, i64, String)) -> Self {
        Self { kind, at, json }
    }
}

impl Serialize for PracticeRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.kind, self.at, &self.json).serialize(serializer)
    }
}

/// How up to date the player's last export is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Backup {
    /// When the last export was made, or `None` if there has been no export.
    pub at: Option<Millis>,
    /// How many stored games are in no export.
    pub newer_games: usize,
}
