//! Numbered games, for our bots, for a bot in Python, and as labelled positions.

use anyhow::{Context, anyhow};
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use parlor_core::{Budget, Pos, Size};
use parlor_mines::{
    Bot, Bout, Comparison, Level, Rules, Score, Solver, Status, Strategy, StrategyError, Turn,
};
use pyo3::prelude::*;

use crate::arrays;
use crate::fault::{Result, named};
use crate::mines::bot;
use crate::threads::{search, spread};

#[pyclass(frozen, from_py_object)]
#[derive(Clone)]
pub struct Arena {
    pub games: parlor_mines::Arena,
    pub size: Size,
    pub no_guess: bool,
    /// For one game, or for finding its board.
    pub seconds: f64,
}

/// A game's number, whether it was won, and its replay if it was lost and that is wanted.
type Ended = (u64, bool, Option<String>);

type Labelled<'py> = (Bound<'py, PyArray3<i8>>, Bound<'py, PyArray3<f64>>);

fn ended(bout: &Bout, keeps_lost: bool) -> Ended {
    let won = bout.status() == Status::Won;
    let replay = (keeps_lost && !won).then(|| bout.replay("A bot")).flatten();
    (bout.number(), won, replay.map(|replay| replay.to_rawvf()))
}

#[pymethods]
impl Arena {
    #[new]
    fn new(
        level: (usize, usize, usize),
        rules: &str,
        no_guess: bool,
        seed: u64,
        seconds: f64,
    ) -> Result<Self> {
        let (width, height, mines) = level;
        let size = Size::new(width, height)?;
        let games = parlor_mines::Arena::new(
            Level::new(size, mines)?,
            named::<Rules>("rules", rules)?,
            seed,
        )?;
        Ok(Self {
            games: if no_guess { games.no_guess()? } else { games },
            size,
            no_guess,
            seconds,
        })
    }

    fn play(
        &self,
        py: Python,
        strategy: &str,
        first: u64,
        count: usize,
        threads: usize,
        keeps_lost: bool,
    ) -> Result<Vec<Ended>> {
        bot(strategy)?;
        let mut ends = vec![Ended::default(); count];
        spread(py, threads, self.seconds, ends.iter_mut().enumerate(), || {
            let mut bot = bot(strategy).expect("the name was checked");
            move |(later, end): (usize, &mut Ended), budget: &mut _| {
                let mut bout = self.games.begin(first + later as u64);
                bout.play_out(&mut bot, budget)?;
                *end = ended(&bout, keeps_lost);
                Ok(())
            }
        })?;
        Ok(ends)
    }

    /// Each position that the fast bot meets in these games, and its odds.
    fn labelled<'py>(
        &self,
        py: Python<'py>,
        first: u64,
        count: usize,
        threads: usize,
    ) -> Result<Labelled<'py>> {
        let mut games = vec![(Vec::new(), Vec::new()); count];
        spread(py, threads, self.seconds, games.iter_mut().enumerate(), || {
            let mut labeller =
                Labeller { bot: Bot::fast(), solver: Solver::new(), seen: Default::default() };
            move |(later, seen): (usize, &mut _), budget: &mut _| {
                self.games.begin(first + later as u64).play_out(&mut labeller, budget)?;
                std::mem::swap(seen, &mut labeller.seen);
                Ok(())
            }
        })?;
        let (boards, odds): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        Ok((
            arrays::boards(py, self.size, boards.concat())?,
            arrays::boards(py, self.size, odds.concat())?,
        ))
    }
}

impl Arena {
    /// Makes a move. The first may have to search for a board, so Ctrl-C can stop it.
    pub fn uncover(&self, py: Python, bout: &mut Bout, cells: &[Pos]) -> anyhow::Result<()> {
        if !self.no_guess || !bout.turn().opened().is_empty() {
            return Ok(bout.uncover(cells, &mut Budget::new())?);
        }
        let begin = |budget: &mut _| {
            let mut begun = self.games.begin(bout.number());
            Ok(begun.uncover(cells, budget).map(|()| begun)?)
        };
        search(py, self.seconds, begin).map(|begun| *bout = begun)
    }
}

