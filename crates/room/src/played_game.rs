//! What is kept of a round that has ended.

use parlor_session::{InvalidLog, LogEntry, Session, Setup};
use serde::{Deserialize, Serialize};

use crate::protocol::PlayerResult;

/// A round that has ended, for the server to store.
#[derive(Clone, Debug)]
pub struct FinishedRound {
    pub number: u32,
    pub winner: Option<String>,
    /// Each player's result and game, in order of their places.
    pub players: Vec<(PlayerResult, PlayedGame)>,
}

/// A session that can be stored, as its setup and its log.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "SetupAndLog", into = "SetupAndLog")]
pub struct PlayedGame(pub Session);

#[derive(Serialize, Deserialize)]
struct SetupAndLog {
    setup: Setup,
    log: Vec<LogEntry>,
}

impl From<PlayedGame> for SetupAndLog {
    fn from(PlayedGame(session): PlayedGame) -> Self {
        Self { setup: session.setup().clone(), log: session.log().to_vec() }
    }
}

impl TryFrom<SetupAndLog> for PlayedGame {
    type Error = String;

    fn try_from(SetupAndLog { setup, log }: SetupAndLog) -> Result<Self, String> {
        let explain = |error: InvalidLog| format!("a stored game cannot be replayed: {error:?}");
        Session::restore(setup, log).map(Self).map_err(explain)
    }
}
