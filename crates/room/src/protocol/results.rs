//! The bodies of the routes other than the socket.

use parlor_mines::coach::Technique;
use parlor_session::Kind;
use parlor_tictactoe::Strength;
use serde::{Deserialize, Serialize};

use crate::options::Options;
use crate::{Key, Mistakes, Seconds};

/// The answer to `POST /api/rooms`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewRoom {
    pub code: String,
    pub url: String,
    pub host_key: Key,
}

/// The answer to `GET /api/rooms/CODE`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomDetails {
    pub code: String,
    pub url: String,
    pub options: Options,
    /// Whether the server has the whole site too.
    pub site: bool,
}

/// The answer to `GET /api/rooms/CODE/results`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    #[cfg_attr(test, ts(type = "RoomGame"))]
    pub game: Kind,
    pub rounds: Vec<RoundResults>,
    /// The techniques that mistakes are counted by, from the easiest. Only Mines has any.
    pub techniques: Vec<TechniqueName>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueName {
    #[cfg_attr(test, ts(type = "string"))]
    pub id: Technique,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundResults {
    pub round: u32,
    pub winner: Option<String>,
    /// In order of their places.
    pub players: Vec<PlayerResult>,
}

/// How one player did in one round. Results are stored, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerResult {
    pub name: String,
    /// `None` if the player did not finish.
    pub seconds: Option<Seconds>,
    pub progress: f64,
    /// Every move that the player made, wasted or not.
    pub clicks: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub mines_hit: Option<usize>,
    /// The length of the player's way through a level of Streamline.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Strength"))]
    pub bot: Option<Strength>,
    /// Finding mistakes takes a search, so the server fills this in when results are first asked
    /// for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Record<string, number>"))]
    pub mistakes: Option<Mistakes>,
}
