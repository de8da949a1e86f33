//! Which game of Mines is played.

use anyhow::Result;
use parlor_core::Pos;
use parlor_mines::coach::Technique;
use parlor_mines::formats::GameId;
use parlor_mines::{Board, Game, Grade, Level, NoGuess, Rules};
use serde::{Deserialize, Serialize};

use super::Imported;

pub(crate) const LEVELS: [Level; 3] = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    pub source: Source,
}

/// Where the mines come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Random(Level),
    /// Made at the first click, to start there.
    NoGuess {
        level: Level,
        grade: Option<Grade>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        technique: Option<Technique>,
    },
    /// The no-guess board of a UTC day, counted from 1970. It starts at the centre.
    Daily {
        level: Level,
        grade: Option<Grade>,
        day: u64,
    },
    /// Board text.
    Board(String),
    /// A game ID.
    Id(String),
    /// The ID of a board that was just played, and where that one came from.
    Again {
        id: String,
        of: Box<Source>,
    },
    Imported(Box<Imported>),
}

impl Options {
    /// A game that goes on from `board`.
    pub(crate) fn given(rules: Rules, board: &Board) -> Self {
        Self { rules, source: Source::Board(board.to_string()) }
    }

    /// The game before any move or chance.
    pub(crate) fn game(&self) -> Result<Game> {
        let level = match self.source {
            Source::Id(ref id) | Source::Again { ref id, .. } => {
                return Ok(id.parse::<GameId>()?.game(self.rules));
            }
            Source::Board(ref text) => return Ok(Game::from_board(text.parse()?, self.rules)),
            Source::Imported(ref game) => {
                return Ok(Game::from_board(game.board.parse()?, self.rules));
            }
            Source::Random(level) => level,
            // A zero takes least room in a corner.
            Source::NoGuess { level, .. } => NoGuess::new(level, Pos::default()).map(|_| level)?,
            Source::Daily { level, .. } => {
                NoGuess::new(level, level.size().centre()).map(|_| level)?
            }
        };
        Ok(Game::unlaid(level, self.rules)?)
    }
}

impl Source {
    /// The cell that is uncovered from the start, if an ID names one.
    pub(super) fn start(&self) -> Option<Pos> {
        let (Self::Id(id) | Self::Again { id, .. }) = self else { return None };
        id.parse::<GameId>().ok()?.start()
    }

    /// Where the game that follows this one comes from.
    pub fn following(&self) -> Self {
        match self {
            &Self::Daily { level, grade, .. } => Self::NoGuess { level, grade, technique: None },
            Self::Again { of, .. } => of.following(),
            Self::Imported(game) => Self::Board(game.board.clone()),
            same => same.clone(),
        }
    }

    /// Whether the player brought the board or has played it, and so may know it.
    pub fn is_given(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Id(_) | Self::Again { .. })
    }
}
