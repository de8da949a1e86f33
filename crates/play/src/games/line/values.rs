//! What perfect play makes of each move, as far as a player will wait for the proof.

use parlor_core::{Budget, Exhausted, Pos};
use parlor_tictactoe::{Position, Solver, Value};
use serde::{Deserialize, Serialize};

use crate::Mark;

/// The work that is shared among the cells of a position, and among the positions of a game.
const WORK_FOR_CELLS: u64 = 200_000_000;
const WORK_FOR_GAME: u64 = 600_000_000;

pub const LEGEND: &str = "Each free cell shows what a move there leads to with perfect play: a \
    win, a draw or a loss, or unknown (?) if that is not proved.";

/// A move that made the game's value worse for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub had_win: bool,
    pub loses: bool,
    pub better: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    KeepsWin,
    KeepsDraw,
    AlreadyLost,
    Mistake(Mistake),
    Unproved,
}

/// The value of a move on each free cell.
pub fn cell_values(
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<(Pos, Mark)>, Exhausted> {
    let (mut solver, share) =
        (Solver::new(position), WORK_FOR_CELLS / position.moves().count().max(1) as u64);
    let value = |pos| {
        let mark = match budget.attempt(share, |budget| solver.value_of(pos, budget))?.flatten() {
            Some(Value::Win) => Mark::Win,
            Some(Value::Draw) => Mark::Draw,
            Some(Value::Loss) => Mark::Loss,
            None => Mark::Unknown,
        };
        Ok((pos, mark))
    };
    position.moves().map(value).collect()
}

/// A verdict on the move between each of `positions` and the next.
pub fn verdicts(positions: &[Position], budget: &mut Budget) -> Result<Vec<Verdict>, Exhausted> {
    // The later positions are the easier, and leave their unspent work to the earlier.
    let (end, mut solutions) = (budget.spent() + WORK_FOR_GAME, vec![None; positions.len()]);
    for (before, position) in positions.iter().enumerate().rev() {
        let share = end.saturating_sub(budget.spent()) / (before as u64 + 1);
        solutions[before] = budget.attempt(share, |budget| Solver::new(position).solve(budget))?;
    }
    let verdicts = solutions.windows(2).map(|pair| {
        let (had, left) = (pair[0].map(|it| it.value()), pair[1].map(|it| it.value()));
        match (had, left, pair[0].and_then(|it| it.best())) {
            (Some(Value::Loss), ..) => Verdict::AlreadyLost,
            (_, Some(Value::Loss), _) => Verdict::KeepsWin,
            (Some(Value::Draw), Some(Value::Draw), _) => Verdict::KeepsDraw,
            (Some(had), Some(left), Some(better)) => Verdict::Mistake(Mistake {
                had_win: had == Value::Win,
                loses: left == Value::Win,
                better,
            }),
            _ => Verdict::Unproved,
        }
    });
    Ok(verdicts.collect())
}
