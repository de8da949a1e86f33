//! Analysing positions, making boards and reviewing games.

use std::cell::RefCell;

use anyhow::{Context, bail};
use numpy::{
    PyArray2, PyArray3, PyArrayMethods, PyReadonlyArray2, PyReadonlyArray3, PyUntypedArrayMethods,
};
use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::coach::{explain, explain_guess};
use parlor_mines::formats::{self, GameId};
use parlor_mines::{Bot, Layout, Level, NoGuess, Position, Rules, Solver};
use parlor_review::Recording;
use pyo3::prelude::*;

use crate::arrays::{self, Cell, cell};
use crate::fault::{Result, named};
use crate::threads::{search, spread};

/// The cells of one job, and of the largest batch that is not worth a thread.
const CELLS_PER_JOB: usize = 16_000;

thread_local! {
    /// It is several times as fast once it is warm.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

pub fn bot(strategy: &str) -> anyhow::Result<Bot> {
    Ok(match strategy {
        "deep" => Bot::deep(),
        "best" => Bot::best(),
        "fast" => Bot::fast(),
        _ => bail!("strategy: expected 'deep', 'best' or 'fast', not {strategy:?}"),
    })
}

pub fn position(board: &PyReadonlyArray2<i8>, mines: usize) -> anyhow::Result<Position> {
    arrays::position(board.as_slice()?, Size::new(board.shape()[1], board.shape()[0])?, mines)
}

/// The board in any text that Parlor reads, and its number of mines.
#[pyfunction]
pub fn read_position<'py>(
    py: Python<'py>,
    text: &str,
    mines: Option<usize>,
) -> Result<(Bound<'py, PyArray2<i8>>, usize)> {
    let position = formats::load_position(text.as_bytes(), None, mines)?;
    Ok((
        arrays::board(py, position.size(), position.cells().values().map(arrays::code))?,
        position.mines(),
    ))
}

#[pyfunction]
pub fn probabilities<'py>(
    py: Python<'py>,
    boards: PyReadonlyArray3<i8>,
    mines: usize,
    threads: usize,
    seconds: f64,
) -> Result<Bound<'py, PyArray3<f64>>> {
    let (&[count, height, width], codes) = (boards.shape(), boards.as_slice()?) else {
        unreachable!("it has three axes")
    };
    let size = Size::new(width, height)?;
    let solve = |first: usize, codes: &[i8], odds: &mut [f64], budget: &mut Budget| {
        let boards = (first..).zip(codes.chunks(size.area()).zip(odds.chunks_mut(size.area())));
        SOLVER.with_borrow_mut(|solver| {
            boards.into_iter().try_for_each(|(number, (codes, odds))| {
                let solved = arrays::position(codes, size, mines).and_then(|position| {
                    arrays::write_odds(solver.analyze(&position, budget)?.probabilities(), odds);
                    Ok(())
                });
                if count == 1 { solved } else { solved.with_context(|| format!("board {number}")) }
            })
        })
    };
    let per_job = CELLS_PER_JOB.div_ceil(size.area());
    if count <= per_job {
        let odds = search(py, seconds, |budget| {
            let mut odds = vec![0.0; codes.len()];
            solve(0, codes, &mut odds, budget).map(|()| odds)
        })?;
        return Ok(arrays::boards(py, size, odds)?);
    }
    // NumPy raises an error where memory is short, and Rust would abort.
    let odds = py
        .import("numpy")?
        .call_method1("empty", ((count, height, width),))?
        .cast_into::<PyArray3<f64>>()
        .map_err(PyErr::from)?;
    let (mut cells, chunk) = (odds.readwrite(), per_job * size.area());
    let jobs = codes.chunks(chunk).zip(cells.as_slice_mut()?.chunks_mut(chunk)).enumerate();
    spread(py, threads, seconds, jobs, || {
        |(job, (codes, odds)), budget: &mut _| solve(job * per_job, codes, odds, budget)
    })?;
    drop(cells);
    Ok(odds)
}

/// The cell to click, and the chance of winning where that is known.
#[pyfunction]
pub fn advise(
    py: Python,
    board: PyReadonlyArray2<i8>,
    mines: usize,
    strategy: &str,
    seconds: f64,
) -> Result<Option<(Cell, Option<f64>)>> {
    let position = position(&board, mines)?;
    let advice = search(py, seconds, |budget| Ok(bot(strategy)?.advise(&position, budget)?))?;
    Ok(advice.map(|advice| (cell(advice.cell()), advice.win_chance())))
}

/// A cell, its risk, the technique if it is safe, and the reason.
type Hint = (Cell, f64, Option<String>, String);

#[pyfunction]
pub fn hint(
    py: Python,
    board: PyReadonlyArray2<i8>,
    mines: usize,
    seconds: f64,
) -> Result<Option<Hint>> {
    let position = position(&board, mines)?;
    Ok(search(py, seconds, |budget| {
        Ok(match explain(&position, None, budget)? {
            Some(it) => {
                Some((cell(it.cell()), 0.0, Some(it.technique().to_string()), it.text().to_owned()))
            }
            None => explain_guess(&position, budget)?
                .map(|it| (cell(it.cell()), it.risk(), None, it.text())),
        })
    })?)
}

/// The mines, the game ID and the 3BV of a board. A `grade` of "any" asks only that it needs no guess.
#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    level: (usize, usize, usize),
    at: Cell,
    rules: &str,
    grade: Option<&str>,
    seed: u64,
    seconds: f64,
) -> Result<(Bound<'py, PyArray2<bool>>, String, usize)> {
    let (width, height, mines) = level;
    let (row, col) = at;
    let (size, start, rules) =
        (Size::new(width, height)?, Pos::new(row, col), named::<Rules>("rules", rules)?);
    let level = Level::new(size, mines)?;
    rules.check(level)?;
    let layout = search(py, seconds, |budget| {
        let rng = &mut Rng::stream(seed, 0);
        let Some(grade) = grade else { return Ok(Layout::random(level, rules, start, rng)) };
        let grade = (grade != "any").then(|| named("grade", grade)).transpose()?;
        let found = NoGuess::new(level, start)?.with_grade(grade).generate(rng, budget);
        Ok(found.context("no board was found that needs no guess")?.into_layout())
    })?;
    let mined = arrays::board(py, size, size.places().map(|at| layout.is_mine(at)))?;
    Ok((mined, GameId::new(layout.clone(), start)?.to_string(), layout.bbbv()))
}

/// JSON for each game of a replay file.
#[pyfunction]
pub fn review(
    py: Python,
    file: &[u8],
    extension: Option<&str>,
    seconds: f64,
) -> Result<Vec<String>> {
    let games = py.detach(|| {
        Recording::all_in(file, extension).collect::<std::result::Result<Vec<_>, _>>()
    })?;
    let json = |game: &Recording| {
        search(py, seconds, |budget| Ok(serde_json::to_string(&game.review_json(budget)?)?))
    };
    Ok(games.iter().map(json).collect::<anyhow::Result<_>>()?)
}
