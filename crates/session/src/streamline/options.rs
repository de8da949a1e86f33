//! Which level of Streamline is played.

use std::sync::Arc;

use parlor_core::Size;
use parlor_streamline::{GameState, Trail, campaign};
use serde::{Deserialize, Serialize};

use super::daily::Difficulty;

/// Where the levels come from. A level's par is the fewest moves that pass the level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Options {
    /// A level of the campaign, counted from 1. The level's text is kept, so that a stored game
    /// outlasts any change to the campaign.
    Campaign {
        number: usize,
        level: LevelFile,
        par: usize,
    },
    /// The level being played, and then the levels that follow.
    Files(Vec<LevelFile>),
    Random {
        size: Size,
        obstacles: usize,
        trail: Trail,
    },
    /// The level of a UTC day, counted from 1970.
    Daily {
        day: u64,
        par: usize,
    },
}

/// The text of a level, and the name of the level or of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    pub name: String,
    pub text: Arc<str>,
}

impl Options {
    /// The campaign's level `number`, counted from 1, or `None` if there is no such level.
    pub fn campaign(number: usize) -> Option<Self> {
        let level = campaign().get(number.checked_sub(1)?)?;
        let file =
            LevelFile { name: level.name().to_owned(), text: level.state().to_level_text().into() };
        Some(Self::Campaign { number, level: file, par: level.par() })
    }

    /// Random levels. By default the board is 5x6, and one cell in ten is an obstacle.
    pub fn random(size: Option<Size>, obstacles: Option<usize>, trail: Trail) -> Self {
        let size = size.unwrap_or(Size::of::<5, 6>());
        Self::Random { size, obstacles: obstacles.unwrap_or(size.area() / 10), trail }
    }

    /// The level of `day`. The application [moves](crate::Options::move_daily_to) the day to today
    /// when a game is started.
    pub fn daily(day: u64) -> Self {
        Self::Daily { day, par: Difficulty::of(day).par }
    }

    /// A single level that has no name.
    pub fn given(level: &GameState) -> Self {
        Self::Files(vec![LevelFile { name: String::new(), text: level.to_level_text().into() }])
    }

    /// The level to play, or `None` if it is generated when the game starts.
    pub fn level(&self) -> Option<&LevelFile> {
        match self {
            Self::Campaign { level, .. } => Some(level),
            Self::Files(files) => files.first(),
            Self::Random { .. } | Self::Daily { .. } => None,
        }
    }

    /// The fewest moves that pass the level, if the number is known without a search.
    pub fn par(&self) -> Option<usize> {
        match *self {
            Self::Campaign { par, .. } | Self::Daily { par, .. } => Some(par),
            Self::Files(_) | Self::Random { .. } => None,
        }
    }
}
