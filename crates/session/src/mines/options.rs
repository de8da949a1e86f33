//! Which game of Mines is played.

use parlor_core::Pos;
use parlor_mines::coach::Technique;
use parlor_mines::formats::GameId;
use parlor_mines::{Board, Game, Grade, Level, NoGuess, Rules};
use serde::{Deserialize, Serialize};

use super::Imported;
use crate::InvalidOptions;

/// The levels that have names: the three usual levels from the easiest, and then the beginner level
/// of the world rankings.
pub const LEVELS: [Level; 4] =
    [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT, Level::BEGINNER_8X8];

/// The rules of a game of Mines, and where its mines come from.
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
    /// A board that needs no guess. The board is made at the first click, and starts at that cell.
    NoGuess {
        level: Level,
        grade: Option<Grade>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        technique: Option<Technique>,
    },
    /// The no-guess board of a UTC day, counted from 1970. The board starts at its centre.
    Daily {
        level: Level,
        grade: Option<Grade>,
        day: u64,
    },
    /// The text of a board.
    Board(String),
    /// A game ID.
    Id(String),
    /// A board that was just played: `id` is its game ID, and `of` is where the board came from.
    Again {
        id: String,
        of: Box<Source>,
    },
    /// The board of a replay file.
    Imported(Box<Imported>),
    /// The game ID of a board that was raced in a live room. The board needs no guess from the ID's
    /// start, which is uncovered for every player, and the room kept the mines secret.
    ///
    /// A mine does not end a room's round. The log then has the fatal move, an undo, and a flag on
    /// each mine that was hit, and goes on. The session's result stays the loss.
    Room(String),
}

impl Options {
    /// The options of a game that goes on from `board`.
    pub fn given(rules: Rules, board: &Board) -> Self {
        Self { rules, source: Source::Board(board.to_string()) }
    }

    /// The game before any move or chance.
    pub fn game(&self) -> Result<Game, InvalidOptions> {
        match &self.source {
            Source::Id(id) | Source::Again { id, .. } | Source::Room(id) => {
                let id: GameId = id.parse().map_err(InvalidOptions::Text)?;
                Ok(id.game(self.rules))
            }
            Source::Board(text) => self.game_on_board(text),
            Source::Imported(imported) => self.game_on_board(&imported.board),
            Source::Random(level) => self.unlaid_game(*level),
            // The first click is not known yet, and an opening takes the least room in a corner.
            Source::NoGuess { level, .. } => self.unlaid_no_guess_game(*level, Pos::default()),
            Source::Daily { level, .. } => self.unlaid_no_guess_game(*level, level.size().centre()),
        }
    }

    fn game_on_board(&self, text: &str) -> Result<Game, InvalidOptions> {
        let board = text.parse().map_err(InvalidOptions::Text)?;
        Ok(Game::from_board(board, self.rules))
    }

    fn unlaid_game(&self, level: Level) -> Result<Game, InvalidOptions> {
        Game::unlaid(level, self.rules).map_err(InvalidOptions::TooManyMines)
    }

    /// A game with no mines yet, if the level has room for an opening at `start`.
    fn unlaid_no_guess_game(&self, level: Level, start: Pos) -> Result<Game, InvalidOptions> {
        NoGuess::new(level, start).map_err(InvalidOptions::NoGuess)?;
        self.unlaid_game(level)
    }
}

impl Source {
    /// The cell that is uncovered from the start, if the source is a game ID that names a cell.
    pub(super) fn start(&self) -> Option<Pos> {
        let (Self::Id(id) | Self::Again { id, .. } | Self::Room(id)) = self else { return None };
        id.parse::<GameId>().ok()?.start()
    }

    /// Where the mines of the next game come from.
    pub fn following(&self) -> Self {
        match self {
            &Self::Daily { level, grade, .. } => Self::NoGuess { level, grade, technique: None },
            Self::Again { of, .. } => of.following(),
            Self::Imported(imported) => Self::Board(imported.board.clone()),
            Self::Room(id) if let Ok(id) = id.parse::<GameId>() => {
                Self::NoGuess { level: id.layout().level(), grade: None, technique: None }
            }
            same => same.clone(),
        }
    }

    /// Whether the board was made so that logic alone clears it.
    pub fn needs_no_guess(&self) -> bool {
        match self {
            Self::NoGuess { .. } | Self::Daily { .. } | Self::Room(_) => true,
            Self::Again { of, .. } => of.needs_no_guess(),
            _ => false,
        }
    }

    /// Whether the player brought the board or has played it before, and so may know where the
    /// mines are.
    pub fn is_given(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Id(_) | Self::Again { .. })
    }
}
