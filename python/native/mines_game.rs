//! A game of Mines with flags, chords and undo.

use anyhow::anyhow;
use numpy::PyArray2;
use parlor_core::{Pos, Rng, Size};
use parlor_mines::formats::GameId;
use parlor_mines::{Click, Game, Level, Status};
use pyo3::prelude::*;

use crate::arrays::{self, Cell, cell};
use crate::fault::{Result, named};

#[pyclass]
pub struct MinesGame(Game);

#[pymethods]
impl MinesGame {
    #[new]
    fn new(level: (usize, usize, usize), rules: &str, seed: u64) -> Result<Self> {
        let (width, height, mines) = level;
        let level = Level::new(Size::new(width, height)?, mines)?;
        Ok(Self(Game::new(level, named("rules", rules)?, Rng::stream(seed, 0))?))
    }

    #[staticmethod]
    fn from_id(id: &str, rules: &str) -> Result<Self> {
        Ok(Self(id.parse::<GameId>()?.game(named("rules", rules)?)))
    }

    fn click(&mut self, action: &str, at: Cell) -> Result<Vec<Cell>> {
        let (row, col) = at;
        let (at, size) = (Pos::new(row, col), self.0.level().size());
        let click = match action {
            _ if !size.contains(at) => return Err(anyhow!("{at} is off the {size} board").into()),
            "flag" => Click::Flag(at),
            "chord" => Click::Chord(at),
            _ => Click::Open(at),
        };
        Ok(self.0.click(click).into_iter().map(cell).collect())
    }

    fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    fn mines(&self) -> usize {
        self.0.level().mines()
    }

    fn status(&self) -> &'static str {
        match self.0.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        arrays::board(
            py,
            self.0.level().size(),
            self.0.position().cells().values().map(arrays::code),
        )
    }

    fn text(&self) -> String {
        self.0.position().to_string()
    }
}
