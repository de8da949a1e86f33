//! Why a cell is safe.
//!
//! `notes` is the board as a person reads it, `search` finds the easiest reason in it, `what_if`
//! follows a supposed mine, and `words` tells the result. `prover` cuts the clues to a certificate.

mod notes;
mod prover;
mod search;
mod what_if;
mod words;

use parlor_core::{Budget, Pos};

use crate::{Position, SolveError, Solver, Visible};
use notes::Notes;
use prover::Prover;

/// The most work for one proof. Only a huge board that turns on its mine count comes near it.
const MOST_WORK: u64 = 200_000_000;

/// A safe cell, with the clues that prove it and the reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    cell: Pos,
    clues: Vec<Pos>,
    uses_mine_count: bool,
    focus: Vec<Pos>,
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

    /// Where to look: the numbers in the last step of the [`text`](Self::text). There are none if
    /// counting the mines is enough.
    pub fn focus(&self) -> &[Pos] {
        &self.focus
    }

    /// The reason in short sentences, which name cells as `(row,col)`. A flag that is provably
    /// right is taken as understood.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The deduction that is easiest for a person, preferring one close to `near`, or `None` if no
/// cell is certainly safe.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::coach::explain;
/// use parlor_mines::formats::read_position;
///
/// let position = read_position("OOO\n121", Some(2))?;
/// let proof = explain(&position, None, &mut Budget::new())?.unwrap();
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
        let mut notes = Notes::new(position, analysis.mined());
        let all = notes.clues.clone();
        let reason = search::easiest(&mut notes, &targets, near, budget)?;
        let (cell, focus) = (reason.cell, reason.clues());
        // Clues that the words cite are the last to be dropped, and then the nearest.
        let steps = notes.steps_behind(&focus);
        let cited: Vec<Pos> = steps.iter().flat_map(|step| step.clues()).collect();
        let mut clues = all;
        clues.sort_by_key(|&at| (!focus.contains(&at), !cited.contains(&at), distance(at, cell)));
        let (mut clues, uses_mine_count) = Prover::new(position, []).prove(cell, clues, budget)?;
        clues.sort();
        let text = words::tell(&notes, &reason);
        Ok(Some(Proof { cell, clues, uses_mine_count, focus, text }))
    })
}

/// The square of the distance between two cells.
fn distance(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)
}
