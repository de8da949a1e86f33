//! Scores a guess by the chance of surviving both the guess and the move after it.
//!
//! The score is the product of two figures. The *credited safety* is the safety of the guess, plus
//! a credit for the 50/50s that the guess heads off. The *next safety* is the safety of the best
//! move afterwards, averaged over the numbers that the guess may show.

use parlor_core::Exhausted;

use super::effort::Effort;
use super::long_term_risk::LongTermRisk;
use super::probe::{Probe, ROUNDING, Scratch};
use crate::solver::Spot;

/// A cell replaces the chosen guess only if its risk is lower by more than this.
const CLEARLY_SAFER: f64 = 1e-4;

/// A guess that has yet to be scored.
pub(super) struct Candidate {
    pub at: Spot,
    /// The part of the cell's risk that a 50/50 would take later anyway.
    pub stake: f64,
    /// The cell's safety, plus the credit for its stake.
    pub credited_safety: f64,
}

/// The two highest safeties met so far, from the highest.
#[derive(Default)]
struct TopTwo([f64; 2]);

impl TopTwo {
    fn add(&mut self, safety: f64) {
        let [first, second] = self.0;
        self.0 = [first.max(safety), second.max(first.min(safety))];
    }

    fn second(&self) -> f64 {
        self.0[1]
    }
}

impl Scratch {
    /// The safeties of the two safest live cells in the supposed position, from the safest.
    ///
    /// A cell is *live* if it can show more than one number, and *dead* otherwise. A lone live cell
    /// counts twice. If no cell is live, the safest dead cell counts twice. If no cell is unknown,
    /// the game is as good as won, and both safeties are 1.
    pub fn two_safest(&self) -> [f64; 2] {
        let Self { supposed, engine, outside_cells, .. } = self;
        if supposed.unknown == 0 {
            return [1.0; 2];
        }
        let mut live = TopTwo::default();
        for _ in 0..2.min(*outside_cells) {
            live.add(1.0 - engine.odds.outside);
        }
        for _ in supposed.safe.iter().filter(|&&at| !supposed.is_dead(at)).take(2) {
            live.add(1.0);
        }
        let mut safest_on_frontier = 0.0_f64;
        for (at, risk) in engine.frontier_odds() {
            let safety = 1.0 - risk;
            safest_on_frontier = safest_on_frontier.max(safety);
            // The test for a dead cell is slow, so it is made only where the answer matters.
            if safety > live.second() && !supposed.is_dead(at) {
                live.add(safety);
            }
        }
        match live.0 {
            [0.0, _] => [safest_on_frontier; 2],
            [only, 0.0] => [only; 2],
            both => both,
        }
    }
}

