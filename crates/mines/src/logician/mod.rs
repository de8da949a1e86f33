//! Playing a board by deduction alone. The generator tests boards this way, and the coach finds
//! its puzzles this way.

mod minefield;
mod walk;

use minefield::Minefield;
use parlor_core::{Budget, Exhausted, Pos};
pub(crate) use walk::{Stop, Walk};

use crate::solver::{Engine, Knowledge, SolveError};
use crate::{Grade, Layout, Level};

/// A player who never guesses, and always takes the easiest step there is.
#[derive(Debug, Default)]
pub(crate) struct Logician {
    pub field: Minefield,
    pub known: Knowledge,
    engine: Engine,
    /// The hardest step taken since the start.
    pub hardest: Grade,
}

impl Logician {
    /// Faces a new board.
    pub fn face(&mut self, level: Level, layout: &Layout) {
        self.known.reset(level);
        self.field.lay(&self.known, layout);
    }

    /// Covers the board again, and clicks `start`.
    pub fn start(&mut self, level: Level, start: Pos) {
        self.known.reset(level);
        self.known.settle(self.known.spot(start), false);
        self.hardest = Grade::Easy;
    }

    /// Goes as far as steps up to `limit` lead, and says if that cleared the board. Without
    /// `counting`, the mine count is never used.
    pub fn play_on(
        &mut self,
        limit: Grade,
        counting: bool,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        loop {
            self.take_easy_steps(budget)?;
            if self.known.unknown as isize == self.known.mines_left {
                return Ok(true);
            }
            let step = if limit >= Grade::Medium && self.known.settle_a_pair() {
                Grade::Medium
            } else if limit == Grade::Hard && self.take_hard_step(counting, budget)? {
                Grade::Hard
            } else {
                return Ok(false);
            };
            self.hardest = self.hardest.max(step);
        }
    }

    pub fn take_easy_steps(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let unknown = self.known.unknown;
        loop {
            self.known.settle_single_clues().expect("the clues come from a real board");
            let Some(at) = self.known.safe.pop() else { break };
            self.known.uncover(at, self.field.number(at));
        }
        budget.spend((unknown - self.known.unknown) as u64 + 1)
    }

    pub fn take_hard_step(
        &mut self,
        counting: bool,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let mut step = self.engine.settle_by_clues(&mut self.known, budget);
        if counting && step == Ok(false) {
            step = self.engine.settle_by_count(&mut self.known, budget);
        }
        step.map_err(|error| match error {
            SolveError::Exhausted(stopped) => stopped,
            SolveError::Contradiction(_) => unreachable!("the clues come from a real board"),
        })
    }
}
