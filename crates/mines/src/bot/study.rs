//! The figures behind the bot's choice, for any cell.

use parlor_core::{Budget, Exhausted, Pos};

use super::guess::{Guesser, LOOK_AHEAD_WORK};
use super::{Advice, Bot, candidates, fifty_fifty};
use crate::solver::{Kind, Knowledge, Part, Spot};
use crate::{Position, SolveError};

/// Chances closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// A position that the bot has just advised on.
pub(crate) struct Study<'a> {
    guesser: &'a mut Guesser,
    known: &'a Knowledge,
    pub advice: Advice,
}

/// A guess, seen one move ahead.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub cell: Pos,
    pub risk: f64,
    /// The chance that it shows a safe cell, if it is safe itself.
    pub progress: f64,
    /// The part of its risk that a 50/50 would take later anyway.
    pub credit: f64,
    /// What the bot compares: the chance of surviving it and the next move, with that credit.
    pub score: f64,
    /// The network's judgement, if it was a close call.
    pub worth: Option<f64>,
}

impl Bot {
    /// As [`advise`](Self::advise), but a small endgame is solved even if a cell is safe.
    pub(crate) fn study(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Study<'_>>, SolveError> {
        let Some(mut advice) = self.advise(position, budget)? else { return Ok(None) };
        let (guesser, known) = (&mut self.guesser, &self.known);
        if advice.win_chance.is_none() && guesser.is_small() {
            advice.win_chance = guesser.solve(known, u64::MAX, budget)?.map(|(_, chance)| chance);
        }
        Ok(Some(Study { guesser, known, advice }))
    }
}

impl Study<'_> {
    pub fn risk(&self, cell: Pos) -> f64 {
        self.guesser.chances.mine(self.known.spot(cell))
    }

    /// The exact chance of winning if `cells` are opened now, where the game is solved.
    pub fn win_chance(
        &mut self,
        cells: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<f64>, Exhausted> {
        if self.advice.win_chance.is_none() || cells.iter().any(|&cell| self.risk(cell) == 1.0) {
            return Ok(self.advice.win_chance.map(|_| 0.0));
        }
        let spots = Vec::from_iter(cells.iter().map(|&cell| self.known.spot(cell)));
        budget.attempt(u64::MAX, |budget| self.guesser.endgame.share_after(&spots, budget))
    }

    /// The other cells of a 50/50 that forms whenever the unknown `cell` is a mine, or none. If
    /// its risk is a half, the 50/50 is there already.
    pub fn partners(&mut self, cell: Pos, budget: &mut Budget) -> Result<Vec<Pos>, Exhausted> {
        let (known, at) = (self.known, self.known.spot(cell));
        let mut cells = fifty_fifty::find_chain(known, known.linked(at));
        if cells.is_empty() {
            let Guesser { scratch, chances, risk, .. } = self.guesser;
            risk.clear(known);
            let formed =
                |budget: &mut _| risk.formed_by(&mut scratch.probe(known, chances, budget), at);
            cells = budget.attempt(LOOK_AHEAD_WORK, formed)?.unwrap_or_default();
        }
        cells.sort_unstable();
        Ok(cells.into_iter().filter(|&other| other != at).map(|other| known.pos(other)).collect())
    }

    /// The [partners](Self::partners) of a 50/50 that is there already, or none.
    pub fn sealed_with(&mut self, cell: Pos, budget: &mut Budget) -> Result<Vec<Pos>, Exhausted> {
        let is_even = (self.risk(cell) - 0.5).abs() < ROUNDING;
        if is_even { self.partners(cell, budget) } else { Ok(Vec::new()) }
    }

    /// If `cell` lies in a pocket that nothing else bears on, the chance of clearing that from
    /// `cell`, and from its best cell. Not for a game that is solved, whose table this would replace.
    pub fn pocket(
        &mut self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<[f64; 2]>, Exhausted> {
        let (known, at) = (self.known, self.known.spot(cell));
        let Guesser { engine, layouts, endgame, effort, .. } = self.guesser;
        let survey = &engine.survey;
        let cells = |part: &Part| {
            let groups = survey.frontier.groups[part.groups.clone()].iter();
            groups.flat_map(|&group| survey.frontier.cells_of(group))
        };
        let is_unseen =
            |&at: &Spot| known.around(at).iter().all(|&near| known.square(near).kind != Kind::Safe);
        let part = survey.parts.iter().find(|part| cells(part).any(|&other| other == at));
        let Some(part) =
            part.filter(|part| survey.is_island(known, part) && cells(part).all(is_unseen))
        else {
            return Ok(None);
        };
        budget.attempt(2 * effort.endgame_work, |budget| {
            layouts.list_part(survey, part, budget)?;
            let (_, best) = endgame.solve(known, layouts, budget)?;
            Ok([endgame.share_after(&[at], budget)?, best])
        })
    }

    /// The cells with less risk than `cell`, from the safest, and among equals the bot's favourite.
    pub fn safer_than(&mut self, cell: Pos) -> Vec<Pos> {
        let (known, most) = (self.known, self.risk(cell) - ROUNDING);
        let Guesser { engine, chances, risk, effort, .. } = self.guesser;
        risk.clear(known);
        let mut cells = candidates::shortlist(known, engine, chances, risk, effort);
        cells.extend(known.all(Kind::Unknown));
        cells.retain(|&at| chances.mine(at) < most);
        cells.sort_by_cached_key(|&at| (chances.mine(at) / ROUNDING).round() as u64);
        cells.into_iter().map(|at| known.pos(at)).collect()
    }

    /// The outlook of the unknown `cell`, unless it can show only one number.
    pub fn outlook(
        &mut self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Outlook>, Exhausted> {
        let (known, at, mine) = (self.known, self.known.spot(cell), self.risk(cell));
        if known.is_dead(at) {
            return Ok(None);
        }
        let Guesser { scratch, chances, risk, effort, contenders, .. } = self.guesser;
        let worth = contenders.iter().find(|it| it.at == at).and_then(|it| it.worth);
        let mut probe = scratch.probe(known, chances, budget);
        let Some(progress) = probe.progress(at)? else { return Ok(None) };
        risk.clear(known);
        risk.survey(&mut probe)?;
        let credit = effort.fifty_fifty_credit * risk.at_stake(&mut probe, at)?;
        let next = probe.next_safety(at, 0.0, effort)?.unwrap_or_default();
        let score = ((1.0 - mine + credit) * next).min(1.0_f64.next_down());
        Ok(Some(Outlook { cell, risk: mine, progress, credit, score, worth }))
    }
}
