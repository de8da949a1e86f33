//! What a room says to its clients.

use std::ops::Not;

use parlor_core::Pos;
use parlor_tictactoe::Strength;
use serde::{Deserialize, Serialize};

use super::PlayerResult;
use crate::options::Options;
use crate::{Farewell, Key, Seconds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    Welcome {
        name: String,
        key: Key,
    },
    Room(Box<RoomState>),
    Standings {
        players: Vec<Standing>,
    },
    Countdown {
        round: u32,
        seconds: Seconds,
    },
    Round(RoundBoard),
    Moved(Moved),
    Turn(Box<Turn>),
    Boards {
        boards: Vec<PlayerBoard>,
    },
    Result(RoundEnd),
    /// The server makes this message from a [`Refusal`](crate::Refusal).
    Error {
        error: String,
        reason: String,
    },
    /// The server makes this message from a [`Farewell`].
    Goodbye {
        message: String,
        reason: Farewell,
    },
}

/// How the room stands, and who the receiver is in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomState {
    pub options: Options,
    pub locked: bool,
    /// The number of the round under way, or else of the last round.
    pub round: u32,
    pub playing: bool,
    /// The time left of a round that stays open.
    pub closes_in: Option<Seconds>,
    /// The last round's result, until the next round begins.
    pub result: Option<RoundEnd>,
    /// The receiver's name, or `None` for a watcher.
    pub name: Option<String>,
    /// Whether the receiver is the host.
    pub host: bool,
}

/// One line of the standings. A large room sends many, so the fields that say nothing are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Standing {
    pub name: String,
    /// From 0 to 1.
    pub progress: f64,
    pub wins: u32,
    pub state: PlayerState,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<Seconds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mines_hit: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Strength"))]
    pub bot: Option<Strength>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub host: bool,
    /// Whether the player is not connected.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub away: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PlayerState {
    #[default]
    Waiting,
    Playing,
    Frozen,
    Finished,
    /// The player gave up, or ran out of time.
    Out,
}

/// A player's board as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RoundBoard {
    pub round: u32,
    pub rows: Vec<String>,
    /// The last move that was played, or 0.
    pub seq: u64,
    pub state: PlayerState,
    pub elapsed: Seconds,
    pub time_left: Seconds,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mines: Option<usize>,
    /// The fewest moves that pass a level of Streamline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen_for: Option<Seconds>,
}

/// The answer to a move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Moved {
    pub seq: u64,
    pub cells: Vec<ChangedCell>,
    pub state: PlayerState,
    /// The cells that the snake crossed, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Pos[]"))]
    pub path: Option<Vec<Pos>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen_for: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChangedCell {
    pub row: usize,
    pub col: usize,
    pub shows: char,
}

/// The whole of a round of tic-tac-toe or Mashup. Each pair has X first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    pub round: u32,
    pub rows: Vec<String>,
    pub cards: Vec<PlayedCard>,
    pub players: [String; 2],
    pub clocks: [Seconds; 2],
    /// `None` once the round is over.
    pub to_move: Option<Symbol>,
    #[cfg_attr(test, ts(type = "Pos | null"))]
    pub latest: Option<Pos>,
    /// The cells that won.
    #[cfg_attr(test, ts(type = "Pos[]"))]
    pub line: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Symbol {
    X,
    O,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedCard {
    pub row: usize,
    pub col: usize,
    /// `A`, `2` to `10`, `J`, `Q` or `K`.
    pub face: String,
    pub suit: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerBoard {
    pub name: String,
    pub rows: Vec<String>,
}

/// How a round ended. The latest is stored with its room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundEnd {
    pub round: u32,
    pub winner: Option<String>,
    /// The player who has won the match with this round.
    pub champion: Option<String>,
    pub rows: Vec<String>,
    pub players: Vec<PlayerResult>,
}
