//! The marks that show the chance of a mine on each cell, or what a move on it leads to.

use parlor_core::percent::whole_percent;
use parlor_core::{Budget, Exhausted, Pos};
use parlor_mines::{SolveError, Solver};
use parlor_review::round::{MoveValue, cell_values};

use super::Mark;

/// The chance of a mine on each covered cell of a position of Mines.
pub(crate) fn risk_marks(
    position: &parlor_mines::Position,
    budget: &mut Budget,
) -> Result<Vec<(Pos, Mark)>, SolveError> {
    let mut solver = Solver::new();
    let chances = solver.analyze(position, budget)?.probabilities().iter();
    let risk =
        |(cell, chance): (Pos, &Option<f64>)| Some((cell, Mark::Risk(whole_percent((*chance)?))));
    Ok(chances.filter_map(risk).collect())
}

/// What a move on each free cell of tic-tac-toe or Mashup leads to with perfect play.
pub(crate) fn value_marks(
    position: &parlor_tictactoe::Position,
    budget: &mut Budget,
) -> Result<Vec<(Pos, Mark)>, Exhausted> {
    let mark_of = |value| match value {
        MoveValue::Win => Mark::Win,
        MoveValue::Draw => Mark::Draw,
        MoveValue::Loss => Mark::Loss,
        MoveValue::Unknown => Mark::Unknown,
    };
    let values = cell_values(position, budget)?;
    Ok(values.iter().map(|valued| (valued.cell, mark_of(valued.value))).collect())
}
