//! The deep bot's best move and its chance of winning, for one board or for a batch.

use numpy::{PyArray1, PyReadonlyArray2, PyReadonlyArray3, PyUntypedArrayMethods};
use parlor_core::{Budget, Size};
use parlor_mines::{Bot, Estimate, Estimator, Position};
use pyo3::prelude::*;

use crate::arrays;
use crate::fault::Result;
use crate::mines::position;
use crate::threads::{search, spread};

/// The chance of winning from a board, or `None` if it is not known.
#[pyfunction]
pub fn win_estimate(
    py: Python,
    board: PyReadonlyArray2<i8>,
    mines: usize,
    seconds: f64,
) -> Result<Option<f64>> {
    let position = position(&board, mines)?;
    let estimate = search(py, seconds, |budget| Ok(Estimator::new().estimate(&position, budget)?))?;
    Ok(estimate.map(Estimate::chance))
}

/// The chance of winning from each board, with NaN where it is not known.
#[pyfunction]
pub fn win_estimates<'py>(
    py: Python<'py>,
    boards: PyReadonlyArray3<i8>,
    mines: usize,
    threads: usize,
    seconds: f64,
) -> Result<Bound<'py, PyArray1<f64>>> {
    let positions = positions(&boards, mines)?;
    let mut chances = vec![f64::NAN; positions.len()];
    spread(py, threads, seconds, positions.iter().zip(&mut chances), || {
        let mut estimator = Estimator::new();
        move |(position, chance): (&Position, &mut f64), budget: &mut Budget| {
            if let Some(estimate) = estimator.estimate(position, budget)? {
                *chance = estimate.chance();
            }
            Ok(())
        }
    })?;
    Ok(PyArray1::from_vec(py, chances))
}

/// The action that the deep bot takes on each board, with -1 where only mines are covered.
#[pyfunction]
pub fn best_actions<'py>(
    py: Python<'py>,
    boards: PyReadonlyArray3<i8>,
    mines: usize,
    threads: usize,
    seconds: f64,
) -> Result<Bound<'py, PyArray1<i64>>> {
    let positions = positions(&boards, mines)?;
    let mut actions = vec![-1; positions.len()];
    spread(py, threads, seconds, positions.iter().zip(&mut actions), || {
        let mut bot = Bot::deep();
        move |(position, action): (&Position, &mut i64), budget: &mut Budget| {
            if let Some(advice) = bot.advise(position, budget)? {
                let cell = advice.cell();
                *action = (cell.row * position.size().width() + cell.col) as i64;
            }
            Ok(())
        }
    })?;
    Ok(PyArray1::from_vec(py, actions))
}

fn positions(boards: &PyReadonlyArray3<i8>, mines: usize) -> anyhow::Result<Vec<Position>> {
    let size = Size::new(boards.shape()[2], boards.shape()[1])?;
    let each_board = boards.as_slice()?.chunks(size.area());
    each_board.map(|codes| arrays::position(codes, size, mines)).collect()
}
