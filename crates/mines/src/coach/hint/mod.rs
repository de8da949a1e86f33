//! Why a cell is safe.
//!
//! `notes` is the board as a person reads it, `search` finds the easiest reason in it, `what_if`
//! follows a supposed mine, and `words` tells the result. `prover` cuts the clues to a certificate.

mod notes;
mod prover;
mod search;
mod what_if;
mod words;

use notes::Notes;
use parlor_core::{Budget, Phrase, Pos};
use prover::Prover;

use crate::{Position, SolveError, Solver, Visible};

/// The most work for one proof. Only a huge board that turns on its mine count comes near it.
const MOST_WORK: u64 = 200_000_000;

/// A safe cell, with the clues that prove it and the reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    cell: Pos,
    clues: Vec<Pos>,
    uses_mine_count: bool,
    focus: Vec<Pos>,
    mines: Vec<Pos>,
    counts_mines: bool,
    sentences: Vec<Phrase>,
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

    /// The covered or flagged mines that the reason relies on, in reading order: those that its
    /// steps find, and those already taken off its numbers or off the mine count.
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// Whether one of the [`sentences`](Self::sentences) counts the mines that are left. This is
    /// about the words, where [`uses_mine_count`](Self::uses_mine_count) is about the clues.
    pub fn counts_mines(&self) -> bool {
        self.counts_mines
    }

    /// The reason in short sentences, each with its capital and full stop. A flag that is provably
    /// right is taken as understood.
    pub fn sentences(&self) -> &[Phrase] {
        &self.sentences
    }

    /// The [`sentences`](Self::sentences) joined by spaces, with cells named as `(row,col)`.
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
        let told = words::steps_to_tell(&notes, &reason);
        let (mines, counts_mines) = (notes.mines_used(&told, &reason.needs), reason.counts_mines());
        let sentences = words::tell(&notes, &told, &reason);
        let text = Vec::from_iter(sentences.iter().map(Phrase::to_string)).join(" ");
        Ok(Some(Proof {
            cell,
            clues,
            uses_mine_count,
            focus,
            mines,
            counts_mines,
            sentences,
            text,
        }))
    })
}

/// The square of the distance between two cells.
fn distance(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)
}

#[cfg(test)]
mod tests {
    use parlor_core::Rng;

    use super::*;
    use crate::formats::read_position;
    use crate::{Game, Level, Rules, Status};

    fn check(position: &Position, proof: &Proof) {
        let certain =
            Vec::from_iter(Solver::new().analyze(position, &mut Budget::new()).unwrap().mined());
        assert!(proof.mines().iter().all(|mine| certain.contains(mine)), "{position}{proof:?}");
        assert!(proof.mines().is_sorted_by(|a, b| a < b));
        assert_eq!(proof.counts_mines(), proof.text().contains("Count the mines"));
        for sentence in proof.sentences() {
            assert!(sentence.places().all(|at| position.size().contains(at)), "{sentence}");
            let text = sentence.to_string();
            assert!(!text.starts_with(char::is_lowercase) && text.ends_with('.'), "{text}");
        }
    }

    #[test]
    fn a_proof_names_places_on_the_board_and_relies_on_certain_mines() {
        let mut counted = 0;
        for seed in 0..200 {
            let mut game = Game::new(Level::BEGINNER, Rules::Modern, Rng::new(seed)).unwrap();
            game.uncover(Pos::new(4, 4));
            while game.status() == Status::Playing {
                let position = game.position();
                let Some(proof) = explain(&position, None, &mut Budget::new()).unwrap() else {
                    break;
                };
                check(&position, &proof);
                counted += usize::from(proof.counts_mines());
                game.uncover(proof.cell());
            }
        }
        assert!(counted > 0);
    }

    #[test]
    fn a_proof_relies_on_the_mines_that_it_finds_or_takes_off() {
        for (rows, mines, cols) in [
            ("1O1O", 1, &[1][..]),
            ("1F1O", 1, &[1]),
            ("1F1OOOF1", 3, &[1]),
            ("1FOO", 1, &[1]),
            ("0OOO", 1, &[]),
        ] {
            let position = read_position(rows, Some(mines)).unwrap();
            let proof =
                explain(&position, Some(Pos::new(0, 0)), &mut Budget::new()).unwrap().unwrap();
            assert_eq!(Vec::from_iter(proof.mines().iter().map(|at| at.col)), cols, "{rows}");
        }
    }
}
