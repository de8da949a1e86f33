//! The game of Mines that a newcomer plays while the site is still loading.
//!
//! The whole application takes seconds to arrive on a slow line. A first board needs only the rules,
//! with no words, no store and no searches, so the site loads it first as a small module of its own.
//! The application then [takes the game over](super::GameAction::TakeOver), by playing the same
//! commands with the same seed.

use parlor_core::Pos;
use parlor_mines::{Cell, Click, Game, Layout, Level, Rules, Status};
use parlor_session::mines::Source;
use parlor_session::{Ending, Options, Seed, Setup};
use serde::Serialize;

use super::actions::Command;
use super::games::mines::mines_left;
use super::report::{Happening, index_of};
use crate::board::Board;

const LEVEL: Level = Level::BEGINNER;
const RULES: Rules = Rules::Modern;

/// It holds the library's game and no session, since a session brings every game's engine with it.
pub struct FirstBoard {
    seed: Seed,
    game: Game,
}

/// How the first board stands after a command.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FirstBoardModel {
    pub board: Board,
    pub mines_left: isize,
    /// Whether the clock has been started.
    pub is_started: bool,
    pub ending: Option<Ending>,
    /// What the command has done.
    pub happenings: Vec<Happening>,
    /// The cells that the command has changed, in order, each as its index in the board's picture.
    pub changed_cells: Vec<usize>,
}

impl FirstBoard {
    pub fn new(seed: u32) -> Self {
        let game = Game::unlaid(LEVEL, RULES).expect("the level is a standard one");
        Self { seed: Seed::new(None, seed.into()), game }
    }

    pub fn play(&mut self, command: Command) -> FirstBoardModel {
        let click = Self::click_of(command, &self.game);
        let changed = click.map(|click| self.click(click)).unwrap_or_default();
        let ending = match self.game.status() {
            Status::Playing => None,
            Status::Won => Some(Ending::Won),
            Status::Lost => Some(Ending::Lost),
        };
        let mut happenings = Vec::new();
        if let Some(click) = click.filter(|_| !changed.is_empty()) {
            happenings.push(self.happening_of(click));
            happenings.extend(ending.map(Happening::of_ending));
        }
        FirstBoardModel {
            board: Board::of_mines(&self.game),
            mines_left: mines_left(&self.game),
            is_started: self.game.is_laid(),
            ending,
            happenings,
            changed_cells: changed.into_iter().map(|cell| index_of(cell, LEVEL.size())).collect(),
        }
    }

    /// What `command` means in `game`. The first board knows nothing of the player's settings.
    pub(super) fn click_of(command: Command, game: &Game) -> Option<Click> {
        match command {
            Command::Tap(cell) => match game.board().cell(cell)? {
                Cell::Adjacent(_) => Some(Click::Chord(cell)),
                _ => Some(Click::Open(cell)),
            },
            Command::Play(played) => played.click(),
            _ => None,
        }
    }

    /// Returns the cells that have changed.
    fn click(&mut self, click: Click) -> Vec<Pos> {
        if let Click::Open(start) = click
            && !self.game.is_laid()
            && self.game.board().cell(start) == Some(Cell::Covered)
        {
            self.game.lay(&Self::mines(self.seed, start)).expect("the layout is of this level");
        }
        self.game.click(click)
    }

    /// What `click` did, given that it has just changed the board.
    fn happening_of(&self, click: Click) -> Happening {
        match click {
            Click::Flag(cell) if self.game.board().cells()[cell].is_flagged() => Happening::Flagged,
            Click::Flag(_) => Happening::Unflagged,
            _ if self.game.status() == Status::Lost => Happening::Exploded,
            _ => Happening::Opened,
        }
    }

    /// The setup of the same game in the application.
    pub(super) fn setup(seed: u32) -> Setup {
        let options = Options::mines(RULES, Source::Random(LEVEL));
        Setup { options, seed: Seed::new(None, seed.into()) }
    }

    pub(super) fn mines(seed: Seed, first_click: Pos) -> Layout {
        Layout::random(LEVEL, RULES, first_click, &mut seed.rng())
    }
}
