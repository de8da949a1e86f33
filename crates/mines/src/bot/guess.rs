//! Choosing a guess: the ideas, in the order in which they are tried.

use parlor_core::{Budget, Exhausted};

use super::effort::Effort;
use super::endgame::Endgame;
use super::features::Contender;
use super::layouts::Layouts;
use super::probe::Scratch;
use super::risk::LongTermRisk;
use super::{Advice, candidates, fifty_fifty};
use crate::SolveError;
use crate::solver::{Chances, Engine, Knowledge, Spot};

/// Advice is perfect with this many layouts or fewer, however long that takes.
const ALWAYS_SOLVED: f64 = 1000.0;
/// The work for one look-ahead, which only the largest boards reach.
pub(super) const LOOK_AHEAD_WORK: u64 = 5_000_000;

#[derive(Debug)]
pub(super) struct Guesser {
    pub effort: Effort,
    pub engine: Engine,
    pub chances: Chances,
    pub layouts: Layouts,
    pub endgame: Endgame,
    pub risk: LongTermRisk,
    pub scratch: Scratch,
    /// Those of the last guess, if the network decided it.
    pub contenders: Vec<Contender>,
}

impl Guesser {
    pub fn new(effort: Effort) -> Self {
        let (engine, chances, layouts, endgame, risk, scratch, contenders) = Default::default();
        Self { effort, engine, chances, layouts, endgame, risk, scratch, contenders }
    }

    /// Settles all that is certain, and weighs the rest.
    pub fn survey(&mut self, known: &mut Knowledge, budget: &mut Budget) -> Result<(), SolveError> {
        self.contenders.clear();
        known.settle_singles_and_pairs()?;
        while self.engine.settle_by_count(known, budget)? {}
        self.chances.record(known, &self.engine);
        Ok(())
    }

    /// Advice for a person, who is owed perfect play in a small endgame and its chance of winning.
    pub fn advise(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, SolveError> {
        self.survey(known, budget)?;
        let safe = known.safe.iter().copied().min();
        let work = if safe.is_some() { self.effort.endgame_work } else { u64::MAX };
        let solved = if self.is_small() { self.solve(known, work, budget)? } else { None };
        let win_chance = solved.map(|(_, chance)| chance);
        Ok(match safe.or(solved.and_then(|(cell, _)| cell)) {
            Some(cell) => Some(self.advice(known, cell, win_chance)),
            None => self.guess(known, budget)?,
        })
    }

    /// Whether a surveyed position has few enough layouts to be solved whatever that takes.
    pub fn is_small(&self) -> bool {
        self.chances.layouts() <= ALWAYS_SOLVED + 0.5
    }

    /// The best guess in a surveyed position with no safe cell.
    pub fn guess(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, Exhausted> {
        let Some(safest) = self.chances.safest(known) else { return Ok(None) };
        let mut advice = self.advice(known, safest, None);
        budget.attempt(u64::MAX, |budget| self.improve(known, &mut advice, budget))?;
        Ok(Some(advice))
    }

    fn improve(
        &mut self,
        known: &Knowledge,
        advice: &mut Advice,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        // A guess that cannot be avoided may as well be made now, for what it shows.
        let mut shortlist = fifty_fifty::find_chain(known, known.clues());
        if shortlist.is_empty() {
            // An island is solved first, since that leaves a far smaller endgame.
            if let Some(cell) = self.solve_an_island(known, budget)? {
                *advice = self.advice(known, cell, None);
                return Ok(());
            }
            if self.chances.layouts() <= self.effort.endgame_layouts
                && let Some((Some(cell), chance)) =
                    self.solve(known, self.effort.endgame_work, budget)?
            {
                *advice = self.advice(known, cell, Some(chance));
                return Ok(());
            }
        }
        let mut best = None;
        let looked = budget.capped(LOOK_AHEAD_WORK, |budget| {
            let mut probe = self.scratch.probe(known, &self.chances, budget);
            self.risk.clear(known);
            if shortlist.is_empty() && self.effort.fifty_fifty_credit > 0.0 {
                shortlist = self.risk.survey(&mut probe)?;
            }
            if shortlist.is_empty() {
                shortlist = candidates::shortlist(
                    known,
                    &self.engine,
                    &self.chances,
                    &self.risk,
                    &self.effort,
                );
            }
            if self.effort.contenders == 1 || shortlist.len() == 1 {
                return probe.choose(&shortlist, &mut self.risk, &self.effort, &mut best);
            }
            probe.decide(&shortlist, &mut self.risk, &self.effort, &mut self.contenders, &mut best)
        });
        if let Some(cell) = best {
            *advice = self.advice(known, cell, None);
        }
        looked
    }

    /// Solves the whole game, if `work` is enough: the best cell, and the chance of winning.
    pub fn solve(
        &mut self,
        known: &Knowledge,
        work: u64,
        budget: &mut Budget,
    ) -> Result<Option<(Option<Spot>, f64)>, Exhausted> {
        budget.attempt(work, |budget| {
            self.layouts.list_all(known, &self.engine.survey, budget)?;
            self.endgame.solve(known, &self.layouts, budget)
        })
    }

    /// The best cell of a small part that nothing else on the board bears on.
    fn solve_an_island(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, Exhausted> {
        let survey = &self.engine.survey;
        let Some(island) = survey.parts.iter().find(|part| survey.is_island(known, part)) else {
            return Ok(None);
        };
        let solved = budget.attempt(self.effort.endgame_work, |budget| {
            self.layouts.list_part(survey, island, budget)?;
            self.endgame.solve(known, &self.layouts, budget)
        });
        Ok(solved?.and_then(|(cell, _)| cell))
    }

    fn advice(&self, known: &Knowledge, cell: Spot, win_chance: Option<f64>) -> Advice {
        Advice { cell: known.pos(cell), risk: self.chances.mine(cell), win_chance }
    }
}
