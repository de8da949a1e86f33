//! A level of Streamline, being played.

use anyhow::Context;
use numpy::PyArray2;
use parlor_core::{Rng, Size};
use parlor_streamline::{Cell, Direction, GameState, Level, Slide, campaign, random_level, solve};
use pyo3::prelude::*;

use crate::arrays;
use crate::fault::{Result, named};
use crate::threads::search;

/// In the order of the actions.
const WAYS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

#[pyclass]
pub struct StreamlineGame {
    state: GameState,
    slides: Vec<Slide>,
}

impl From<GameState> for StreamlineGame {
    fn from(state: GameState) -> Self {
        Self { state, slides: Vec::new() }
    }
}

#[pymethods]
impl StreamlineGame {
    #[new]
    fn new(text: &str) -> Result<Self> {
        Ok(Level::parse(text)?.into_state().into())
    }

    #[staticmethod]
    fn campaign(number: usize) -> Result<Self> {
        let level = campaign().get(number.wrapping_sub(1));
        Ok(level
            .with_context(|| format!("the campaign's levels are 1 to {}", campaign().len()))?
            .state()
            .clone()
            .into())
    }

    #[staticmethod]
    fn random(
        py: Python,
        level: (usize, usize, usize),
        trail: &str,
        seed: u64,
        seconds: f64,
    ) -> Result<Self> {
        let (width, height, obstacles) = level;
        let (size, trail) = (Size::new(width, height)?, named("trail", trail)?);
        Ok(search(py, seconds, |budget| {
            Ok(random_level(size, obstacles, trail, &mut Rng::new(seed), budget)?)
        })?
        .into())
    }

    fn slide(&mut self, direction: &str) -> Result<bool> {
        let slide = self.state.slide(named("direction", direction)?);
        Ok(slide.map(|slide| self.slides.push(slide)).is_some())
    }

    fn undo(&mut self) -> bool {
        self.slides.pop().map(|slide| self.state.undo(&slide)).is_some()
    }

    fn can_slide(&mut self) -> [bool; 4] {
        WAYS.map(|way| self.state.slide(way).map(|slide| self.state.undo(&slide)).is_some())
    }

    fn passed(&self) -> bool {
        self.state.level_passed()
    }

    fn solve(&self, py: Python, seconds: f64) -> Result<Option<Vec<String>>> {
        let moves = search(py, seconds, |budget| Ok(solve(&self.state, budget)?))?;
        Ok(moves.map(|moves| moves.iter().map(Direction::to_string).collect()))
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let code = |(at, cell): (_, &Cell)| match cell {
            _ if at == self.state.player() => 3,
            _ if at == self.state.goal() => 4,
            Cell::Obstacle => 1,
            Cell::Trail => 2,
            Cell::Arrow(way) => 5 + WAYS.iter().take_while(|&other| other != way).count() as i8,
            _ => 0,
        };
        arrays::board(py, self.state.size(), self.state.cells().iter().map(code))
    }

    fn text(&self) -> String {
        self.state.to_string()
    }
}
