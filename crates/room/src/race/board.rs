//! What a racing player may see of a board, in the protocol's characters.

use parlor_core::{Pos, Size};
use parlor_mines::Cell;
use parlor_session::{Game, Session};
use parlor_streamline::{GOAL_CHAR, GameState, PLAYER_CHAR};

use crate::protocol::rows;

#[derive(Clone, Copy)]
pub(crate) enum RaceBoard<'a> {
    Mines(&'a parlor_mines::Game),
    Streamline {
        level: &'a GameState,
        /// The length of the player's way so far.
        moves: usize,
    },
}

impl<'a> RaceBoard<'a> {
    pub fn of(session: &'a Session) -> Self {
        match session.game() {
            Game::Mines(mines) => Self::Mines(mines.game()),
            Game::Streamline(game) => {
                Self::Streamline { level: game.state(), moves: game.slides().len() }
            }
            Game::Line(_) | Game::Deal(_) => unreachable!("only Mines and Streamline are raced"),
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Mines(game) => game.level().size(),
            Self::Streamline { level, .. } => level.size(),
        }
    }

    /// The character for `cell`. A hidden mine looks like any other covered cell.
    pub fn shows(self, cell: Pos) -> char {
        match self {
            Self::Mines(game) => match game.board().cells()[cell] {
                Cell::Covered | Cell::Mine => 'O',
                Cell::Flag | Cell::FlaggedMine => 'F',
                Cell::UncoveredMine => '*',
                Cell::Adjacent(count) => char::from(b'0' + count.get()),
            },
            Self::Streamline { level, .. } if cell == level.player() => PLAYER_CHAR,
            Self::Streamline { level, .. } if cell == level.goal() => GOAL_CHAR,
            Self::Streamline { level, .. } => level.cells()[cell].symbol(),
        }
    }

    /// The board with nothing hidden, which nobody may see until the round has ended.
    pub fn revealed_rows(self) -> Vec<String> {
        rows(self.size(), |cell| match self {
            Self::Mines(game) if game.board().cells()[cell].is_mine() => '+',
            Self::Mines(_) => 'O',
            Self::Streamline { .. } => self.shows(cell),
        })
    }

    /// The number of mines, in Mines.
    pub fn mines(self) -> Option<usize> {
        match self {
            Self::Mines(game) => Some(game.level().mines()),
            Self::Streamline { .. } => None,
        }
    }

    /// The length of the player's way, in Streamline.
    pub fn moves(self) -> Option<usize> {
        match self {
            Self::Mines(_) => None,
            Self::Streamline { moves, .. } => Some(moves),
        }
    }

    /// How many safe cells are still covered, in Mines.
    pub fn cells_to_uncover(self) -> Option<usize> {
        let Self::Mines(game) = self else { return None };
        let cells = game.board().cells().values();
        Some(cells.filter(|cell| matches!(cell, Cell::Covered | Cell::Flag)).count())
    }
}
