//! Chooses a guess. [`Guesser::improve`] tries the ways of choosing one in order.

use parlor_core::{Budget, Exhausted};

use super::effort::{Effort, EndgameLimit};
use super::endgame::{Endgame, Solution};
use super::features::Contender;
use super::layouts::Layouts;
use super::long_term_risk::LongTermRisk;
use super::probe::Scratch;
use super::{Advice, candidates, fifty_fifty};
use crate::SolveError;
use crate::solver::{Chances, Engine, Knowledge, Spot};

/// With at most this many layouts left, advice on a guess is exact, however long solving takes.
const ALWAYS_SOLVED: f64 = 1000.0;
/// Advice for a person tries to solve an endgame of up to this many layouts, with this much work:
/// about 10 ms.
const ADVICE_ENDGAME: EndgameLimit = EndgameLimit { layouts: 10_000.0, work: 600_000 };
/// The same while a cell is safe. The advice is perfect already, and only the chance is at stake.
const SAFE_CELL_ENDGAME: EndgameLimit = EndgameLimit { layouts: 2000.0, work: 300_000 };
/// The same on a tiny board, where the whole game may be in reach: about half a second.
const TINY_BOARD_ENDGAME: EndgameLimit = EndgameLimit { layouts: 30_000.0, work: 25_000_000 };
/// A board is tiny if it has at most this many cells.
const TINY_BOARD_CELLS: usize = 36;
/// The most work for the look-ahead of one guess. Only the largest boards reach this limit.
pub(super) const LOOK_AHEAD_WORK: u64 = 5_000_000;

/// Chooses guesses. Its buffers are kept from one guess to the next, to save allocations.
#[derive(Debug)]
pub(super) struct Guesser {
    pub effort: Effort,
    /// The solver, which holds the frontier of the position that was last surveyed.
    pub engine: Engine,
    /// The risk of each cell in the position that was last surveyed.
    pub chances: Chances,
    pub layouts: Layouts,
    pub endgame: Endgame,
    pub long_term_risk: LongTermRisk,
    pub scratch: Scratch,
    /// The guesses that the network last decided between. Empty if the network was not used.
    pub contenders: Vec<Contender>,
}

impl Guesser {
    pub fn new(effort: Effort) -> Self {
        Self {
            effort,
            engine: Engine::default(),
            chances: Chances::default(),
            layouts: Layouts::default(),
            endgame: Endgame::default(),
            long_term_risk: LongTermRisk::default(),
            scratch: Scratch::default(),
            contenders: Vec::new(),
        }
    }

    /// Settles every cell that is certain, and records the risk of every other cell. The other
    /// methods, apart from [`advise`](Self::advise), expect a position that has been surveyed.
    pub fn survey(&mut self, known: &mut Knowledge, budget: &mut Budget) -> Result<(), SolveError> {
        self.contenders.clear();
        known.settle_singles_and_pairs()?;
        while self.engine.settle_by_count(known, budget)? {}
        self.chances.record(known, &self.engine);
        Ok(())
    }

