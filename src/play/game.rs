use anyhow::Result;
use parlor_core::{Pos, Rng};
use serde::{Deserialize, Serialize};

use super::log::Chance;
use super::search::Search;
use super::view::Tip;
use super::{Millis, Move, Options, View};

/// What a [`Table`](super::Table) needs of a game. Each game has one adapter that provides it.
pub trait Game: Send {
    /// Makes a move.
    ///
    /// # Errors
    /// The move changes nothing. The text tells the player why.
    fn play(&mut self, played: Move) -> Result<Change, String>;

    /// Takes back the last move that [`play`](Self::play) accepted, and any reply to it.
    fn undo(&mut self) -> Change;

    /// The move that a plain click on `pos` stands for.
    fn tap(&self, pos: Pos) -> Option<Move>;

    /// Whether the game is played against the clock, so that a pause must hide it.
    fn is_timed(&self) -> bool {
        false
    }

    /// How to play, in a few sentences.
    fn rules(&self) -> String;

    /// How the game has ended, if it has.
    fn ending(&self) -> Option<Ending>;

    /// What the player may see.
    fn view(&self, standing: Standing) -> View;

    /// The chance that must fall before `next` can be played, or before any move for `None`.
    fn awaited(&self, next: Option<Move>, rng: Rng) -> Option<Search<Chance>>;

    /// Takes in what [`awaited`](Self::awaited) found.
    ///
    /// # Errors
    /// It does not fit this game, which only a damaged log can cause.
    fn accept(&mut self, chance: &Chance) -> Result<Change>;

    /// The steps of a hint, from the one that gives least away.
    fn hint(&self) -> Option<Search<Vec<Tip>>> {
        None
    }

    /// The chance of losing on each cell that can be played, in a game that has such a thing.
    fn odds(&self) -> Option<Search<Vec<(Pos, f64)>>> {
        None
    }

    /// The game that a player who asks for a new one gets.
    fn anew(&self, standing: Standing) -> Options;

    /// The next level, in a game that has levels and some left.
    fn next_level(&self) -> Option<Options> {
        None
    }

    /// A file that holds the game as it stands, of the kind that its name's extension asks for.
    ///
    /// # Errors
    /// There is none. The text tells the player why.
    fn file(&self, _extension: &str) -> Result<Vec<u8>, String> {
        Err("This game has no file of its own.".to_owned())
    }
}

/// The refusal of a move that belongs to another game.
pub const FOREIGN_MOVE: &str = "That is not a move in this game.";

/// How a game ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

/// What the table knows of a game and the game does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The first ending, which no undo changes.
    pub result: Option<Ending>,
    pub elapsed: Millis,
}

/// What a command did to the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// The cells that changed. For a slide they are its path, in order.
    pub cells: Vec<Pos>,
}

impl Change {
    pub fn of(cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { cells: cells.into_iter().collect() }
    }
}
