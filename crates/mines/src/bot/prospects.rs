//! What follows a guess that is safe: each number that it may show, and each that the safe cells
//! so found may show in their turn, until play is stuck again or has plenty to go on.

use parlor_core::Exhausted;

use super::probe::{NOTHING, Probe, Scratch};
use super::second_guess::SecondGuess;
use crate::solver::{Kind, Spot};

/// The most cells that are uncovered in a row, the guess included.
pub const DEPTH: usize = 3;
/// With this many safe cells in hand, play is taken to go on.
pub const PLENTY: usize = 4;
/// A line that is less likely than this is not followed.
const UNLIKELY: f64 = 0.02;

/// Each figure is a chance, or a mean, given that the guess is safe.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// That the guess itself shows at least one safe cell, at least two, and so on.
    pub shows: [f64; PLENTY],
    /// That play is stuck after each number of cells, and that the safest cell then is a mine.
    pub stuck: [f64; DEPTH],
    pub next_risk: [f64; DEPTH],
    /// The same for the second safest, at any depth.
    pub runner_up_risk: f64,
    /// The best guess in the same region, summed over the lines that are stuck.
    pub second: SecondGuess,
    /// That the search stops with one safe cell in hand, with two, and so on.
    pub in_hand: [f64; PLENTY],
    /// That the guess has no unknown mine around it, and that two draws of its number agree.
    pub is_clear: f64,
    pub sameness: f64,
    /// The mines and the safe cells that are found, and the fresh cells that touch those in hand.
    pub mines_found: f64,
    pub safe_found: f64,
    pub fresh_reach: f64,
    /// The rise in the summed variances of the region's cells that touch a number.
    pub doubt: f64,
}

struct Walk<'a> {
    region: &'a [Spot],
    /// The chance that the guess is safe.
    safety: f64,
    /// The cells that are uncovered, with their numbers.
    line: Vec<(Spot, u8)>,
    sum: Prospects,
}

impl Probe<'_> {
    /// `region` holds the unknown cells that are joined to `guess`.
    pub fn prospects(&mut self, guess: Spot, region: &[Spot]) -> Result<Prospects, Exhausted> {
        let (safety, line, sum) =
            (1.0 - self.chances.mine(guess), Vec::new(), Prospects::default());
        let mut walk = Walk { region, safety, line, sum };
        self.scratch.supposed.copy_from(self.known);
        self.follow(guess, 1.0, &mut walk)?;
        Ok(walk.sum)
    }

    /// Adds what follows the uncovering of `at`, after the line that was last supposed.
    fn follow(&mut self, at: Spot, mut unseen: f64, walk: &mut Walk) -> Result<(), Exhausted> {
        for (more, number) in self.scratch.supposed.numbers_at(at).enumerate() {
            if unseen < NOTHING {
                break;
            }
            walk.line.push((at, number));
            let chance = self.chance_of_line(&walk.line)? / walk.safety;
            unseen -= chance;
            if chance > 0.0 {
                let (count, next) = self.scratch.safe_in_hand();
                if let (1, sum) = (walk.line.len(), &mut walk.sum) {
                    sum.shows[..count].iter_mut().for_each(|share| *share += chance);
                    sum.is_clear += if more == 0 { chance } else { 0.0 };
                    sum.sameness += chance * chance;
                }
                match next
                    .filter(|_| count < PLENTY && walk.line.len() < DEPTH && chance >= UNLIKELY)
                {
                    Some(next) => self.follow(next, chance, walk)?,
                    None => self.add_end(count, chance, walk)?,
                }
            }
            walk.line.pop();
        }
        Ok(())
    }

    fn add_end(&mut self, in_hand: usize, chance: f64, walk: &mut Walk) -> Result<(), Exhausted> {
        let (Scratch { supposed, engine, chances, .. }, Walk { region, safety, line, sum }) =
            (&mut *self.scratch, walk);
        chances.record(supposed, engine);
        let safe = supposed.safe.iter().filter(|&&at| supposed.square(at).kind == Kind::Safe);
        sum.mines_found += chance * (self.known.mines_left - supposed.mines_left) as f64;
        sum.safe_found += chance * (safe.clone().count() + line.len() - 1).min(12) as f64;
        let rise = |&at: &Spot| chances.doubt(supposed, at) - self.chances.doubt(self.known, at);
        sum.doubt += chance * region.iter().map(rise).sum::<f64>();
        if in_hand > 0 {
            let is_fresh = |&at: &Spot| {
                supposed.square(at).kind == Kind::Unknown && supposed.square(at).links == 0
            };
            sum.fresh_reach += chance
                * safe.flat_map(|&at| supposed.around(at)).filter(is_fresh).take(16).count() as f64;
            sum.in_hand[in_hand - 1] += chance;
            return Ok(());
        }
        let [first, second] = self.scratch.two_safest();
        sum.stuck[line.len() - 1] += chance;
        sum.next_risk[line.len() - 1] += chance * (1.0 - first);
        sum.runner_up_risk += chance * (1.0 - second);
        // The likelier the line, the more guesses after it are worth a look.
        let most = if chance >= 5.0 * UNLIKELY { 4 } else { 2 * usize::from(chance >= UNLIKELY) };
        sum.second.add(self.second_guess(line, chance * *safety, region, most)?, chance);
        Ok(())
    }
}

impl Scratch {
    /// How many safe cells can teach something, up to `PLENTY`, and the one with fewest numbers to show.
    pub fn safe_in_hand(&mut self) -> (usize, Option<Spot>) {
        let Self { supposed, engine, .. } = self;
        engine
            .frontier_odds()
            .filter(|cell| cell.1 == 0.0)
            .for_each(|(at, _)| supposed.settle(at, false));
        let is_live = |&at: &Spot| supposed.square(at).kind == Kind::Safe && !supposed.is_dead(at);
        let live = supposed.safe.iter().copied().filter(is_live).take(PLENTY);
        (
            live.clone().count(),
            live.min_by_key(|&at| (supposed.unknown_around(at).count_ones(), at)),
        )
    }
}
