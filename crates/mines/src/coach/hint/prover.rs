//! Asks the solver what a chosen set of clues proves, with all the other clues hidden.

use parlor_core::{Budget, Pos};

use super::notes::{Decided, Need, Notes, clues_of};
use crate::SolveError;
use crate::solver::{Engine, Kind, Knowledge};

pub struct Prover<'a> {
    notes: &'a Notes<'a>,
    /// The board with the decided cells of `notes` and with no clue. Each question starts from
    /// here.
    without_clues: Knowledge,
    /// The board of the current question.
    known: Knowledge,
    engine: Engine,
}

/// A statement about one cell that some clues may rule out.
#[derive(Clone, Copy)]
pub struct Supposition {
    pub cell: Pos,
    pub is_mine: bool,
}

impl<'a> Prover<'a> {
    /// A prover that takes the decided cells of `notes` for granted.
    pub fn new(notes: &'a Notes) -> Self {
        let mut without_clues = Knowledge::default();
        without_clues.reset(notes.position.level());
        for (pos, &is_mine) in notes.is_mine.iter() {
            if let Some(is_mine) = is_mine {
                without_clues.settle(without_clues.spot(pos), is_mine);
            }
        }
        without_clues.safe.clear();
        Self { notes, without_clues, known: Knowledge::default(), engine: Engine::default() }
    }

    /// Every cell of `needs` that they prove safe or a mine when taken together. A [`Need`] says
    /// how many mines lie among some cells.
    pub fn decide(&mut self, needs: &[Need], budget: &mut Budget) -> Result<Decided, SolveError> {
        self.show_only(&clues_of(needs), budget)?;
        let known = &mut self.known;
        known.settle_single_clues().map_err(|clue| known.contradiction(clue))?;
        if needs.iter().any(Need::is_mine_count) {
            self.engine.settle_by_count(known, budget)?;
        } else {
            self.engine.settle_by_clues(known, budget)?;
        }
        let outcome = |&at: &Pos| match known.square(known.spot(at)).kind {
            Kind::Unknown => None,
            kind => Some((at, kind == Kind::Mine)),
        };
        Ok(needs.iter().flat_map(|need| &need.cells).filter_map(outcome).collect())
    }

    /// Drops clues from `clues`, which must [rule out](Self::rules_out) `supposition`, until every
    /// clue that is left is needed. Clues early in the list are kept in preference to later ones.
    pub fn minimal_clues(
        &mut self,
        supposition: Supposition,
        mut clues: Vec<Pos>,
        uses_mine_count: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Pos>, SolveError> {
        let mut are_enough =
            |clues: &[Pos]| self.rules_out(supposition, clues, uses_mine_count, budget);

        // The first few clues are usually enough, so start by finding a short prefix that is.
        let mut prefix = 1;
        while prefix < clues.len() && !are_enough(&clues[..prefix])? {
            prefix *= 2;
        }
        clues.truncate(prefix);

        // Then try to drop clues, from the back. Each success doubles the number that is dropped in
        // the next try, so that a long run of needless clues takes few calls of the solver.
        let mut untried = clues.len();
        let mut run_length = 1;
        while untried > 0 {
            let run_start = untried.saturating_sub(run_length);
            let without_run = [&clues[..run_start], &clues[untried..]].concat();
            if are_enough(&without_run)? {
                clues = without_run;
                untried = run_start;
                run_length *= 2;
            } else if run_length > 1 {
                run_length = 1;
            } else {
                // This one clue is needed.
                untried -= 1;
            }
        }
        Ok(clues)
    }

    /// Whether `supposition` contradicts `clues`, taken with the mine count if `uses_mine_count`.
    pub fn rules_out(
        &mut self,
        supposition: Supposition,
        clues: &[Pos],
        uses_mine_count: bool,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        self.show_only(clues, budget)?;
        let known = &mut self.known;
        known.settle(known.spot(supposition.cell), supposition.is_mine);
        if known.settle_single_clues().is_err() {
            return Ok(true);
        }
        let failure = if uses_mine_count {
            self.engine.weigh(known, budget).err()
        } else {
            self.engine.settle_by_clues(known, budget).err()
        };
        match failure {
            None => Ok(false),
            Some(SolveError::Contradiction(_)) => Ok(true),
            Some(error) => Err(error),
        }
    }

    /// Starts a new question, on a board that shows `clues` and no other clue.
    fn show_only(&mut self, clues: &[Pos], budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend((self.without_clues.spots() / 64 + 8 * clues.len()) as u64)?;
        self.known.copy_from(&self.without_clues);
        for &clue in clues {
            if let Some(number) = self.notes.number(clue) {
                self.known.uncover(self.known.spot(clue), number as u8);
            }
        }
        Ok(())
    }
}
