//! Asks the coach what a place on a board of Mines needed.

use parlor_core::{Budget, Exhausted, Pos};
use parlor_mines::coach::{Step, ask, explain};
use parlor_mines::{Position, SolveError, Solver};

use super::findings::{Needed, Proof};

/// The most work for one question. A question that needs more goes unanswered.
const WORK_PER_QUESTION: u64 = 5_000_000;

/// What it takes to decide `cell` in `position`.
pub(super) fn needed_for(
    position: &Position,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Needed, Exhausted> {
    let needed = within_limit(budget, |budget| {
        let risk = Solver::new().analyze(position, budget)?.probabilities()[cell];
        if matches!(risk, Some(0.0 | 1.0)) {
            let answer = ask(position, cell, budget)?;
            return Ok(answer
                .and_then(|answer| proof_of(cell, answer.steps()))
                .map(Needed::Technique));
        }
        Ok(match explain(position, Some(cell), budget)? {
            Some(other) => proof_of(other.cell(), other.steps()).map(Needed::OtherCell),
            None => Some(Needed::Guess),
        })
    })?;
    Ok(needed.unwrap_or(Needed::Unknown))
}

/// The safe cell that is easiest to see, preferring one close to `near`.
pub(super) fn easiest_safe_cell(
    position: &Position,
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<Option<Pos>, Exhausted> {
    within_limit(budget, |budget| Ok(explain(position, near, budget)?.map(|proof| proof.cell())))
}

fn proof_of(cell: Pos, steps: &[Step]) -> Option<Proof> {
    let hardest = steps.iter().max_by_key(|step| step.technique())?;
    Some(Proof { technique: hardest.technique(), cell, clues: hardest.clues().to_vec() })
}

/// The answer to `question`, or `None` if it needs too much work. Running out of the whole budget,
/// such as its time, stops the review.
fn within_limit<T>(
    budget: &mut Budget,
    question: impl FnOnce(&mut Budget) -> Result<Option<T>, SolveError>,
) -> Result<Option<T>, Exhausted> {
    let answer = budget.capped(WORK_PER_QUESTION, question).ok().flatten();
    budget.spend(1)?;
    Ok(answer)
}
