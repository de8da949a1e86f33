//! Gives the coach the figures behind the bot's advice, and the same figures for any other cell.

use parlor_core::{Budget, Exhausted, Pos};

use super::effort::Effort;
use super::guess::{Guesser, LOOK_AHEAD_WORK};
use super::probe::ROUNDING;
use super::{Advice, Bot, candidates, fifty_fifty};
use crate::solver::{Kind, Knowledge, Spot};
use crate::{Position, SolveError};

/// The bot's advice on a position, with the bot still at hand to answer questions about any cell.
pub(crate) struct Assessment<'a> {
    pub(super) guesser: &'a mut Guesser,
    pub(super) known: &'a Knowledge,
    pub advice: Advice,
}

/// The figures by which the coach compares two guesses, looking one move ahead.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub cell: Pos,
    pub risk: f64,
    /// The chance that the guess reveals a safe cell, given that the guess itself is safe.
    pub progress: f64,
    /// How much of the risk is forgiven, because a 50/50 would take that part later anyway.
    pub credit: f64,
    /// The figure that the bot compares: the chance of surviving the guess and the next move, with
    /// the credit.
    pub score: f64,
    /// The network's rating, if the guess scored so close to the best that the network was asked to
    /// decide.
    pub network_rating: Option<f64>,
}

/// The chances of clearing a pocket with perfect play. A *pocket* is a set of frontier cells that
/// hold a fixed number of mines and touch no other unknown cell.
pub(crate) struct PocketChances {
    /// The chance when play starts on the cell that was asked about.
    pub from_cell: f64,
    /// The chance when play starts on the pocket's best cell.
    pub from_best_cell: f64,
}

impl Bot {
    /// Advises as [`advise`](Self::advise) does, except that a small endgame is solved whatever the
    /// work, even if a cell is safe. Returns `None` if only mines are covered.
    pub(crate) fn assess(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Assessment<'_>>, SolveError> {
        let Some(mut advice) = self.advise(position, budget)? else { return Ok(None) };
        if advice.win_chance.is_none() && self.guesser.is_small_endgame() {
            let solution = self.guesser.solve(&self.known, u64::MAX, budget)?;
            advice.win_chance = solution.map(|solution| solution.win_chance);
        }
        Ok(Some(Assessment { guesser: &mut self.guesser, known: &self.known, advice }))
    }
}

