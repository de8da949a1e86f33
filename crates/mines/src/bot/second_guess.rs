//! Looks at the second guess: the guess that has to follow when the first one leaves no safe cell.

use std::ops::RangeInclusive;

use parlor_core::Exhausted;

use super::candidates::{crowding, guess_order};
use super::probe::{Probe, Scratch};
use super::prospects::PLENTY;
use crate::solver::{Kind, Spot};

/// The penalty for a second guess that reveals no safe cell, on top of the risk of the third guess.
const COST_OF_NO_PROGRESS: f64 = 0.04;
/// The remaining numbers of a cell are skipped once their chances add up to less than this.
const NEGLIGIBLE: f64 = 0.01;

/// The figures of a second guess. All but `risk` assume that the second guess is safe.
#[derive(Clone, Copy, Debug, Default)]
pub struct SecondGuess {
    pub risk: f64,
    /// The chance that the guess reveals a safe cell.
    pub progress: f64,
    /// The chance that the guess reveals at least [`PLENTY`] safe cells.
    pub plenty: f64,
    /// The chance that a third guess is needed at once, and that its safest cell is a mine.
    pub third_risk: f64,
}

/// A cell to try as the second guess. Trying one overwrites the supposed position in [`Scratch`],
/// so the figures of every such cell are copied out first.
struct CellToTry {
    at: Spot,
    risk: f64,
    numbers: RangeInclusive<u8>,
}

impl SecondGuess {
    /// A guess with this risk, and with 0 for its other figures.
    fn with_risk(risk: f64) -> Self {
        Self { risk, ..Self::default() }
    }

    /// Typical figures for a guess with this risk, to use where examining it is not worth the time.
    fn typical(risk: f64) -> Self {
        Self { risk, progress: 0.5, plenty: 0.15, third_risk: 0.07 }
    }

    /// The figure by which second guesses are compared. Higher is better.
    fn score(self) -> f64 {
        (1.0 - self.risk) * (1.0 - self.third_risk - COST_OF_NO_PROGRESS * (1.0 - self.progress))
    }

    /// Adds the figures of `other`, weighted by `chance`.
    pub fn add(&mut self, other: Self, chance: f64) {
        self.risk += chance * other.risk;
        self.progress += chance * other.progress;
        self.plenty += chance * other.plenty;
        self.third_risk += chance * other.third_risk;
    }
}

impl Probe<'_> {
    /// The best guess in `region` once the cells of `line` have shown their numbers, which happens
    /// with `line_chance`. The scratch must hold that position, with its chances recorded.
    ///
    /// At most `most_tried` cells are examined. If that is 0, the safest cell gets typical figures.
    pub fn second_guess(
        &mut self,
        line: &mut Vec<(Spot, u8)>,
        line_chance: f64,
        region: &[Spot],
        most_tried: usize,
    ) -> Result<SecondGuess, Exhausted> {
        let Scratch { supposed, chances, .. } = &*self.scratch;
        let may_be_safe =
            |&at: &Spot| supposed.square(at).kind == Kind::Unknown && chances.mine(at) < 1.0;
        let unknown: Vec<Spot> = region.iter().copied().filter(may_be_safe).collect();
        if unknown.is_empty() {
            // The region is finished, so it needs no second guess.
            return Ok(SecondGuess::default());
        }
        let cells = self.scratch.cells_to_try(unknown, most_tried.max(2) - 1);
        let Some(safest) = cells.first() else {
            // Every cell of the region can show only one number, which is taken to be a 50/50.
            return Ok(SecondGuess::with_risk(0.5));
        };
        if most_tried == 0 {
            return Ok(SecondGuess::typical(safest.risk));
        }
        let mut best = SecondGuess::with_risk(1.0);
        for cell in cells {
            if let Some(better) = self.try_second_guess(line, line_chance, cell, best.score())? {
                best = better;
            }
        }
        Ok(best)
    }

    /// The figures of guessing `cell` after `line`, or `None` if their score is not above
    /// `to_beat`.
    fn try_second_guess(
        &mut self,
        line: &mut Vec<(Spot, u8)>,
        line_chance: f64,
        cell: CellToTry,
        to_beat: f64,
    ) -> Result<Option<SecondGuess>, Exhausted> {
        let mut guess = SecondGuess::with_risk(cell.risk);
        // The chance that the cell shows a number not tried yet, given that the cell is safe and
        // that the cells of `line` have shown their numbers.
        let mut untried = 1.0;
        for number in cell.numbers {
            let at_best = SecondGuess { progress: guess.progress + untried, ..guess };
            if untried < NEGLIGIBLE || at_best.score() <= to_beat {
                break;
            }
            line.push((cell.at, number));
            let chance = self.suppose_numbers(line)? / (line_chance * (1.0 - cell.risk));
            line.pop();
            untried -= chance;
            if chance > 0.0 {
                let safe_cells = self.scratch.safe_in_hand().count;
                if safe_cells == 0 {
                    guess.third_risk += chance * (1.0 - self.scratch.two_safest()[0]);
                } else {
                    guess.progress += chance;
                }
                if safe_cells == PLENTY {
                    guess.plenty += chance;
                }
            }
        }
        Ok((untried < NEGLIGIBLE && guess.score() > to_beat).then_some(guess))
    }
}

impl Scratch {
    /// The best live cells among `unknown` in the supposed position, from the safest: up to
    /// `most_on_frontier` frontier cells, and one outside cell.
    fn cells_to_try(&self, unknown: Vec<Spot>, most_on_frontier: usize) -> Vec<CellToTry> {
        let Self { supposed, chances, .. } = self;
        let crowding = crowding(supposed);
        let order = |&at: &Spot| guess_order(chances, &crowding, at);
        let is_live = |&at: &Spot| !supposed.is_dead(at);

        let (mut frontier, outside): (Vec<Spot>, Vec<Spot>) =
            unknown.into_iter().partition(|&at| supposed.square(at).links != 0);
        frontier.sort_unstable_by_key(order);
        let mut cells: Vec<Spot> =
            frontier.into_iter().filter(is_live).take(most_on_frontier).collect();
        if let Some(best_outside) = outside.into_iter().filter(is_live).min_by_key(order) {
            cells.push(best_outside);
        }
        cells.sort_unstable_by_key(order);
        cells
            .into_iter()
            .map(|at| CellToTry { at, risk: chances.mine(at), numbers: supposed.numbers_at(at) })
            .collect()
    }
}
