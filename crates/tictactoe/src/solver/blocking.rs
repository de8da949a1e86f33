//! Proving draws in a simpler game, in which the defender only blocks and its own lines count for
//! nothing. If it holds there, it holds in the real game.
//!
//! A position is just the attacker's [`Needs`], so pairs can be struck out of it, its parts proved
//! apart, and many boards share one proof. Each proof gives its zone: the defender would still hold
//! if the attacker had every other cell. So the attacker's moves outside it need no search.

use parlor_core::{Budget, Exhausted};

use super::needs::Needs;
use super::pairing;
use super::prospects::Weights;
use super::table::Table;
use crate::bits::{self, Cells};

/// Only this many of the defender's moves are tried, so a failure proves nothing.
const DEFENCES: usize = 10;

/// The zone of a proof that the defender holds, if one was found.
type Proof = Result<Option<Cells>, Exhausted>;

pub(super) struct Blocking {
    needs: Needs,
    table: Table<Option<Option<Cells>>>,
}

impl Blocking {
    pub fn new() -> Self {
        Self { needs: Needs::default(), table: Table::new(24) }
    }

    /// A move with which the defender, on turn, stops all of `needs` for good, and its proof's zone.
    pub fn defence(
        &mut self,
        needs: impl Iterator<Item = Cells>,
        budget: &mut Budget,
    ) -> Result<Option<(Cells, Cells)>, Exhausted> {
        self.needs.reset(needs);
        if self.needs.current().contains(&0) { Ok(None) } else { self.defend(budget) }
    }

    fn defend(&mut self, budget: &mut Budget) -> Result<Option<(Cells, Cells)>, Exhausted> {
        let weights = self.needs.weights();
        let forced = self.needs.current().iter().find(|&&need| !bits::several(need)).copied();
        let cells = forced.unwrap_or_else(|| weights.undominated());
        // Every move gets a glance before any gets a search.
        for is_glance in [true, false].into_iter().skip(usize::from(forced.is_some())) {
            for cell in weights.heaviest_first(cells).take(DEFENCES) {
                let earlier = self.needs.push();
                self.needs.keep(|need| need & cell == 0);
                let proof = self.attack(is_glance, budget)?;
                self.needs.pop(earlier);
                if let Some(zone) = proof {
                    return Ok(Some((cell, zone | cell)));
                }
            }
        }
        Ok(self.needs.current().is_empty().then_some((0, 0)))
    }

    /// With the attacker on turn.
    fn attack(&mut self, is_glance: bool, budget: &mut Budget) -> Proof {
        budget.spend(16 + 8 * self.needs.current().len() as u64)?;
        let mut zone = 0;
        let Some(weights) = self.needs.simplify(&mut zone) else { return Ok(None) };
        let key = self.needs.key();
        let proof = if weights.are_too_light() {
            Some(weights.used())
        } else if let Some(known) = self.table.get(key) {
            known
        } else {
            budget.spend(16 * self.needs.current().len() as u64)?;
            let mut proof = pairing::find(self.needs.current(), pairing::THOROUGH);
            if proof.is_none() && !is_glance {
                proof = match self.needs.first_part() {
                    part if part == weights.used() => self.try_each_move(&weights, budget)?,
                    part => self.prove_apart(part, budget)?,
                };
                self.table.store(key, Some(proof), budget);
            }
            proof
        };
        Ok(proof.map(|inner| inner | zone))
    }

    /// The defender answers each move in the part where it is made.
    fn prove_apart(&mut self, part: Cells, budget: &mut Budget) -> Proof {
        let mut zone = 0;
        for cells in [part, !part] {
            let earlier = self.needs.push();
            self.needs.keep(|need| need & cells != 0);
            let proof = self.attack(false, budget)?;
            self.needs.pop(earlier);
            let Some(inner) = proof else { return Ok(None) };
            zone |= inner;
        }
        Ok(Some(zone))
    }

    fn try_each_move(&mut self, weights: &Weights, budget: &mut Budget) -> Proof {
        let (mut unanswered, mut zone) = (weights.used(), 0);
        for cell in weights.heaviest_first(weights.undominated()) {
            let covered = unanswered & weights.dominated_by(cell);
            if covered == 0 {
                continue;
            }
            let earlier = self.needs.push();
            self.needs.take(cell);
            let defence = self.defend(budget)?;
            self.needs.pop(earlier);
            let Some((_, inner)) = defence else { return Ok(None) };
            // If the attacker takes a cell of the proof that `cell` dominates, the two change places.
            zone |= inner | if inner & covered == 0 { 0 } else { cell };
            unanswered &= inner & !covered;
        }
        Ok(Some(zone))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use parlor_core::Rng;

    use super::*;

    /// Whether the attacker, on turn, wins. Every move of both sides is tried.
    fn wins(needs: Vec<Cells>, known: &mut HashMap<Vec<Cells>, bool>) -> bool {
        if let Some(&wins) = known.get(&needs) {
            return wins;
        }
        let cells = needs.iter().fold(0, |all, need| all | need);
        let after = |cell: Cells, block: Cells| {
            Vec::from_iter(needs.iter().filter(|&need| need & block == 0).map(|need| need & !cell))
        };
        let wins = needs.iter().any(|&need| !bits::several(need))
            || bits::each(cells)
                .any(|cell| bits::each(cells ^ cell).all(|block| wins(after(cell, block), known)));
        *known.entry(needs).or_insert(wins)
    }

    #[test]
    fn a_defence_is_found_just_where_one_exists_and_holds_within_its_zone() {
        let (mut rng, mut blocking, mut held) = (Rng::new(1), Blocking::new(), 0);
        for _ in 0..1500 {
            let lines = 6 + rng.below(14);
            let mut need = |_| (0..3 + rng.below(3)).fold(0, |need, _| need | 1 << rng.below(10));
            let needs = Vec::from_iter((0..lines).map(&mut need));
            let holds = |block: Cells, zone: Cells| {
                let open = needs.iter().filter(|&need| need & block == 0);
                !wins(open.map(|need| need & zone).collect(), &mut HashMap::new())
            };
            match blocking.defence(needs.iter().copied(), &mut Budget::new()).unwrap() {
                Some((cell, zone)) => held += usize::from(holds(cell, zone) || panic!("{needs:?}")),
                None => assert!(!(0..10).any(|cell| holds(1 << cell, !0)), "{needs:?}"),
            }
        }
        assert!((100..1400).contains(&held), "{held}");
    }
}