    /// Advice for a person. Unlike [`guess`](Self::guess), this method always solves a small
    /// endgame before it suggests a guess, and gives the chance of winning.
    pub fn advise(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, SolveError> {
        self.survey(known, budget)?;
        let safe_cell = known.safe.iter().copied().min();
        let limit = if safe_cell.is_some() {
            SAFE_CELL_ENDGAME
        } else if self.is_small_endgame() {
            EndgameLimit { layouts: f64::INFINITY, work: u64::MAX }
        } else if known.size().area() <= TINY_BOARD_CELLS {
            TINY_BOARD_ENDGAME
        } else {
            ADVICE_ENDGAME
        };
        let solution = self.solve_within(known, limit, budget)?;
        let win_chance = solution.map(|solution| solution.win_chance);
        let solved_cell = solution.and_then(|solution| solution.best_cell);
        match safe_cell.or(solved_cell) {
            Some(cell) => Ok(Some(self.advice(known, cell, win_chance))),
            // The endgame has just been tried, and is not tried again.
            None => Ok(self.guess_within(known, EndgameLimit::NONE, budget)?),
        }
    }

    /// Whether at most [`ALWAYS_SOLVED`] layouts are left.
    pub fn is_small_endgame(&self) -> bool {
        // The count of layouts is a float, so allow for rounding.
        self.chances.layouts() <= ALWAYS_SOLVED + 0.5
    }

    /// The best guess in a position with no safe cell, or `None` if no cell is unknown. If the work
    /// or the memory runs out, the result is the best guess found so far.
    pub fn guess(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, Exhausted> {
        self.guess_within(known, self.effort.endgame, budget)
    }

    fn guess_within(
        &mut self,
        known: &Knowledge,
        limit: EndgameLimit,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, Exhausted> {
        let Some(safest) = self.chances.safest(known) else { return Ok(None) };
        let mut advice = self.advice(known, safest, None);
        budget.attempt(u64::MAX, |budget| self.improve(known, limit, &mut advice, budget))?;
        Ok(Some(advice))
    }

    /// Replaces `advice` with a better guess. The advice is changed in place, so that the caller
    /// keeps the best guess so far when the budget runs out.
    fn improve(
        &mut self,
        known: &Knowledge,
        limit: EndgameLimit,
        advice: &mut Advice,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        // A 50/50 has to be guessed some time, and guessing now shows a number that may help.
        let fifty_fifty = fifty_fifty::find_chain(known, known.clues());
        if fifty_fifty.is_empty()
            && let Some(exact) = self.exact_guess(known, limit, budget)?
        {
            *advice = exact;
            return Ok(());
        }
        let mut best = None;
        let outcome = budget.capped(LOOK_AHEAD_WORK, |budget| {
            self.look_ahead(known, fifty_fifty, &mut best, budget)
        });
        if let Some(cell) = best {
            *advice = self.advice(known, cell, None);
        }
        outcome
    }

    /// A guess that is proved best, if the whole game or a pocket is small enough to solve. A
    /// *pocket* is a set of frontier cells that hold a fixed number of mines and touch no other
    /// unknown cell.
    fn exact_guess(
        &mut self,
        known: &Knowledge,
        limit: EndgameLimit,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, Exhausted> {
        // A pocket goes first, because the endgame has far fewer layouts once the pocket is
        // cleared.
        if let Some(cell) = self.solve_a_pocket(known, budget)? {
            return Ok(Some(self.advice(known, cell, None)));
        }
        if let Some(solution) = self.solve_within(known, limit, budget)?
            && let Some(cell) = solution.best_cell
        {
            return Ok(Some(self.advice(known, cell, Some(solution.win_chance))));
        }
        Ok(None)
    }

    /// Sets `best` to the cell of `shortlist` that does best over the next moves. An empty
    /// shortlist is first filled with the cells that are worth comparing.
    fn look_ahead(
        &mut self,
        known: &Knowledge,
        mut shortlist: Vec<Spot>,
        best: &mut Option<Spot>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let Self { effort, engine, chances, long_term_risk, scratch, contenders, .. } = self;
        let mut probe = scratch.probe(known, chances, budget);
        long_term_risk.clear(known);
        if shortlist.is_empty() && effort.fifty_fifty_credit > 0.0 {
            shortlist = long_term_risk.scan(&mut probe)?;
        }
        if shortlist.is_empty() {
            shortlist = candidates::shortlist(known, engine, chances, long_term_risk, effort);
        }
        if effort.contenders == 1 || shortlist.len() == 1 {
            probe.choose_by_score(&shortlist, long_term_risk, effort, best)
        } else {
            probe.choose_by_network(&shortlist, long_term_risk, effort, contenders, best)
        }
    }

    /// Solves the rest of the game exactly, unless it is beyond `limit`.
    pub fn solve_within(
        &mut self,
        known: &Knowledge,
        limit: EndgameLimit,
        budget: &mut Budget,
    ) -> Result<Option<Solution>, Exhausted> {
        // The count of layouts is a float, so allow for rounding.
        if self.chances.layouts() > limit.layouts + 0.5 {
            return Ok(None);
        }
        self.solve(known, limit.work, budget)
    }

    /// Solves the rest of the game exactly. Returns `None` if `work` or the memory is not enough.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        work: u64,
        budget: &mut Budget,
    ) -> Result<Option<Solution>, Exhausted> {
        budget.attempt(work, |budget| {
            self.layouts.list_all(known, &self.engine.survey, budget)?;
            self.endgame.solve(known, &self.layouts, budget)
        })
    }

    /// The best cell of the first pocket. Returns `None` if there is no pocket, or if the pocket is
    /// too large to solve.
    fn solve_a_pocket(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, Exhausted> {
        let survey = &self.engine.survey;
        let Some(pocket) = survey.parts.iter().find(|part| survey.is_pocket(known, part)) else {
            return Ok(None);
        };
        let solution = budget.attempt(self.effort.endgame.work, |budget| {
            self.layouts.list_part(survey, pocket, budget)?;
            self.endgame.solve(known, &self.layouts, budget)
        })?;
        Ok(solution.and_then(|solution| solution.best_cell))
    }

    fn advice(&self, known: &Knowledge, cell: Spot, win_chance: Option<f64>) -> Advice {
        Advice { cell: known.pos(cell), risk: self.chances.mine(cell), win_chance }
    }
}
