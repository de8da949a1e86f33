//! Long gaps between moves, and what was there to be seen in each.

use std::cmp::Reverse;

use parlor_core::{Budget, Pos};
use parlor_mines::coach::{Step, Technique, ask, explain};
use parlor_mines::{Game, Position, SolveError, Solver};

use super::course::Course;
use crate::Millis;

/// A hesitation is at least this long, and this many times the player's usual gap between moves.
const SHORTEST: Millis = 700;
const FACTOR: Millis = 3;
/// Only the longest are looked into, each with this much work.
const MOST_EXPLAINED: usize = 60;
const WORK: u64 = 2_000_000;

pub struct Hesitation {
    /// The step that ended it, and its cell.
    pub step: usize,
    pub cell: Pos,
    /// When it began and ended.
    pub from: Millis,
    pub to: Millis,
    /// What decides the cell that was played, or if that was a guess, the easiest safe one. It is
    /// empty if no cell was safe, and `None` if it was not looked for.
    pub lesson: Option<Vec<Step>>,
}

impl Hesitation {
    pub fn millis(&self) -> Millis {
        self.to - self.from
    }

    pub fn technique(&self) -> Option<Technique> {
        self.lesson.iter().flatten().map(Step::technique).max()
    }
}

/// The median of the gaps between `times`.
pub fn usual_gap(times: &[Millis]) -> Millis {
    let mut gaps = Vec::from_iter(times.windows(2).map(|pair| pair[1].saturating_sub(pair[0])));
    gaps.sort_unstable();
    gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// Those of the game that `course` took from `game`, from the longest.
pub fn of(
    mut game: Game,
    course: &Course,
    budget: &mut Budget,
) -> Result<Vec<Hesitation>, SolveError> {
    let steps = Vec::from_iter(course.steps());
    let times = Vec::from_iter(steps.iter().map(|played| played.at));
    let shortest = SHORTEST.max(usual_gap(&times).saturating_mul(FACTOR));
    let gaps =
        (1..steps.len()).filter(|&step| times[step].saturating_sub(times[step - 1]) >= shortest);
    let mut found = Vec::from_iter(gaps.map(|step| Hesitation {
        step,
        cell: steps[step].changed.unwrap_or_default(),
        from: times[step - 1],
        to: times[step],
        lesson: None,
    }));
    found.sort_by_cached_key(|pause| Reverse(pause.millis()));

    let mut longest = Vec::from_iter(found.iter_mut().take(MOST_EXPLAINED));
    longest.sort_by_cached_key(|pause| pause.step);
    let mut played = 0;
    for pause in longest {
        steps[played..pause.step].iter().for_each(|step| drop(game.click(step.click)));
        played = pause.step;
        pause.lesson =
            budget.capped(WORK, |budget| lesson(&game.position(), pause.cell, budget)).ok();
        // Running out of that work leaves one unexplained, but running out of time stops all.
        budget.spend(1)?;
    }
    Ok(found)
}

fn lesson(position: &Position, cell: Pos, budget: &mut Budget) -> Result<Vec<Step>, SolveError> {
    let risk = Solver::new().analyze(position, budget)?.probabilities()[cell];
    let steps = match risk {
        Some(0.0 | 1.0) => ask(position, cell, budget)?.map(|answer| answer.steps().to_vec()),
        _ => explain(position, Some(cell), budget)?.map(|proof| proof.steps().to_vec()),
    };
    Ok(steps.unwrap_or_default())
}
