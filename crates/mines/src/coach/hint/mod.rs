//! Why a cell is safe, or a mine.
//!
//! `notes` is the board as a person reads it, and `search` plans the easiest way through it. `step`
//! cuts the plan to steps, which `technique` names and `story` tells, with `what_if` to follow a
//! supposed mine. `prover` asks the solver what several numbers decide.

mod notes;
mod prover;
mod search;
mod step;
mod story;
mod technique;
mod what_if;

use notes::Notes;
use parlor_core::{Budget, Pos};
use prover::Prover;
pub use step::{Page, Step};
pub use technique::Technique;

use super::words;
use crate::solver::Knowledge;
use crate::{Analysis, Position, SolveError, Solver, Visible};

/// The most work for one proof. Only a huge board that turns on its mine count comes near it.
const MOST_WORK: u64 = 200_000_000;

/// A safe cell, with the clues that prove it and the reason in steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    cell: Pos,
    clues: Vec<Pos>,
    uses_mine_count: bool,
    focus: Vec<Pos>,
    steps: Vec<Step>,
    text: String,
}

impl Proof {
    /// The cell that is safe.
    pub fn cell(&self) -> Pos {
        self.cell
    }

    /// Numbers that prove it without any flag, in reading order. None can be left out.
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// Whether the [`clues`](Self::clues) also need the number of mines on the board.
    pub fn uses_mine_count(&self) -> bool {
        self.uses_mine_count
    }

    /// Where to look: the numbers of all the [`steps`](Self::steps), in reading order. There are
    /// none if counting the mines is enough.
    pub fn focus(&self) -> &[Pos] {
        &self.focus
    }

    /// The reason, ending on the step that finds the cell. A flag that is provably right is taken
    /// as understood.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The hardest technique of its steps.
    pub fn technique(&self) -> Technique {
        self.steps.iter().map(Step::technique).fold(Technique::AllMines, Ord::max)
    }

    /// The words of all the steps, with cells named as `(row,col)`.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The deduction that is easiest for a person, preferring one close to `near`, or `None` if no
/// cell is certainly safe.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::coach::{Technique, explain};
/// use parlor_mines::formats::read_position;
///
/// let position = read_position("OOO\n121", Some(2))?;
/// let proof = explain(&position, None, &mut Budget::new())?.unwrap();
/// assert_eq!(proof.technique(), Technique::OneTwoOne);
/// assert!(proof.text().ends_with("(0,1) is safe."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// No layout fits the position, or the budget ran out. A proof that needs thousands of clues runs
/// out of work on any budget.
pub fn explain(
    position: &Position,
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    prove(position, near, Visible::is_covered, budget)
}

/// As [`explain`], for a flag that is provably wrong. `None` if there is no such flag.
///
/// # Errors
/// As for [`explain`].
pub fn explain_wrong_flag(
    position: &Position,
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    prove(position, near, |cell| cell == Visible::Flag, budget)
}

/// The [technique](Proof::technique) that the easiest safe cell needs, or `None` if no cell is safe.
/// It is far quicker than [`explain`] where one number at a time is enough.
///
/// # Errors
/// As for [`explain`].
pub fn technique_needed(
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Technique>, SolveError> {
    let mut known = Knowledge::default();
    known.load(position);
    budget.spend(known.spots() as u64 / 16)?;
    if known.settle_single_clues().is_ok() && !known.safe.is_empty() {
        return Ok(Some(Technique::AllSafe));
    }
    Ok(explain(position, None, budget)?.map(|proof| proof.technique()))
}

/// Numbers that cannot all be right, with none to spare, in reading order. There are none if a
/// layout fits them all, whatever its number of mines.
///
/// ```
/// use parlor_core::{Budget, Pos};
/// use parlor_mines::coach::contradiction;
/// use parlor_mines::formats::read_position;
///
/// let clash = contradiction(&read_position("1O0O1O", Some(2))?, &mut Budget::new())?;
/// assert_eq!(clash, [Pos::new(0, 0), Pos::new(0, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The budget ran out.
pub fn contradiction(position: &Position, budget: &mut Budget) -> Result<Vec<Pos>, SolveError> {
    let notes = Notes::new(position, [].into_iter());
    let clues = Vec::from_iter(position.size().places().filter(|&at| notes.number(at).is_some()));
    let mut prover = Prover::new(&notes);
    // To suppose that a number is safe adds nothing.
    match clues.first() {
        Some(&any) if prover.rules_out(any, false, &clues, false, budget)? => {
            prover.fewest(any, false, clues, false, budget)
        }
        _ => Ok(Vec::new()),
    }
}

fn prove(
    position: &Position,
    near: Option<Pos>,
    is_wanted: fn(Visible) -> bool,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    let mut solver = Solver::new();
    let analysis = solver.analyze(position, budget)?;
    let targets: Vec<Pos> =
        analysis.safe().filter(|&pos| is_wanted(position.cells()[pos])).collect();
    if targets.is_empty() {
        return Ok(None);
    }
    let near = near.filter(|&pos| position.size().contains(pos));
    budget.capped(MOST_WORK, |budget| {
        let notes = Notes::new(position, analysis.mined());
        let (cell, plan) = search::easiest(&notes, &targets, near, budget)?;
        let steps = step::follow(&notes, plan, cell, budget)?;
        let mut focus = Vec::from_iter(steps.iter().flat_map(Step::clues).copied());
        focus.sort_unstable();
        focus.dedup();
        // Clues that the steps cite are the last to be dropped, and then the nearest.
        let mut clues = notes.clues();
        clues.sort_by_cached_key(|at| (focus.binary_search(at).is_err(), distance(*at, cell)));
        let unflagged = Notes::new(position, [].into_iter());
        let mut prover = Prover::new(&unflagged);
        let uses_mine_count = !prover.rules_out(cell, true, &clues, false, budget)?;
        let mut clues = prover.fewest(cell, true, clues, uses_mine_count, budget)?;
        clues.sort_unstable();
        let text = words::text(steps.iter().flat_map(Step::pages).map(Page::words));
        Ok(Some(Proof { cell, clues, uses_mine_count, focus, steps, text }))
    })
}

/// The steps that decide `cell`, of which `analysis` is certain.
pub(super) fn steps_to(
    position: &Position,
    analysis: &Analysis,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Step>, SolveError> {
    budget.capped(MOST_WORK, |budget| {
        let notes = Notes::new(position, analysis.mined().filter(|&mine| mine != cell));
        let (_, plan) = search::easiest(&notes, &[cell], Some(cell), budget)?;
        step::follow(&notes, plan, cell, budget)
    })
}

/// The square of the distance between two cells.
fn distance(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)
}
