//! Why a room refuses a message, or sends a client away. The server puts each into words.

use parlor_core::{Pos, Size};
use parlor_session::Kind;
use serde::{Deserialize, Serialize};

/// Why a message changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// What the client sent is no message. The text is the parser's.
    NotUnderstood(String),

    NoName,
    NameTooLong,
    WrongKey,
    Locked,
    /// All the room's `seats` are taken.
    RoomFull {
        seats: usize,
    },
    TooManyWatchers,
    TooManyBots,
    AlreadySeated,
    NotSeated,
    NotHost,
    NoSuchPlayer(String),
    /// The host may leave the seat, but not be removed from the room.
    HostCannotBeRemoved,

    RoundUnderWay,
    /// A round needs this many `players` who are connected.
    TooFewPlayers {
        players: usize,
    },
    TooManyRounds,
    /// The search for a board failed, so the round did not begin.
    NoBoardFound,
    /// No round is under way, or the move was meant for another round.
    NoRound,
    /// The player has no board in this round, or has none yet.
    NotPlaying,
    /// Only a round that stays open is begun by each player, and only once.
    CannotBegin,
    /// The host has watched the players' boards in this round.
    HasSeenBoards,

    /// The move lacks the field of this name.
    MissingField(&'static str),
    /// The room's game, which is this one, has no such move.
    ForeignMove(Kind),
    /// A move's `seq` is 0.
    BadSeq,
    OffBoard {
        cell: Pos,
        size: Size,
    },
    NotYourTurn,
    CellTaken(Pos),
    TooManyMoves,
}

impl Refusal {
    /// The word by which a program knows this refusal.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::NotUnderstood(_) => "not_understood",
            Self::NoName | Self::NameTooLong => "bad_name",
            Self::WrongKey => "wrong_key",
            Self::Locked => "locked",
            Self::RoomFull { .. } | Self::TooManyWatchers | Self::TooManyBots => "room_full",
            Self::AlreadySeated => "already_seated",
            Self::NotSeated => "not_seated",
            Self::NotHost => "not_host",
            Self::NoSuchPlayer(_) | Self::HostCannotBeRemoved => "cannot_remove",
            Self::RoundUnderWay => "round_under_way",
            Self::TooFewPlayers { .. } | Self::TooManyRounds | Self::NoBoardFound => "cannot_start",
            Self::NoRound => "no_round",
            Self::NotPlaying => "not_playing",
            Self::CannotBegin => "cannot_begin",
            Self::HasSeenBoards => "has_seen_boards",
            Self::NotYourTurn => "not_your_turn",
            Self::MissingField(_)
            | Self::ForeignMove(_)
            | Self::BadSeq
            | Self::OffBoard { .. }
            | Self::CellTaken(_)
            | Self::TooManyMoves => "bad_move",
        }
    }
}

/// Why a connection is closed. The room gives the first three reasons, and the server the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The same seat was taken up on another connection.
    Replaced,
    Removed,
    /// The host closed the room, or the room expired.
    Closed,
    /// The client sent a message that is too long.
    TooLong,
    /// The client does not read its messages as quickly as they come.
    TooSlow,
    /// The client never said who it is, or has stopped answering.
    Silent,
    TooManyGuesses,
    /// The server is shutting down.
    Stopping,
}

impl Farewell {
    /// Whether the client should connect again by itself.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::TooSlow | Self::Silent | Self::Stopping)
    }
}
