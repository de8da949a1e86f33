//! What a client says to a room.

use parlor_core::Pos;
use parlor_session::Move;
use parlor_streamline::Direction;
use parlor_tictactoe::Strength;
use serde::{Deserialize, Serialize};

use crate::{Key, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromClient {
    Join {
        /// A player who comes back with a key keeps the old name, and so need not give one.
        #[serde(default)]
        name: String,
        #[cfg_attr(test, ts(optional = nullable))]
        key: Option<Key>,
    },
    Watch {
        #[cfg_attr(test, ts(optional = nullable))]
        key: Option<Key>,
    },
    Leave,
    Begin,
    Move(MoveMessage),
    GiveUp,

    Start,
    End,
    AddBot {
        #[serde(default)]
        #[cfg_attr(test, ts(type = "Strength"))]
        strength: Strength,
    },
    Remove {
        name: String,
    },
    Lock {
        locked: bool,
    },
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MoveMessage {
    pub seq: u64,
    /// The round that the move is meant for. With `None`, it is the round under way.
    pub round: Option<u32>,
    pub action: ActionName,
    pub row: Option<usize>,
    pub col: Option<usize>,
    #[cfg_attr(test, ts(optional, type = "Direction"))]
    pub direction: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ActionName {
    Open,
    Flag,
    Chord,
    Slide,
    Undo,
    Restart,
    Place,
}

/// What a player does to a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Play(Move),
    Undo,
    Restart,
}

impl MoveMessage {
    pub(crate) fn to_action(self) -> Result<Action, Refusal> {
        let cell = || {
            let row = self.row.ok_or(Refusal::MissingField("row"))?;
            let col = self.col.ok_or(Refusal::MissingField("col"))?;
            Ok(Pos::new(row, col))
        };
        let direction = self.direction.ok_or(Refusal::MissingField("direction"));
        Ok(match self.action {
            ActionName::Open => Action::Play(Move::Open(cell()?)),
            ActionName::Flag => Action::Play(Move::Flag(cell()?)),
            ActionName::Chord => Action::Play(Move::Chord(cell()?)),
            ActionName::Place => Action::Play(Move::Place(cell()?)),
            ActionName::Slide => Action::Play(Move::Slide(direction?)),
            ActionName::Undo => Action::Undo,
            ActionName::Restart => Action::Restart,
        })
    }
}
