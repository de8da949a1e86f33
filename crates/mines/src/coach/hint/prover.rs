//! Asks the solver what some of the clues prove, with the other numbers blanked out.

use parlor_core::{Budget, Pos};

use super::notes::{Decided, Need, Notes};
use crate::SolveError;
use crate::solver::{Engine, Kind, Knowledge};

pub struct Prover<'a> {
    notes: &'a Notes<'a>,
    blank: Knowledge,
    known: Knowledge,
    engine: Engine,
}

impl<'a> Prover<'a> {
    /// A prover that takes `notes` for granted.
    pub fn new(notes: &'a Notes) -> Self {
        let mut blank = Knowledge::default();
        blank.reset(notes.position.level());
        for (pos, is_mine) in notes.is_mine.iter().filter_map(|(pos, is)| Some((pos, (*is)?))) {
            blank.settle(blank.spot(pos), is_mine);
        }
        blank.safe.clear();
        Self { notes, blank, known: Knowledge::default(), engine: Engine::default() }
    }

    /// All that `needs` decide together.
    pub fn decide(&mut self, needs: &[Need], budget: &mut Budget) -> Result<Decided, SolveError> {
        let clues = Vec::from_iter(needs.iter().filter_map(|need| need.clue));
        self.show(&clues, budget)?;
        let known = &mut self.known;
        known.settle_single_clues().map_err(|clue| known.contradiction(clue))?;
        if clues.len() < needs.len() {
            self.engine.settle_by_count(known, budget)?;
        } else {
            self.engine.settle_by_clues(known, budget)?;
        }
        let cells = needs.iter().flat_map(|need| &need.cells);
        let kinds = cells.map(|&at| (at, known.square(known.spot(at)).kind));
        let settled = kinds.filter(|&(_, kind)| kind != Kind::Unknown);
        Ok(settled.map(|(at, kind)| (at, kind == Kind::Mine)).collect())
    }

    /// Cuts `clues`, which [rule out](Self::rules_out) what is supposed, to a set that does so with
    /// none to spare. It favours the first.
    pub fn fewest(
        &mut self,
        cell: Pos,
        as_mine: bool,
        mut clues: Vec<Pos>,
        counting: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Pos>, SolveError> {
        let mut suffice = |clues: &[Pos]| self.rules_out(cell, as_mine, clues, counting, budget);
        let mut enough = 1;
        while enough < clues.len() && !suffice(&clues[..enough])? {
            enough *= 2;
        }
        clues.truncate(enough);
        // From the back, in runs that grow while they can be spared.
        let (mut untried, mut run) = (clues.len(), 1);
        while untried > 0 {
            let start = untried.saturating_sub(run);
            let fewer = [&clues[..start], &clues[untried..]].concat();
            if suffice(&fewer)? {
                (clues, untried, run) = (fewer, start, run * 2);
            } else if run > 1 {
                run = 1;
            } else {
                untried -= 1;
            }
        }
        Ok(clues)
    }

    /// Whether `cell`, as a mine or as a safe cell, contradicts `clues`.
    pub fn rules_out(
        &mut self,
        cell: Pos,
        as_mine: bool,
        clues: &[Pos],
        counting: bool,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        self.show(clues, budget)?;
        let known = &mut self.known;
        known.settle(known.spot(cell), as_mine);
        if known.settle_single_clues().is_err() {
            return Ok(true);
        }
        let outcome = if counting {
            self.engine.weigh(known, budget)
        } else {
            self.engine.settle_by_clues(known, budget).map(drop)
        };
        match outcome {
            Err(SolveError::Contradiction(_)) => Ok(true),
            other => other.map(|()| false),
        }
    }

    /// Starts again from the blank board, with only `clues` on it.
    fn show(&mut self, clues: &[Pos], budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend((self.blank.spots() / 64 + 8 * clues.len()) as u64)?;
        self.known.copy_from(&self.blank);
        for (clue, number) in clues.iter().filter_map(|&at| Some((at, self.notes.number(at)?))) {
            self.known.uncover(self.known.spot(clue), number as u8);
        }
        Ok(())
    }
}
