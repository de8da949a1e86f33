//! Why an entrant did not win a game.

mod direction;
mod in_a_row;
mod kinds;
mod mines;

pub(crate) use direction::Direction;
pub(crate) use kinds::{Cause, Reasoning, Slip, Thrown, Weakness};
use parlor_core::Budget;

use crate::results::{Results, SeatedGame};
use crate::tournament::Contest;

/// A game that an entrant played to its end and did not win. Cases can be judged on any threads.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    contest: &'a Contest,
    pub(crate) played: &'a SeatedGame,
}

/// What the coach or the solver makes of a [`Case`].
pub struct Finding<'a> {
    pub(crate) case: Case<'a>,
    pub(crate) cause: Cause,
    /// The entrant's bad moves, in the order of play. In Mines only the fatal click is judged.
    pub(crate) slips: Vec<Slip>,
}

impl Results {
    /// The games that a report explains. The entrants take turns in this list, so that every one of
    /// them has some findings if the judging is interrupted.
    pub fn cases(&self) -> Vec<Case<'_>> {
        let contest = self.tournament().contest();
        let mut cases = Vec::new();
        for tally in &self.tallies {
            let case = |played| Case { contest, played };
            cases.extend(tally.kept.values().map(case).enumerate());
        }
        cases.sort_by_key(|&(turn, _)| turn);
        cases.into_iter().map(|(_, case)| case).collect()
    }
}

impl<'a> Case<'a> {
    /// Judges the game within a fixed amount of work. Returns `None` if `budget` ran out of time
    /// or was cancelled.
    pub fn judge(self, budget: &mut Budget) -> Option<Finding<'a>> {
        let judged = match self.contest {
            Contest::Mines(boards) => mines::judge(boards, &self.played.game, budget),
            Contest::InARow(openings) => in_a_row::judge(openings, self.played, budget).ok(),
        };
        budget.spend(0).ok()?;
        let (cause, slips) = judged.unwrap_or((Cause::Unproved, Vec::new()));
        Some(Finding { case: self, cause, slips })
    }
}
