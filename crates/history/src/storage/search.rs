//! The filter and the order of a search of the finished games, and the rows that a search returns.

use parlor_session::Millis;
use serde::{Deserialize, Serialize};

use super::{GameKey, PlayerKey};

/// The games that a search looks through. A storage has an index for each choice.
#[derive(Clone, Debug)]
pub enum Scope {
    Game(GameKey),
    /// The games of any of these kinds.
    Kinds(Vec<String>),
    /// The games of this kind on the daily boards or the daily level of one UTC day.
    Daily {
        kind: String,
        day: u64,
    },
    /// The games of Mines of one variant, and the user's own games of its `counterpart`. Both are
    /// given as JSON.
    Variant {
        variant: String,
        counterpart: Option<String>,
    },
}

/// Which finished games are wanted.
#[derive(Clone, Debug)]
pub struct ResultFilter {
    pub scope: Scope,
    /// `won`, `lost` or `drawn`.
    pub ending: Option<String>,
    /// Whether to leave out assisted games.
    pub unassisted: bool,
    /// Whether to leave out the replays of players who are not known to be the user.
    pub own: bool,
    /// Only games that ended at or after this time.
    pub from: Option<Millis>,
    /// Only games that ended before this time.
    pub until: Option<Millis>,
}

/// The order of a list of games. The default is the latest game first.
///
/// Except by date, the wins of Mines come before the other games, since a game that is lost at once has the
/// shortest time and the most 3BV a second. Games that have no value in the column come last, in
/// either direction. Games with equal values come in the order in which they were stored, which a
/// descending sort by date reverses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sort {
    pub column: Column,
    pub direction: SortDirection,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Column {
    /// When the game ended.
    #[default]
    Date,
    /// The time on the clock. Only games of Mines have a time. The other games follow, sorted by
    /// their moves.
    Time,
    /// 3BV a second. A board's *3BV* is the fewest left clicks that clear the board.
    Speed,
    /// 3BV a click.
    Efficiency,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SortDirection {
    Ascending,
    #[default]
    Descending,
}

/// A finished game. The fields are those of its [`Header`](super::Header) and its
/// [`StoredResult`](super::StoredResult).
#[derive(Clone, Debug)]
pub struct ResultRow {
    pub key: GameKey,
    pub kind: String,
    pub ending: String,
    pub assisted: bool,
    pub variant: Option<String>,
    /// Only a game that has no variant comes with its setup, which says what was played.
    pub setup: Option<String>,
    pub player: Option<PlayerKey>,
    /// Whether the game was played in Parlor, or by a player who is known to be the user.
    pub is_own: bool,
    pub score: i64,
    pub ended: i64,
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
}

/// A measure by which a win of Mines can be the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time,
    Speed,
    Efficiency,
}

/// How some unassisted wins compare with one score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCounts {
    pub all: usize,
    /// The wins whose score is lower.
    pub better: usize,
}

/// One of the user's latest wins, with just enough to show their recent times.
#[derive(Clone, Debug)]
pub struct WinRow {
    pub variant: Option<String>,
    pub score: i64,
}
