//! Explains why a cell is safe, or why it is a mine.
//!
//! A *clue* is an uncovered number. A cell is *decided* once the reasoning has shown it to be safe
//! or a mine. A clue's *need* is the number of mines that it still lacks among its undecided
//! neighbours.
//!
//! | Module | Job |
//! | --- | --- |
//! | `notes` | Records the decided cells, and works out the needs. |
//! | `search` | Plans which clues to consider, and in what order. |
//! | `prover` | Asks the solver what a set of clues proves. |
//! | `step` | Turns the plan into steps. |
//! | `technique` | Names each step. |
//! | `what_if` | Builds a proof by contradiction for a step that fits no simple pattern. |
//! | `wording` | Puts each step into sentences. |

mod notes;
mod prover;
mod search;
mod step;
mod technique;
mod what_if;
mod wording;

use notes::Notes;
use parlor_core::{Budget, Pos};
use prover::{Prover, Supposition};
pub use step::{Page, Step};
pub use technique::Technique;

use super::words;
use crate::solver::Knowledge;
use crate::{Analysis, Position, SolveError, Solver, Visible};

/// The most work for one proof. Only a proof that needs the mine count of a huge board comes near
/// this limit.
const MOST_WORK: u64 = 200_000_000;

/// A safe cell, with the numbers that prove the cell safe and the reasoning in steps.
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

    /// Numbers that prove the cell safe without relying on any flag, in reading order. Every one of
    /// the numbers is needed.
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// Whether the [`clues`](Self::clues) also need the number of mines on the board.
    pub fn uses_mine_count(&self) -> bool {
        self.uses_mine_count
    }

    /// Where to look: the numbers of all the [`steps`](Self::steps), in reading order. The list
    /// is empty if counting the mines is enough.
    pub fn focus(&self) -> &[Pos] {
        &self.focus
    }

    /// The reasoning, which ends with the step that finds the cell. A flag that is provably right
    /// gets no step, since the player has found that mine already.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The hardest technique among the steps.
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

/// Like [`explain`], but proves that a flagged cell is safe. Returns `None` if no flag is provably
/// wrong.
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

/// The [technique](Proof::technique) that the easiest safe cell needs, or `None` if no cell is
/// safe. This function is far quicker than [`explain`] where one number at a time is enough.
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

/// Numbers that contradict each other, in reading order. Every one of the numbers is needed for the
/// contradiction. The list is empty if some layout fits all the numbers, whatever its number of
/// mines.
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
    let notes = Notes::ignoring_flags(position);
    let clues: Vec<Pos> =
        position.size().places().filter(|&at| notes.number(at).is_some()).collect();
    let Some(&any_clue) = clues.first() else { return Ok(Vec::new()) };
    // A clue's own cell is safe, so only clues that contradict each other can rule out the
    // supposition that the cell is safe.
    let harmless = Supposition { cell: any_clue, is_mine: false };
    let mut prover = Prover::new(&notes);
    if prover.rules_out(harmless, &clues, false, budget)? {
        prover.minimal_clues(harmless, clues, false, budget)
    } else {
        Ok(Vec::new())
    }
}

/// The easiest proof for any safe cell that `is_wanted` accepts, or `None` if there is no
/// such cell.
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
        let notes = Notes::trusting_flags(position, analysis.mined());
        let plan = search::easiest_plan(&notes, &targets, near, budget)?;
        let cell = plan.cell;
        let steps = step::steps_of(&notes, plan, budget)?;
        Proof::new(position, cell, steps, budget).map(Some)
    })
}

impl Proof {
    /// The proof whose `steps` show that `cell` is safe. The steps may rely on flags, so the clues
    /// that prove the cell without any flag are found separately here.
    fn new(
        position: &Position,
        cell: Pos,
        steps: Vec<Step>,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut focus: Vec<Pos> = steps.iter().flat_map(Step::clues).copied().collect();
        focus.sort_unstable();
        focus.dedup();

        // The prover prefers the first clues, so list the clues that the steps use, and then the
        // other clues from the nearest.
        let notes = Notes::ignoring_flags(position);
        let mut all_clues = notes.clues();
        all_clues.sort_by_cached_key(|&clue| {
            let is_unused = focus.binary_search(&clue).is_err();
            (is_unused, squared_distance(clue, cell))
        });
        let mut prover = Prover::new(&notes);
        let as_mine = Supposition { cell, is_mine: true };
        let uses_mine_count = !prover.rules_out(as_mine, &all_clues, false, budget)?;
        let mut clues = prover.minimal_clues(as_mine, all_clues, uses_mine_count, budget)?;
        clues.sort_unstable();

        let text = words::text(steps.iter().flat_map(Step::pages).map(Page::words));
        Ok(Self { cell, clues, uses_mine_count, focus, steps, text })
    }
}

/// The steps that decide `cell`, which `analysis` must have found to be safe or a mine.
pub(super) fn steps_to(
    position: &Position,
    analysis: &Analysis,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Step>, SolveError> {
    budget.capped(MOST_WORK, |budget| {
        // A flag on `cell` itself is not trusted, or there would be nothing left to explain.
        let other_mines = analysis.mined().filter(|&mine| mine != cell);
        let notes = Notes::trusting_flags(position, other_mines);
        let plan = search::easiest_plan(&notes, &[cell], Some(cell), budget)?;
        step::steps_of(&notes, plan, budget)
    })
}

/// The square of the straight distance between two cells: 1 for cells side by side, 2 for diagonal
/// neighbours, and 4 for cells in line with one cell between them.
fn squared_distance(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)
}