impl Assessment<'_> {
    /// The chance that `cell` is a mine.
    pub fn risk(&self, cell: Pos) -> f64 {
        self.guesser.chances.mine(self.known.spot(cell))
    }

    /// The exact chance of winning if all of `cells` are opened now. Returns `None` if the game was
    /// not solved, or if the work or the memory runs out.
    pub fn win_chance(
        &mut self,
        cells: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<f64>, Exhausted> {
        if self.advice.win_chance.is_none() {
            return Ok(None);
        }
        if cells.iter().any(|&cell| self.risk(cell) == 1.0) {
            return Ok(Some(0.0));
        }
        let spots: Vec<Spot> = cells.iter().map(|&cell| self.known.spot(cell)).collect();
        budget.attempt(u64::MAX, |budget| self.guesser.endgame.win_chance_after(&spots, budget))
    }

    /// The other cells of a 50/50 that forms in every layout in which the unknown `cell` is a mine.
    /// The list is in reading order, and is empty if there is no such 50/50.
    pub fn partners(&mut self, cell: Pos, budget: &mut Budget) -> Result<Vec<Pos>, Exhausted> {
        let known = self.known;
        let at = known.spot(cell);
        let mut cells = fifty_fifty::find_chain(known, known.linked(at));
        if cells.is_empty() {
            let Guesser { scratch, chances, long_term_risk, .. } = self.guesser;
            long_term_risk.clear(known);
            let found = budget.attempt(LOOK_AHEAD_WORK, |budget| {
                long_term_risk.formed_by(&mut scratch.probe(known, chances, budget), at)
            })?;
            cells = found.unwrap_or_default();
        }
        cells.sort_unstable();
        Ok(cells.into_iter().filter(|&other| other != at).map(|other| known.pos(other)).collect())
    }

    /// The [partners](Self::partners) of `cell`, but only if the 50/50 is certain to be there. That
    /// is the case when the cell's risk is one half.
    pub fn certain_partners(
        &mut self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Vec<Pos>, Exhausted> {
        let is_even = (self.risk(cell) - 0.5).abs() < ROUNDING;
        if is_even { self.partners(cell, budget) } else { Ok(Vec::new()) }
    }

    /// The chances of clearing the pocket that holds `cell`. Returns `None` if the cell is in no
    /// pocket, or if the pocket is too large to solve.
    ///
    /// Do not call this method if the whole game was solved. Solving the pocket overwrites the
    /// table that [`win_chance`](Self::win_chance) reads.
    pub fn pocket_chances(
        &mut self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<PocketChances>, Exhausted> {
        let known = self.known;
        let at = known.spot(cell);
        let Guesser { engine, layouts, endgame, effort, .. } = self.guesser;
        let survey = &engine.survey;
        let Some(part) = survey.sealed_pocket_with(known, at) else { return Ok(None) };
        budget.attempt(2 * effort.endgame.work, |budget| {
            layouts.list_part(survey, part, budget)?;
            let from_best_cell = endgame.solve(known, layouts, budget)?.win_chance;
            let from_cell = endgame.win_chance_after(&[at], budget)?;
            Ok(PocketChances { from_cell, from_best_cell })
        })
    }

    /// Up to `count` guesses: the bot's own, then those that came closest to it, and then its other
    /// candidates from the safest. The list is empty if a cell is safe.
    pub fn promising_guesses(&mut self, count: usize) -> Vec<Pos> {
        if self.advice.risk == 0.0 {
            return Vec::new();
        }
        let known = self.known;
        let Guesser { engine, chances, long_term_risk, effort, contenders, .. } = self.guesser;
        long_term_risk.clear(known);
        // Every live cell is a candidate here, so that even a clear best guess has rivals to show.
        let effort = Effort { frontier_cutoff: 0.0, outside_cutoff: 0.0, ..*effort };
        let mut others = candidates::shortlist(known, engine, chances, long_term_risk, &effort);
        let crowding = candidates::crowding(known);
        others.sort_unstable_by_key(|&at| candidates::guess_order(chances, &crowding, at));

        let mut guesses = vec![self.advice.cell];
        for at in contenders.iter().map(|contender| contender.at).chain(others) {
            if guesses.len() < count && !guesses.contains(&known.pos(at)) {
                guesses.push(known.pos(at));
            }
        }
        guesses
    }

    /// The unknown cells with less risk than `cell`, from the safest. Among equally safe cells the
    /// bot's candidates come first, and each candidate is listed again among the others.
    pub fn safer_than(&mut self, cell: Pos) -> Vec<Pos> {
        let known = self.known;
        let risk_limit = self.risk(cell) - ROUNDING;
        let Guesser { engine, chances, long_term_risk, effort, .. } = self.guesser;
        long_term_risk.clear(known);
        let mut cells = candidates::shortlist(known, engine, chances, long_term_risk, effort);
        cells.extend(known.all(Kind::Unknown));
        cells.retain(|&at| chances.mine(at) < risk_limit);
        // The sort is stable, and rounds the risks so that equally safe cells keep their order.
        cells.sort_by_cached_key(|&at| (chances.mine(at) / ROUNDING).round() as u64);
        cells.into_iter().map(|at| known.pos(at)).collect()
    }

    /// The outlook of guessing the unknown `cell`, or `None` if it is dead: it can show only one
    /// number.
    pub fn outlook(
        &mut self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Outlook>, Exhausted> {
        let known = self.known;
        let at = known.spot(cell);
        if known.is_dead(at) {
            return Ok(None);
        }
        let risk = self.risk(cell);
        let Guesser { scratch, chances, long_term_risk, effort, contenders, .. } = self.guesser;
        let contender = contenders.iter().find(|contender| contender.at == at);
        let network_rating = contender.and_then(|contender| contender.network_rating);

        let mut probe = scratch.probe(known, chances, budget);
        let Some(progress) = probe.progress(at)? else { return Ok(None) };
        long_term_risk.clear(known);
        long_term_risk.scan(&mut probe)?;
        let credit = effort.fifty_fifty_credit * long_term_risk.stake(&mut probe, at)?;
        let next_safety = probe.next_safety(at, 0.0, effort)?.unwrap_or_default();
        // The 50/50 credit and the bonus for progress can lift the score to 1, but a guess must
        // never read as certain.
        let score = ((1.0 - risk + credit) * next_safety).min(1.0_f64.next_down());
        Ok(Some(Outlook { cell, risk, progress, credit, score, network_rating }))
    }
}