struct Labeller {
    bot: Bot,
    solver: Solver,
    seen: (Vec<i8>, Vec<f64>),
}

impl Strategy for Labeller {
    fn choose(
        &mut self,
        turn: &Turn<'_>,
        budget: &mut Budget,
    ) -> std::result::Result<Vec<Pos>, StrategyError> {
        let odds = self.solver.analyze(turn.position(), budget)?.probabilities();
        self.seen.0.extend(turn.position().cells().values().map(arrays::code));
        self.seen.1.extend(odds.values().map(|chance| chance.unwrap_or(f64::NAN)));
        self.bot.choose(turn, budget)
    }
}

/// Games that a bot in Python plays side by side.
#[pyclass]
pub struct Bouts {
    arena: Arena,
    playing: Vec<Bout>,
    waiting: std::ops::Range<u64>,
    keeps_lost: bool,
}

#[pymethods]
impl Bouts {
    #[new]
    fn new(arena: Arena, first: u64, count: u64, batch: usize, keeps_lost: bool) -> Self {
        let mut waiting = first..first + count;
        let playing =
            waiting.by_ref().take(batch).map(|number| arena.games.begin(number)).collect();
        Self { arena, playing, waiting, keeps_lost }
    }

    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let cells = self.playing.iter().flat_map(|bout| bout.turn().position().cells().values());
        arrays::boards(py, self.arena.size, cells.map(arrays::code).collect())
    }

    /// Uncovers the cells that each row marks, and gives the games that this ends.
    fn uncover_marked(&mut self, py: Python, marks: PyReadonlyArray2<bool>) -> Result<Vec<Ended>> {
        let (size, marks) = (self.arena.size, marks.as_slice()?);
        let marked =
            |row: &[bool]| size.places().zip(row).filter(|it| *it.1).map(|it| it.0).collect();
        self.answer(py, marks.chunks(size.area()).map(|row| Ok(marked(row))))
    }

    fn uncover(&mut self, py: Python, actions: PyReadonlyArray1<i64>) -> Result<Vec<Ended>> {
        let size = self.arena.size;
        let cell = |&action: &i64| {
            usize::try_from(action).map_err(|_| anyhow!("the action {action} is below 0"))
        };
        self.answer(
            py,
            actions.as_slice()?.iter().map(|action| Ok(vec![arrays::place(cell(action)?, size)])),
        )
    }
}

impl Bouts {
    fn answer(
        &mut self,
        py: Python,
        answers: impl Iterator<Item = anyhow::Result<Vec<Pos>>>,
    ) -> Result<Vec<Ended>> {
        for (bout, cells) in self.playing.iter_mut().zip(answers) {
            let cells = cells.with_context(|| format!("game {}", bout.number()))?;
            // As for a program, since the first click decides the board.
            let most = if bout.turn().opened().is_empty() { 1 } else { cells.len() };
            self.arena.uncover(py, bout, &cells[..most.min(cells.len())])?;
        }
        let over = self.playing.extract_if(.., |bout| bout.status() != Status::Playing);
        let ends = Vec::from_iter(over.map(|bout| ended(&bout, self.keeps_lost)));
        self.playing.extend(
            self.waiting.by_ref().take(ends.len()).map(|number| self.arena.games.begin(number)),
        );
        Ok(ends)
    }
}

#[pyfunction]
pub fn win_interval(won: Bound<PyArray1<bool>>) -> PyResult<(f64, f64)> {
    let mut score = Score::default();
    won.to_vec()?.into_iter().for_each(|won| score.record(won));
    Ok(score.interval().into())
}

#[pyfunction]
pub fn paired_interval(
    first: Bound<PyArray1<bool>>,
    second: Bound<PyArray1<bool>>,
) -> PyResult<(f64, f64)> {
    let mut comparison = Comparison::default();
    first
        .to_vec()?
        .into_iter()
        .zip(second.to_vec()?)
        .for_each(|(first, second)| comparison.record(first, second));
    Ok(comparison.interval().into())
}
