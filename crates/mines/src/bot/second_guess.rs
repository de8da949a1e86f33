//! The guess that would come next, where the first has left play stuck.

use parlor_core::Exhausted;

use super::candidates::crowding;
use super::probe::{Probe, Scratch};
use super::prospects::PLENTY;
use crate::solver::{Kind, Spot};

/// What it costs to be stuck again, besides the risk of the guess that follows.
const COST_OF_NO_PROGRESS: f64 = 0.04;
/// The numbers that are left once they are this unlikely in all are not looked at.
const UNSEEN: f64 = 0.01;

#[derive(Clone, Copy, Debug, Default)]
pub struct SecondGuess {
    pub risk: f64,
    /// If it is safe, the chance that it shows a safe cell, and that it shows plenty.
    pub progress: f64,
    pub plenty: f64,
    /// If it is safe, the chance of dying on the safest cell after it.
    pub third_risk: f64,
}

impl SecondGuess {
    /// A usual outlook, for a guess that is not worth a look.
    fn unexamined(risk: f64) -> Self {
        Self { risk, progress: 0.5, plenty: 0.15, third_risk: 0.07 }
    }

    fn score(self) -> f64 {
        (1.0 - self.risk) * (1.0 - self.third_risk - COST_OF_NO_PROGRESS * (1.0 - self.progress))
    }

    pub fn add(&mut self, other: Self, chance: f64) {
        self.risk += chance * other.risk;
        self.progress += chance * other.progress;
        self.plenty += chance * other.plenty;
        self.third_risk += chance * other.third_risk;
    }
}

impl Probe<'_> {
    /// The best of the `most` likeliest guesses in `region` after `line`, which has this `chance`,
    /// and is what the scratch holds.
    pub fn second_guess(
        &mut self,
        line: &mut Vec<(Spot, u8)>,
        chance: f64,
        region: &[Spot],
        most: usize,
    ) -> Result<SecondGuess, Exhausted> {
        let Scratch { supposed, chances, .. } = &*self.scratch;
        let is_open =
            |at: &Spot| supposed.square(*at).kind == Kind::Unknown && chances.mine(*at) < 1.0;
        let (crowding, open) = (crowding(supposed), region.iter().copied().filter(is_open));
        let rank = |&at: &Spot| (chances.mine(at).to_bits() >> 16, crowding[at as usize], at);
        let (mut cells, outside): (Vec<_>, Vec<_>) =
            open.partition(|&at| supposed.square(at).links != 0);
        if cells.is_empty() && outside.is_empty() {
            return Ok(SecondGuess::default());
        }
        cells.sort_unstable_by_key(rank);
        let live = cells.into_iter().filter(|&at| !supposed.is_dead(at)).take(most.max(2) - 1);
        let mut cells = Vec::from_iter(
            live.chain(outside.into_iter().filter(|&at| !supposed.is_dead(at)).min_by_key(rank)),
        );
        cells.sort_unstable_by_key(rank);
        let cells = Vec::from_iter(
            cells
                .into_iter()
                .map(|at| (at, chances.mine(at), self.scratch.supposed.numbers_at(at))),
        );
        let mut best = match cells.first() {
            // No cell of the region can teach anything.
            None => return Ok(SecondGuess { risk: 0.5, ..SecondGuess::default() }),
            Some(&(_, risk, _)) if most == 0 => return Ok(SecondGuess::unexamined(risk)),
            Some(_) => SecondGuess { risk: 1.0, ..SecondGuess::default() },
        };
        for (at, risk, numbers) in cells {
            let (mut guess, mut unseen) = (SecondGuess { risk, ..SecondGuess::default() }, 1.0);
            for number in numbers {
                if unseen < UNSEEN
                    || (SecondGuess { progress: guess.progress + unseen, ..guess }).score()
                        <= best.score()
                {
                    break;
                }
                line.push((at, number));
                let share = self.chance_of_line(line)? / (chance * (1.0 - risk));
                line.pop();
                unseen -= share;
                match (share > 0.0).then(|| self.scratch.safe_in_hand().0) {
                    None => {}
                    Some(0) => guess.third_risk += share * (1.0 - self.scratch.two_safest()[0]),
                    Some(count) => {
                        guess.progress += share;
                        guess.plenty += if count == PLENTY { share } else { 0.0 };
                    }
                }
            }
            if unseen < UNSEEN && guess.score() > best.score() {
                best = guess;
            }
        }
        Ok(best)
    }
}
