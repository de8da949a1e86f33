//! An attacker's position as nothing but the cells that each of its open lines still needs.

use super::prospects::{Prospects, Weights};
use super::table::Key;
use crate::bits::{self, Cells};

/// The positions of a line of play, one after another. Only the last is worked on.
#[derive(Default)]
pub(super) struct Needs {
    all: Vec<Cells>,
    /// Where the last position begins.
    start: usize,
}

impl Needs {
    pub fn reset(&mut self, needs: impl Iterator<Item = Cells>) {
        self.all.clear();
        self.all.extend(needs);
        self.start = 0;
    }

    pub fn current(&self) -> &[Cells] {
        &self.all[self.start..]
    }

    /// Goes on with a copy of the position, and gives what [`pop`](Self::pop) needs to come back.
    pub fn push(&mut self) -> usize {
        let earlier = std::mem::replace(&mut self.start, self.all.len());
        self.all.extend_from_within(earlier..);
        earlier
    }

    pub fn pop(&mut self, earlier: usize) {
        self.all.truncate(std::mem::replace(&mut self.start, earlier));
    }

    pub fn keep(&mut self, is_kept: impl Fn(Cells) -> bool) {
        let mut end = self.start;
        for index in self.start..self.all.len() {
            self.all[end] = self.all[index];
            end += usize::from(is_kept(self.all[index]));
        }
        self.all.truncate(end);
    }

    /// Gives `cell` to the attacker. A need that holds the whole of another no longer matters.
    pub fn take(&mut self, cell: Cells) {
        while let Some(need) = self.all[self.start..].iter_mut().find(|need| **need & cell != 0) {
            *need ^= cell;
            let short = *need;
            self.keep(|need| need & short != short || need == short);
        }
    }

    pub fn weights(&self) -> Weights {
        let mut weights = Weights::new();
        self.current().iter().for_each(|&need| weights.add(need));
        weights
    }

    /// Strikes out what cannot change the outcome, with the attacker on turn, and adds the cells
    /// that this relies on to `zone`. `None` if the attacker wins at once or by a fork.
    pub fn simplify(&mut self, zone: &mut Cells) -> Option<Weights> {
        loop {
            let prospects = Prospects::of(self.current().iter().copied());
            if prospects.wins | prospects.forks != 0 {
                return None;
            }
            let (once, twice) = (self.current().iter())
                .fold((0, 0), |(once, twice), need| (once | need, twice | once & need));
            let lone = once & !twice;
            // Two cells that lie on the same lines and no other make a pair that costs nothing.
            let pairs = self.current().iter().fold(0, |all, need| all | bits::pair(need & lone));
            let is_threat = |need: &&Cells| *need & lone != 0 && bits::pair(**need) == **need;
            let settled = if pairs != 0 {
                pairs
            } else if let Some(&threat) = self.current().iter().find(is_threat) {
                // The attacker may as well make a threat whose block spoils nothing else.
                self.keep(|need| need != threat);
                self.take(threat & !lone);
                threat
            } else {
                let weights = self.weights();
                match weights.twins() {
                    0 => return Some(weights),
                    twins => twins,
                }
            };
            *zone |= settled;
            self.keep(|need| need & settled == 0);
        }
    }

    /// The cells of the needs that a chain of shared cells joins to the first.
    pub fn first_part(&self) -> Cells {
        let mut part = self.current()[0];
        loop {
            let join = |part, &need: &Cells| if need & part == 0 { part } else { part | need };
            let grown = self.current().iter().fold(part, join);
            if grown == std::mem::replace(&mut part, grown) {
                return part;
            }
        }
    }

    /// A hash of 128 bits, in which the order of the needs plays no part.
    pub fn key(&self) -> Key {
        let mixed = |&need: &Cells| {
            let once = u128::from(need).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
            let twice = (once ^ once >> 67).wrapping_mul(0xda94_2042_e4dd_58b5_bf58_476d_1ce4_e5b9);
            twice.rotate_left(61)
        };
        let sum = self.current().iter().map(mixed).fold(1, u128::wrapping_add);
        ((sum >> 64) as u64, sum as u64)
    }
}
