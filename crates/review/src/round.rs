//! What perfect play makes of the moves in a round of tic-tac-toe or Mashup.
//!
//! A round is given as options whose `opening` holds all its moves. A *step* is the index of a move
//! in that list. Each search has a limit of work, which is about as long as a player will wait, and
//! says what it could not prove.

use parlor_core::{Budget, Exhausted, Pos};
use parlor_session::line;
use parlor_tictactoe::{Position, Solution, Solver, Value};
use serde::{Deserialize, Serialize};

/// The work that is shared among the free cells of one position.
const WORK_FOR_CELLS: u64 = 200_000_000;
/// The work that is shared among the positions of one round.
const WORK_FOR_ROUND: u64 = 600_000_000;

/// What a move leads to with perfect play, for the player who makes the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MoveValue {
    Win,
    Draw,
    Loss,
    /// The search did not prove the value.
    Unknown,
}

/// The value of a move on one free cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellValue {
    #[cfg_attr(feature = "typescript", ts(type = "Pos"))]
    pub cell: Pos,
    pub value: MoveValue,
}

/// A move that threw away a win or a draw that perfect play would have kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistake {
    pub step: usize,
    /// Whether the player had a win before the move. If not, the player had a draw.
    pub had_win: bool,
    /// Whether the player loses after the move. If not, the round is a draw.
    pub loses: bool,
    /// A move that would have kept the win or the draw.
    #[cfg_attr(feature = "typescript", ts(type = "Pos"))]
    pub better: Pos,
}

/// What one move did to the result of perfect play, for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The move completes a line.
    Wins,
    KeepsWin,
    KeepsDraw,
    /// Every move loses to perfect play, so this move changes nothing.
    AlreadyLost,
    Mistake(Mistake),
    /// The search proved the move neither right nor wrong.
    Unproved,
}

/// The verdicts on the moves of a round, from some step on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    first_step: usize,
    /// The verdict on the move of `first_step`, and on each later move.
    verdicts: Vec<Verdict>,
}

/// The value of a move on each free cell of `position`.
///
/// # Errors
/// The budget's time ran out, or the search was cancelled.
pub fn cell_values(position: &Position, budget: &mut Budget) -> Result<Vec<CellValue>, Exhausted> {
    let mut solver = Solver::new(position);
    let work_per_cell = WORK_FOR_CELLS / position.moves().count().max(1) as u64;
    let mut values = Vec::new();
    for cell in position.moves() {
        let proved = budget.attempt(work_per_cell, |budget| solver.value_of(cell, budget))?;
        let value = match proved.flatten() {
            Some(Value::Win) => MoveValue::Win,
            Some(Value::Draw) => MoveValue::Draw,
            Some(Value::Loss) => MoveValue::Loss,
            None => MoveValue::Unknown,
        };
        values.push(CellValue { cell, value });
    }
    Ok(values)
}

impl Judgement {
    /// Judges the moves of `round` from `first_step` on. The earlier moves get no verdict, so that
    /// the moves which set up a puzzle are never blamed on the player.
    ///
    /// # Errors
    /// The budget's time ran out, or the search was cancelled.
    ///
    /// # Panics
    /// The options of `round` were not checked, and make no game.
    pub fn of(
        round: &line::Options,
        first_step: usize,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        Self::of_positions(&round.positions(), first_step, WORK_FOR_ROUND, budget)
    }

    /// As [`of`](Self::of), for a round on any board. `all_positions` has the position before each
    /// move and the one after the last, and they share this much `work`.
    ///
    /// # Errors
    /// The budget's time ran out, or the search was cancelled.
    pub fn of_positions(
        all_positions: &[Position],
        first_step: usize,
        work: u64,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let positions = all_positions.get(first_step..).unwrap_or_default();
        let solutions = solve_each(positions, work, budget)?;

        let mut verdicts = Vec::new();
        for (index, &[before, after]) in solutions.array_windows().enumerate() {
            let ends_round = positions[index + 1].moves().next().is_none();
            verdicts.push(match Verdict::of(first_step + index, before, after) {
                Verdict::KeepsWin if ends_round => Verdict::Wins,
                verdict => verdict,
            });
        }
        Ok(Self { first_step, verdicts })
    }

    /// The judgement to show if the search failed: each move from `first_step` on is unproved.
    pub fn unproved(round: &line::Options, first_step: usize) -> Self {
        let moves = round.opening.len().saturating_sub(first_step);
        Self { first_step, verdicts: vec![Verdict::Unproved; moves] }
    }

    /// The verdict on the move of `step`, or `None` if there is no such move or it was not judged.
    pub fn verdict(&self, step: usize) -> Option<Verdict> {
        self.verdicts.get(step.checked_sub(self.first_step)?).copied()
    }

    /// The mistakes of both players, in the order of play.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Mistake(mistake) => Some(*mistake),
            _ => None,
        })
    }

    /// How many of the judged moves were proved neither right nor wrong.
    pub fn unproved_moves(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Unproved).count()
    }

    /// The mistake to show first: the last mistake of a person, or else the computer's last
    /// mistake. `round` must be the round that was judged.
    pub fn decisive_mistake(&self, round: &line::Options) -> Option<Mistake> {
        let positions = round.positions();
        let is_by_person =
            |mistake: &Mistake| !round.is_computer(positions[mistake.step].to_move());
        self.mistakes().filter(is_by_person).last().or_else(|| self.mistakes().last())
    }
}

impl Verdict {
    /// The verdict on the move between two positions. `None` stands for a position that was not
    /// solved. The value of a position is for the side to move, so the value `after` the move is
    /// the opponent's.
    fn of(step: usize, before: Option<Solution>, after: Option<Solution>) -> Self {
        let own_value = before.map(|solution| solution.value());
        let opponents_value = after.map(|solution| solution.value());
        let best_move = before.and_then(|solution| solution.best());
        match (own_value, opponents_value, best_move) {
            (Some(Value::Loss), _, _) => Self::AlreadyLost,
            (_, Some(Value::Loss), _) => Self::KeepsWin,
            (Some(Value::Draw), Some(Value::Draw), _) => Self::KeepsDraw,
            (Some(own), Some(opponents), Some(better)) => Self::Mistake(Mistake {
                step,
                had_win: own == Value::Win,
                loses: opponents == Value::Win,
                better,
            }),
            _ => Self::Unproved,
        }
    }
}

/// The solution of each position, or `None` where the position's share of the work was too small.
fn solve_each(
    positions: &[Position],
    work: u64,
    budget: &mut Budget,
) -> Result<Vec<Option<Solution>>, Exhausted> {
    let work_limit = budget.spent() + work;
    let mut solutions = vec![None; positions.len()];
    // Later positions are easier, so they go first and leave their unspent work to earlier ones.
    for (index, position) in positions.iter().enumerate().rev() {
        let positions_left = index as u64 + 1;
        let share = work_limit.saturating_sub(budget.spent()) / positions_left;
        solutions[index] = budget.attempt(share, |budget| Solver::new(position).solve(budget))?;
    }
    Ok(solutions)
}
