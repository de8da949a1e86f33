//! The game of Mines that a newcomer plays while the site is still loading.
//!
//! The whole application takes seconds to arrive on a slow line. A first board needs only the rules,
//! with no words, no store and no searches, so the site loads it first as a small module of its own.
//! The application then [takes the game over](super::GameAction::TakeOver), by playing the same
//! commands with the same seed.

use parlor_mines::{Layout, Level, Rules};
use parlor_session::mines::{MinesGame, Source};
use parlor_session::{Chance, Ending, Event, Game, Move, Options, Seed, Session, Setup};
use serde::Serialize;

use super::actions::Command;
use super::games::mines;
use super::report::{Happening, index_of};
use crate::board::Board;
use crate::settings::Settings;

const LEVEL: Level = Level::BEGINNER;
const RULES: Rules = Rules::Modern;

pub struct FirstBoard {
    session: Session,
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
        Self { session: Session::new(Self::setup(seed)).expect("the options are a standard level") }
    }

    pub fn play(&mut self, command: Command) -> FirstBoardModel {
        let mut happenings = Vec::new();
        let mut changed_cells = Vec::new();
        if self.session.is_unfinished()
            && let Some(played) = mines::move_of(command, self.game(), &Settings::default())
        {
            // The page keeps the times, so every event is logged at time 0.
            let mines = Self::mines_for(&self.session, played).map(Event::Chance);
            for event in mines.into_iter().chain([Event::Play(played)]) {
                let Ok(change) = self.session.apply(event, 0) else { continue };
                happenings.extend(Happening::of_effect(change.effect));
                changed_cells.extend(change.cells.iter().map(|&cell| index_of(cell, LEVEL.size())));
            }
            happenings.extend(self.session.game().ending().map(Happening::of_ending));
        }
        FirstBoardModel {
            board: mines::board(self.game()),
            mines_left: mines::mines_left(self.game()),
            is_started: self.game().game().is_laid(),
            ending: self.session.game().ending(),
            happenings,
            changed_cells,
        }
    }

    fn game(&self) -> &MinesGame {
        let Game::Mines(game) = self.session.game() else { unreachable!("the setup is of Mines") };
        game
    }

    pub(super) fn setup(seed: u32) -> Setup {
        let options = Options::mines(RULES, Source::Random(LEVEL));
        Setup { options, seed: Seed::new(None, seed.into()) }
    }

    /// The layout of the mines, if `played` is the click that lays them.
    pub(super) fn mines_for(session: &Session, played: Move) -> Option<Chance> {
        let Move::Open(start) = played else { return None };
        let mut rng = session.setup().seed.rng();
        let lays_mines = session.game().awaits_chance(Some(played));
        lays_mines.then(|| Chance::Mines(Layout::random(LEVEL, RULES, start, &mut rng)))
    }
}
