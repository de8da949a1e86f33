//! Why the player was wrong to uncover or flag a cell of a problem.

use parlor_core::{Budget, Pos, Rng};
use parlor_mines::coach::{Answer, ask};
use parlor_mines::{Position, SolveError, Solver};

use crate::attempt::{Claim, MarkedCell};

/// A layout of mines that fits every number, and in which the player's [mark](MarkedCell) is false.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub mark: MarkedCell,
    /// Whether the mark is false in every layout. Otherwise the mark is only unproved.
    pub is_certainly_false: bool,
    /// Every mine of the layout, flagged or not.
    pub mines: Vec<Pos>,
    /// How the cell compares with the best guess. It is given only if the player uncovered a cell
    /// that might be safe, in a position where no cell is certainly safe.
    pub guess: Option<Answer>,
}

/// Finds the layout that shows `mark` to be wrong. The same mark always gets the same layout.
///
/// # Errors
/// No layout contradicts the mark, or the budget ran out.
pub fn refute(
    position: &Position,
    mark: MarkedCell,
    budget: &mut Budget,
) -> Result<Refutation, SolveError> {
    let mut solver = Solver::new();
    let analysis = solver.analyze(position, budget)?;
    let risk = analysis.probabilities()[mark.cell];
    let must_guess = analysis.safe().next().is_none();
    let claims_safe = mark.claim == Claim::Safe;
    let is_certainly_false = match mark.claim {
        Claim::Safe => risk == Some(1.0),
        Claim::Mine => risk == Some(0.0),
    };
    let guess = if must_guess && claims_safe && !is_certainly_false {
        ask(position, mark.cell, budget)?
    } else {
        None
    };
    // The layout has a mine in the cell exactly if the player called the cell safe.
    let layout = solver.draw(position, Some((mark.cell, claims_safe)), &mut Rng::new(0), budget)?;
    Ok(Refutation { mark, is_certainly_false, mines: layout.mines().collect(), guess })
}