impl Probe<'_> {
    /// Sets `best` to the one of `cells` with the highest score. If the budget runs out, `best`
    /// holds the best cell so far.
    pub fn choose_by_score(
        &mut self,
        cells: &[Spot],
        long_term_risk: &mut LongTermRisk,
        effort: &Effort,
        best: &mut Option<Spot>,
    ) -> Result<(), Exhausted> {
        if let [only] = cells {
            *best = Some(*only);
            return Ok(());
        }
        let mut best_score = 0.0;
        for candidate in self.rank_candidates(cells, long_term_risk, effort)? {
            let to_beat = best_score / candidate.credited_safety;
            if let Some(next_safety) = self.next_safety(candidate.at, to_beat, effort)? {
                best_score = candidate.credited_safety * next_safety;
                *best = Some(candidate.at);
            }
        }
        if let Some(chosen) = *best
            && let Some(safer) = self.dominating_cell(chosen)?
        {
            *best = Some(safer);
        }
        Ok(())
    }

    /// `cells` as candidates, from the highest credited safety. Scoring them in this order finds a
    /// high score early, so that the scoring of the weaker candidates can stop soon.
    pub fn rank_candidates(
        &mut self,
        cells: &[Spot],
        long_term_risk: &mut LongTermRisk,
        effort: &Effort,
    ) -> Result<Vec<Candidate>, Exhausted> {
        let credit = effort.fifty_fifty_credit;
        let mut candidates = Vec::with_capacity(cells.len());
        for &at in cells {
            let stake = if credit > 0.0 { long_term_risk.stake(self, at)? } else { 0.0 };
            let credited_safety = 1.0 - self.chances.mine(at) + credit * stake;
            candidates.push(Candidate { at, stake, credited_safety });
        }
        candidates.sort_by(|a, b| b.credited_safety.total_cmp(&a.credited_safety));
        Ok(candidates)
    }

    /// The mean safety of the move after `guess`, given that the guess is safe. Returns `None` as
    /// soon as the mean cannot be more than `to_beat`.
    pub fn next_safety(
        &mut self,
        guess: Spot,
        to_beat: f64,
        effort: &Effort,
    ) -> Result<Option<f64>, Exhausted> {
        let safety = 1.0 - self.chances.mine(guess);
        let highest_possible = 1.0 + effort.progress_bonus;
        let mut mean = 0.0;
        // The chance that the guess shows a number not tried yet, given that it is safe.
        let mut untried = 1.0;
        for number in self.likely_numbers(guess) {
            if untried < ROUNDING || mean + untried * highest_possible <= to_beat + ROUNDING {
                break;
            }
            let chance = self.suppose_numbers(&[(guess, number)])? / safety;
            if chance > 1.0 - ROUNDING {
                // The cell always shows this number, so it is dead, though the quick test missed
                // that. A tiny score makes it the choice only if there is no other.
                return Ok((to_beat == 0.0).then_some(ROUNDING));
            }
            if chance > 0.0 {
                let [first, second] = self.scratch.two_safest();
                let bonus = if first == 1.0 { effort.progress_bonus } else { 0.0 };
                mean += chance * (first + effort.runner_up_share * (second - first) + bonus);
                untried -= chance;
            }
        }
        Ok((mean > to_beat + ROUNDING).then_some(mean))
    }

    /// The chance that `guess` reveals a safe cell, given that the guess itself is safe. Returns
    /// `None` if the guess is a dead cell.
    pub fn progress(&mut self, guess: Spot) -> Result<Option<f64>, Exhausted> {
        let safety = 1.0 - self.chances.mine(guess);
        let mut possible_numbers = 0;
        let mut progress = 0.0;
        for number in self.likely_numbers(guess) {
            let chance = self.suppose_numbers(&[(guess, number)])? / safety;
            if chance > 0.0 {
                possible_numbers += 1;
                if self.scratch.two_safest()[0] == 1.0 {
                    progress += chance;
                }
            }
        }
        if progress > 1.0 - ROUNDING {
            progress = 1.0;
        }
        Ok((possible_numbers > 1).then_some(progress))
    }

    /// The numbers that `at` may show, from the nearest to the expected count of mines around it.
    fn likely_numbers(&self, at: Spot) -> Vec<u8> {
        let expected: f64 = self.known.around(at).iter().map(|&near| self.chances.mine(near)).sum();
        let distance = |number: u8| (f64::from(number) - expected).abs();
        let mut numbers: Vec<u8> = self.known.numbers_at(at).collect();
        numbers.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        numbers
    }

    /// The safest live cell that is safe in every layout in which `guess` is safe, and in more
    /// layouts besides. Clicking such a cell first can only help.
    pub fn dominating_cell(&mut self, guess: Spot) -> Result<Option<Spot>, Exhausted> {
        self.suppose_cells([(guess, false)])?;
        let Scratch { supposed, engine, .. } = &*self.scratch;
        let risk = |at: Spot| self.chances.mine(at);
        let safe_with_guess = engine
            .frontier_odds()
            .filter(|&(_, risk_after)| risk_after == 0.0)
            .map(|(at, _)| at)
            .chain(supposed.safe.iter().copied());
        Ok(safe_with_guess
            .filter(|&at| risk(at) < risk(guess) - CLEARLY_SAFER && !self.known.is_dead(at))
            .min_by(|&a, &b| risk(a).total_cmp(&risk(b))))
    }
}
