//! A position of k in a row.

use anyhow::Context;
use numpy::PyArray2;
use parlor_core::{Pos, Rng, Size};
use parlor_tictactoe::{Position, Side, Solver, Value, choose_move};
use pyo3::prelude::*;

use crate::arrays::{self, Cell, cell};
use crate::fault::{Result, named};
use crate::threads::search;

#[pyclass(frozen)]
pub struct LinePosition(pub Position);

fn sign(side: Option<Side>) -> i8 {
    side.map_or(0, |side| if side == Side::First { 1 } else { -1 })
}

#[pymethods]
impl LinePosition {
    #[new]
    fn new(width: usize, height: usize, in_a_row: usize) -> Result<Self> {
        Ok(Self(Position::new(Size::new(width, height)?, in_a_row, Side::First)?))
    }

    /// Unless `x_to_move` says whose turn it is, the numbers of Xs and Os decide that.
    #[staticmethod]
    fn parse(text: &str, in_a_row: usize, x_to_move: Option<bool>) -> Result<Self> {
        let to_move = x_to_move.map(|is_x| if is_x { Side::First } else { Side::Second });
        Ok(Self(Position::parse(text, in_a_row, to_move)?))
    }

    fn in_a_row(&self) -> usize {
        self.0.in_a_row()
    }

    fn after(&self, at: Cell) -> Result<Self> {
        let (row, col) = at;
        let after = self.0.after(Pos::new(row, col));
        Ok(Self(after.with_context(|| {
            format!("{row},{col} is no move: it is taken, off the board, or the game is over")
        })?))
    }

    fn moves(&self) -> Vec<Cell> {
        self.0.moves().map(cell).collect()
    }

    /// The side to move and the winner: 1 for X, -1 for O and 0 for none.
    fn sides(&self) -> (i8, i8) {
        (sign(Some(self.0.to_move())), sign(self.0.winner()))
    }

    fn solve(&self, py: Python, seconds: f64) -> Result<(&'static str, Option<Cell>)> {
        let solution = search(py, seconds, |budget| Ok(Solver::new(&self.0).solve(budget)?))?;
        let value = match solution.value() {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        };
        Ok((value, solution.best().map(cell)))
    }

    /// The computer's move, or `None` once the game is over. Each `stream` of a seed gives other
    /// random choices.
    fn choose_move(
        &self,
        py: Python,
        strength: &str,
        seed: u64,
        stream: u64,
        seconds: f64,
    ) -> Result<Option<Cell>> {
        let strength = named("strength", strength)?;
        let chosen = search(py, seconds, |budget| {
            // A search may be started twice, and must make the same random choices both times.
            let mut rng = Rng::stream(seed, stream);
            Ok(choose_move(&self.0, strength, &mut rng, budget)?)
        })?;
        Ok(chosen.map(cell))
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        arrays::board(py, self.0.size(), self.0.size().places().map(|at| sign(self.0.owner(at))))
    }
}
