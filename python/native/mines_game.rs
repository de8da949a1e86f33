//! A game of Mines with flags, chords and undo.

use anyhow::anyhow;
use numpy::PyArray2;
use parlor_core::{Pos, Rng, Size};
use parlor_mines::formats::GameId;
use parlor_mines::replay::{Advantage, Replay};
use parlor_mines::{Click, Game, Level, Rules, Status};
use pyo3::prelude::*;

use crate::arrays::{self, Cell, cell};
use crate::fault::{Result, named};

#[pyclass]
pub struct MinesGame {
    game: Game,
    /// The clicks for the game's replay: those that changed the board and were not undone.
    clicks: Vec<Click>,
    has_used_undo: bool,
}

#[pymethods]
impl MinesGame {
    #[new]
    fn new(level: (usize, usize, usize), rules: &str, seed: u64) -> Result<Self> {
        let (width, height, mines) = level;
        let level = Level::new(Size::new(width, height)?, mines)?;
        let game = Game::new(level, named("rules", rules)?, Rng::stream(seed, 0))?;
        Ok(Self { game, clicks: Vec::new(), has_used_undo: false })
    }

    #[staticmethod]
    fn from_id(id: &str, rules: &str) -> Result<Self> {
        let id: GameId = id.parse()?;
        let game = id.game(named("rules", rules)?);
        // The ID's start, if it has one, is uncovered already.
        let clicks = Vec::from_iter(id.start().map(Click::Open));
        Ok(Self { game, clicks, has_used_undo: false })
    }

    fn click(&mut self, action: &str, at: Cell) -> Result<Vec<Cell>> {
        let (row, col) = at;
        let (at, size) = (Pos::new(row, col), self.game.level().size());
        let click = match action {
            _ if !size.contains(at) => return Err(anyhow!("{at} is off the {size} board").into()),
            "flag" => Click::Flag(at),
            "chord" => Click::Chord(at),
            _ => Click::Open(at),
        };
        let changed = self.game.click(click);
        if !changed.is_empty() {
            self.clicks.push(click);
        }
        Ok(changed.into_iter().map(cell).collect())
    }

    fn undo(&mut self) -> bool {
        let is_undone = self.game.undo().is_some();
        if is_undone {
            self.clicks.pop();
            self.has_used_undo = true;
        }
        is_undone
    }

    /// The game as RAWVF, if it is won or lost.
    fn replay(&self) -> Result<String> {
        if self.game.rules() == Rules::Strict {
            return Err(anyhow!("a replay cannot hold a game with strict rules").into());
        }
        if self.game.status() == Status::Playing {
            let refusal = anyhow!("the game is not finished, and a replay would show its mines");
            return Err(refusal.into());
        }
        let clicks = self.clicks.iter().copied();
        let replay = Replay::record_untimed(self.game.board().layout(), "A bot", clicks);
        Ok(replay.with_advantage(self.has_used_undo.then_some(Advantage::Help)).to_rawvf())
    }

    fn mines(&self) -> usize {
        self.game.level().mines()
    }

    fn status(&self) -> &'static str {
        match self.game.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        arrays::board(
            py,
            self.game.level().size(),
            self.game.position().cells().values().map(arrays::code),
        )
    }

    fn text(&self) -> String {
        self.game.position().to_string()
    }
}
