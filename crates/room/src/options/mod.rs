//! What is played in a room. Options are stored, so their serialized form is fixed.

mod request;

use parlor_core::Size;
use parlor_mines::{Grade, Level};
use parlor_session::Kind;
use parlor_streamline::Generator;
pub use request::{InvalidRequest, RoomRequest};
use serde::{Deserialize, Serialize};

use crate::Seconds;
use crate::limits::MOST_PLAYERS;

/// A room's options, checked and with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    #[serde(flatten)]
    pub game: GameOptions,
    /// How many rounds win the match.
    pub wins: u32,
    pub countdown: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameOptions {
    Mines {
        level: MinesLevel,
        #[cfg_attr(test, ts(type = r#""easy" | "medium" | "hard" | null"#))]
        grade: Option<Grade>,
        /// How long a mine freezes a player.
        penalty: Seconds,
        #[serde(flatten)]
        timing: RaceTiming,
    },
    Streamline {
        level: StreamlineLevel,
        goal: Goal,
        #[serde(flatten)]
        timing: RaceTiming,
    },
    Tictactoe(DuelOptions),
    Mashup(DuelOptions),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceTiming {
    /// How long each player has.
    pub time_limit: Seconds,
    /// How long a round stays open for each player to take once. `None` if all start together.
    pub open_for: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DuelOptions {
    pub size: usize,
    pub in_a_row: usize,
    /// Each player's time for a round.
    pub clock: Seconds,
    /// What each move adds to the player's clock.
    pub increment: Seconds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MinesLevel {
    #[default]
    Beginner,
    Intermediate,
    Expert,
    #[serde(rename = "beginner-8x8")]
    Beginner8x8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StreamlineLevel {
    #[default]
    Easy,
    Medium,
    Hard,
}

/// What wins a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Time,
    /// The fewest moves win, and time breaks a tie.
    Moves,
}

impl GameOptions {
    pub fn kind(self) -> Kind {
        match self {
            Self::Mines { .. } => Kind::Mines,
            Self::Streamline { .. } => Kind::Streamline,
            Self::Tictactoe(_) => Kind::Tictactoe,
            Self::Mashup(_) => Kind::Mashup,
        }
    }

    /// How long a round stays open, if each player takes the round in their own time.
    pub fn open_for(self) -> Option<Seconds> {
        match self {
            Self::Mines { timing, .. } | Self::Streamline { timing, .. } => timing.open_for,
            Self::Tictactoe(_) | Self::Mashup(_) => None,
        }
    }

    pub(crate) fn seats(self) -> usize {
        match self {
            Self::Mines { .. } | Self::Streamline { .. } => MOST_PLAYERS,
            Self::Tictactoe(_) | Self::Mashup(_) => 2,
        }
    }
}

impl MinesLevel {
    pub fn level(self) -> Level {
        match self {
            Self::Beginner => Level::BEGINNER,
            Self::Intermediate => Level::INTERMEDIATE,
            Self::Expert => Level::EXPERT,
            Self::Beginner8x8 => Level::BEGINNER_8X8,
        }
    }
}

impl StreamlineLevel {
    /// The fewest moves that pass such a level.
    pub fn par(self) -> usize {
        match self {
            Self::Easy => 6,
            Self::Medium => 10,
            Self::Hard => 14,
        }
    }

    pub(crate) fn generator(self) -> Generator {
        let (size, arrows) = match self {
            Self::Easy => (Size::of::<7, 7>(), 0),
            Self::Medium => (Size::of::<9, 9>(), 2),
            Self::Hard => (Size::of::<11, 11>(), 3),
        };
        Generator::new(size, self.par()).with_arrows(arrows)
    }
}
