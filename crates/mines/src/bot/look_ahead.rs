//! Scoring a guess by the chance of surviving both it and the next move.

use parlor_core::Exhausted;

use super::effort::Effort;
use super::probe::{NOTHING, Probe, Scratch};
use super::risk::LongTermRisk;
use crate::solver::Spot;

impl Scratch {
    /// The safeties of the two safest cells that can teach something, in what was last supposed.
    pub fn two_safest(&mut self) -> [f64; 2] {
        let Self { supposed, engine, outside, ranked, .. } = self;
        let mut best = [0.0_f64; 2];
        let mut offer =
            |safety: f64| best = [best[0].max(safety), best[1].max(best[0].min(safety))];
        (0..2.min(*outside)).for_each(|_| offer(1.0 - engine.odds.outside));
        supposed.safe.iter().filter(|&&at| !supposed.is_dead(at)).take(2).for_each(|_| offer(1.0));
        ranked.clear();
        ranked.extend(engine.frontier_odds().map(|(at, mine)| (1.0 - mine, at)));
        let safest = ranked.iter().map(|cell| cell.0).fold(0.0, f64::max);
        for &(safety, at) in ranked.iter() {
            if safety > best[1] && !supposed.is_dead(at) {
                best = [best[0].max(safety), best[0].min(safety)];
            }
        }
        match best {
            _ if supposed.unknown == 0 => [1.0; 2],
            [0.0, _] => [safest; 2],
            [only, 0.0] => [only; 2],
            both => both,
        }
    }
}

impl Probe<'_> {
    /// Sets `best` to the best of `cells`, as far as the budget goes.
    pub fn choose(
        &mut self,
        cells: &[Spot],
        risk: &mut LongTermRisk,
        effort: &Effort,
        best: &mut Option<Spot>,
    ) -> Result<(), Exhausted> {
        if let [only] = cells {
            *best = Some(*only);
            return Ok(());
        }
        let mut to_beat = 0.0;
        for (hope, _, at) in self.hopes(cells, risk, effort)? {
            if let Some(next) = self.next_safety(at, to_beat / hope, effort)? {
                (to_beat, *best) = (hope * next, Some(at));
            }
        }
        if let Some(at) = *best {
            *best = self.dominating(at)?.or(*best);
        }
        Ok(())
    }

    /// For each of `cells`, from the highest: its safety with the credit for what is at stake, and that stake.
    pub fn hopes(
        &mut self,
        cells: &[Spot],
        risk: &mut LongTermRisk,
        effort: &Effort,
    ) -> Result<Vec<(f64, f64, Spot)>, Exhausted> {
        let mut hopes = Vec::with_capacity(cells.len());
        for &at in cells {
            let stake =
                if effort.fifty_fifty_credit > 0.0 { risk.at_stake(self, at)? } else { 0.0 };
            hopes.push((
                1.0 - self.chances.mine(at) + effort.fifty_fifty_credit * stake,
                stake,
                at,
            ));
        }
        hopes.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(hopes)
    }

    /// How safe the next move is on average if `at` is safe, provided that is above `to_beat`.
    pub fn next_safety(
        &mut self,
        at: Spot,
        to_beat: f64,
        effort: &Effort,
    ) -> Result<Option<f64>, Exhausted> {
        let (safety, ceiling) = (1.0 - self.chances.mine(at), 1.0 + effort.progress_bonus);
        let (mut mean, mut unseen) = (0.0, 1.0);
        for number in self.likely_numbers(at) {
            if unseen < NOTHING || mean + unseen * ceiling <= to_beat + NOTHING {
                break;
            }
            let chance = self.suppose(|supposed| supposed.uncover(at, number))? / safety;
            if chance > 1.0 - NOTHING {
                // It is dead after all, so it is a last resort.
                return Ok((to_beat == 0.0).then_some(NOTHING));
            } else if chance > 0.0 {
                let [first, second] = self.scratch.two_safest();
                let bonus = if first == 1.0 { effort.progress_bonus } else { 0.0 };
                mean += chance * (first + effort.runner_up_share * (second - first) + bonus);
                unseen -= chance;
            }
        }
        Ok((mean > to_beat + NOTHING).then_some(mean))
    }

    /// The chance that `at`, if it is safe, shows a safe cell. `None` if it can show only one number.
    pub fn progress(&mut self, at: Spot) -> Result<Option<f64>, Exhausted> {
        let (safety, mut numbers, mut progress) = (1.0 - self.chances.mine(at), 0, 0.0);
        for number in self.likely_numbers(at) {
            let chance = self.suppose(|supposed| supposed.uncover(at, number))? / safety;
            numbers += usize::from(chance > 0.0);
            if chance > 0.0 && self.scratch.two_safest()[0] == 1.0 {
                progress += chance;
            }
        }
        Ok((numbers > 1).then_some(if progress > 1.0 - NOTHING { 1.0 } else { progress }))
    }

    /// The numbers that `at` may show, from those nearest to the expected one.
    fn likely_numbers(&self, at: Spot) -> impl Iterator<Item = u8> + use<> {
        let expected: f64 = self.known.around(at).iter().map(|&near| self.chances.mine(near)).sum();
        let mut numbers = Vec::from_iter(self.known.numbers_at(at));
        numbers.sort_by(|&a, &b| {
            (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs())
        });
        numbers.into_iter()
    }

    /// A safer live cell that is safe whenever `at` is. To click it first can only help.
    pub fn dominating(&mut self, at: Spot) -> Result<Option<Spot>, Exhausted> {
        self.chance_of([(at, false)].into_iter())?;
        let Scratch { supposed, engine, .. } = &*self.scratch;
        let safe = engine.frontier_odds().filter_map(|(cell, mine)| (mine == 0.0).then_some(cell));
        let is_better = |&cell: &Spot| {
            self.chances.mine(cell) < self.chances.mine(at) - 1e-4 && !self.known.is_dead(cell)
        };
        let better = safe.chain(supposed.safe.iter().copied()).filter(is_better);
        Ok(better.min_by(|&a, &b| self.chances.mine(a).total_cmp(&self.chances.mine(b))))
    }
}
