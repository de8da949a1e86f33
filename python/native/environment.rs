//! The games of an arena as environments, stepped side by side.

use anyhow::anyhow;
use numpy::{PyArray1, PyArray3, PyReadonlyArray1};
use parlor_core::{Budget, Pos, Size};
use parlor_mines::{Bout, Status};
use pyo3::prelude::*;

use crate::arena::Arena;
use crate::arrays::{self, COVERED};
use crate::fault::Result;

/// Environment `i` of `n` plays the games `i`, `i + n`, and so on.
#[pyclass]
pub struct Environments {
    /// The arena that they all began in. Any later one differs only in its seed.
    arena: Arena,
    episodes: Vec<Episode>,
    boards: Vec<i8>,
    rewards: Rewards,
}

struct Episode {
    /// Where its next game comes from. Each environment may be given a seed of its own.
    arena: Arena,
    bout: Bout,
    /// The actions on cells that were uncovered already.
    wasted: usize,
}

#[derive(Clone, Copy, FromPyObject)]
struct Rewards(
    /// For a win.
    f64,
    /// For a loss.
    f64,
    /// For each cell that is uncovered.
    f64,
);

type Flags<'py> = Bound<'py, PyArray1<bool>>;

#[pymethods]
impl Environments {
    #[new]
    fn new(arena: Arena, count: usize, rewards: Rewards) -> Self {
        let episodes = (0..).take(count).map(|number| Episode::begin(&arena, number));
        Self {
            episodes: episodes.collect(),
            boards: vec![COVERED; count * arena.size.area()],
            arena,
            rewards,
        }
    }

    /// Makes one environment begin its next game, whether or not the last has ended.
    fn begin_next(&mut self, index: usize) {
        self.replace(index, self.episodes[index].next(self.episodes.len()));
    }

    /// Makes one environment begin game `number` of `arena`, and go on in that arena.
    fn begin(&mut self, index: usize, arena: Arena, number: u64) {
        self.replace(index, Episode::begin(&arena, number));
    }

    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        arrays::boards(py, self.arena.size, self.boards.clone())
    }

    /// One environment's episode as RAWVF, if it was won or lost.
    fn replay(&self, index: usize) -> Result<String> {
        let episode = &self.episodes[index];
        if let Some(replay) = episode.bout.replay("A bot") {
            return Ok(replay.to_rawvf());
        }
        let state = match episode.is_cut_short(self.arena.size) {
            true => "was cut short before a win or a loss",
            false => "is not finished",
        };
        Err(anyhow!("the episode {state}, and a replay would show its mines").into())
    }

    /// The rewards, and which episodes have ended and which are cut short. One that had done either
    /// begins again instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> Result<(Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>)> {
        let (size, actions) = (self.arena.size, actions.as_slice()?);
        if let Some(wrong) =
            actions.iter().position(|action| !(0..size.area() as i64).contains(action))
        {
            let (action, last) = (actions[wrong], size.area() - 1);
            return Err(anyhow!(
                "environment {wrong}: the action {action} is not from 0 to {last}"
            )
            .into());
        }
        let rewards = match self.arena.no_guess {
            true => self.step_all(actions, |arena, bout, cell| arena.uncover(py, bout, &[cell]))?,
            false => py.detach(|| {
                self.step_all(actions, |_, bout, cell| {
                    Ok(bout.uncover(&[cell], &mut Budget::new())?)
                })
            })?,
        };
        let flags = |is_set: &dyn Fn(&Episode) -> bool| {
            PyArray1::from_iter(py, self.episodes.iter().map(is_set))
        };
        Ok((
            PyArray1::from_vec(py, rewards),
            flags(&Episode::has_ended),
            flags(&|it| it.is_cut_short(size)),
        ))
    }
}

impl Environments {
    fn replace(&mut self, index: usize, episode: Episode) {
        let area = self.arena.size.area();
        self.episodes[index] = episode;
        self.boards[index * area..][..area].fill(COVERED);
    }

    fn step_all(
        &mut self,
        actions: &[i64],
        mut uncover: impl FnMut(&Arena, &mut Bout, Pos) -> anyhow::Result<()>,
    ) -> anyhow::Result<Vec<f64>> {
        let (size, count, Rewards(win, loss, per_cell)) =
            (self.arena.size, self.episodes.len(), self.rewards);
        let step = |((episode, board), &action): ((&mut Episode, &mut [i8]), &i64)| {
            if episode.has_ended() || episode.is_cut_short(size) {
                *episode = episode.next(count);
                board.fill(COVERED);
                return Ok(0.0);
            } else if board[action as usize] != COVERED {
                episode.wasted += 1;
                return Ok(0.0);
            }
            let before = episode.bout.turn().opened().len();
            uncover(&episode.arena, &mut episode.bout, arrays::place(action as usize, size))?;
            let turn = episode.bout.turn();
            for &at in &turn.opened()[before..] {
                board[at.row * size.width() + at.col] = arrays::code(&turn.position().cells()[at]);
            }
            let progress = per_cell * (turn.opened().len() - before) as f64;
            Ok(match episode.bout.status() {
                Status::Playing => progress,
                Status::Won => progress + win,
                Status::Lost => loss,
            })
        };
        self.episodes
            .iter_mut()
            .zip(self.boards.chunks_mut(size.area()))
            .zip(actions)
            .map(step)
            .collect()
    }
}

impl Episode {
    fn begin(arena: &Arena, number: u64) -> Self {
        Self { arena: arena.clone(), bout: arena.games.begin(number), wasted: 0 }
    }

    /// The episode after this one, among `count` environments.
    fn next(&self, count: usize) -> Self {
        Self::begin(&self.arena, self.bout.number() + count as u64)
    }

    fn has_ended(&self) -> bool {
        self.bout.status() != Status::Playing
    }

    /// An agent that keeps to one open cell would otherwise never finish.
    fn is_cut_short(&self, size: Size) -> bool {
        self.wasted >= size.area()
    }
}
