//! Asks the solver what some of the clues prove, with the other numbers blanked out.

use parlor_core::{Budget, Pos};

use crate::solver::{Engine, Knowledge};
use crate::{Position, SolveError, Visible};

pub struct Prover<'a> {
    position: &'a Position,
    blank: Knowledge,
    known: Knowledge,
    engine: Engine,
}

impl<'a> Prover<'a> {
    /// A prover that takes `mines` for granted.
    pub fn new(position: &'a Position, mines: impl IntoIterator<Item = Pos>) -> Self {
        let mut blank = Knowledge::default();
        blank.reset(position.level());
        for (pos, &cell) in position.cells().iter().filter(|(_, cell)| !cell.is_covered()) {
            blank.settle(blank.spot(pos), cell == Visible::Mine);
        }
        mines.into_iter().for_each(|pos| blank.settle(blank.spot(pos), true));
        blank.safe.clear();
        Self { position, blank, known: Knowledge::default(), engine: Engine::default() }
    }

    /// Cuts `clues` to a set that proves the safe `cell` with none to spare, favouring the first.
    /// Also says whether they need the mine count, which is used only if all of them do.
    pub fn prove(
        &mut self,
        cell: Pos,
        mut clues: Vec<Pos>,
        budget: &mut Budget,
    ) -> Result<(Vec<Pos>, bool), SolveError> {
        let counting = !self.proves(cell, &clues, false, budget)?;
        let mut enough = 1;
        while enough < clues.len() && !self.proves(cell, &clues[..enough], counting, budget)? {
            enough *= 2;
        }
        clues.truncate(enough);
        // From the back, in runs that grow while they can be spared.
        let (mut untried, mut run) = (clues.len(), 1);
        while untried > 0 {
            let start = untried.saturating_sub(run);
            let fewer = [&clues[..start], &clues[untried..]].concat();
            if self.proves(cell, &fewer, counting, budget)? {
                (clues, untried, run) = (fewer, start, run * 2);
            } else if run > 1 {
                run = 1;
            } else {
                untried -= 1;
            }
        }
        Ok((clues, counting))
    }

    /// Whether a mine on `cell` contradicts `clues`.
    pub fn proves(
        &mut self,
        cell: Pos,
        clues: &[Pos],
        counting: bool,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        budget.spend((self.blank.spots() / 64 + 8 * clues.len()) as u64)?;
        let known = &mut self.known;
        known.copy_from(&self.blank);
        known.settle(known.spot(cell), true);
        for &clue in clues {
            if let Visible::Number(count) = self.position.cells()[clue] {
                known.uncover(known.spot(clue), count.get());
            }
        }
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
}
