//! Works out what follows a guess that turns out to be safe.
//!
//! A *line* is one way that play can go: the guess with the number that it shows, then a safe cell
//! that this reveals with its number, and so on. The live safe cells that a line has revealed but
//! not uncovered are *in hand*. A line ends when play is *stuck*, with no cell in hand. It also
//! ends when plenty of cells are in hand, or when the line is too long or too unlikely to follow.

use parlor_core::Exhausted;

use super::probe::{Probe, ROUNDING, Scratch};
use super::second_guess::SecondGuess;
use crate::solver::{Kind, Spot};

/// The most cells in a line, the guess included.
pub const LONGEST_LINE: usize = 3;
/// With this many safe cells in hand, play is assumed to go on without another guess.
pub const PLENTY: usize = 4;
/// A line that is less likely than this is not followed any further.
const UNLIKELY: f64 = 0.02;

/// Figures that are summed over all the lines of a guess, each line weighted by its chance. Every
/// chance assumes that the guess is safe.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// Entry `n` is the chance that the guess itself reveals more than `n` live safe cells.
    pub reveals_safe: [f64; PLENTY],
    /// Entry `n` is the chance that play is stuck after `n + 1` cells.
    pub stuck: [f64; LONGEST_LINE],
    /// Entry `n` is the chance that play is stuck after `n + 1` cells, and that the safest cell is
    /// then a mine.
    pub next_risk: [f64; LONGEST_LINE],
    /// The chance that play gets stuck, and that the second safest cell is then a mine.
    pub runner_up_risk: f64,
    /// The figures of the best next guess in the same region, over the lines that get stuck.
    pub second_guess: SecondGuess,
    /// Entry `n` is the chance that the line ends with `n + 1` safe cells in hand. The last entry
    /// also counts the lines that end with more.
    pub ends_with_safe: [f64; PLENTY],
    /// The chance that none of the guess's unknown neighbours is a mine.
    pub no_new_mine: f64,
    /// The chance that the guess shows the same number in two layouts drawn at random.
    pub predictability: f64,
    /// The mean number of mines that a line finds.
    pub mines_found: f64,
    /// The mean number of safe cells that a line finds, counting at most 12 for a line.
    pub safe_found: f64,
    /// The mean number of outside neighbours of the safe cells that a line leaves covered, counting
    /// at most 16 for a line. A line that is stuck counts none.
    pub outside_reached: f64,
    /// The mean rise in the doubt about the region: the sum of `risk * safety` over its frontier.
    pub doubt: f64,
}

/// The live safe cells of a supposed position.
pub(super) struct SafeInHand {
    /// How many there are, counting no further than [`PLENTY`].
    pub count: usize,
    /// The counted cell with the fewest unknown neighbours, which has the fewest numbers to try.
    pub simplest: Option<Spot>,
}

/// The state of the search through the lines of one guess.
struct LineSearch<'a> {
    /// The cells of the [region](super::regions::regions) that holds the guess.
    region: &'a [Spot],
    guess_safety: f64,
    /// The line that is being followed: each cell with the number that it shows.
    line: Vec<(Spot, u8)>,
    totals: Prospects,
}

impl Probe<'_> {
    /// The prospects of `guess`, which lies in `region`.
    pub fn prospects(&mut self, guess: Spot, region: &[Spot]) -> Result<Prospects, Exhausted> {
        let mut search = LineSearch {
            region,
            guess_safety: 1.0 - self.chances.mine(guess),
            line: Vec::new(),
            totals: Prospects::default(),
        };
        self.scratch.supposed.copy_from(self.known);
        self.extend_line(guess, 1.0, &mut search)?;
        Ok(search.totals)
    }

    /// Extends the current line by each number that `at` may show, and follows each longer line.
    /// The current line has `line_chance`, and the scratch must hold its position.
    fn extend_line(
        &mut self,
        at: Spot,
        line_chance: f64,
        search: &mut LineSearch,
    ) -> Result<(), Exhausted> {
        // The part of the line's chance that belongs to numbers that have not been tried yet.
        let mut untried = line_chance;
        for (new_mines, number) in self.scratch.supposed.numbers_at(at).enumerate() {
            if untried < ROUNDING {
                break;
            }
            search.line.push((at, number));
            let chance = self.suppose_numbers(&search.line)? / search.guess_safety;
            untried -= chance;
            if chance > 0.0 {
                let in_hand = self.scratch.safe_in_hand();
                if search.line.len() == 1 {
                    search.totals.add_number_of_guess(chance, new_mines, in_hand.count);
                }
                let goes_on = in_hand.count < PLENTY
                    && search.line.len() < LONGEST_LINE
                    && chance >= UNLIKELY;
                match in_hand.simplest {
                    Some(next) if goes_on => self.extend_line(next, chance, search)?,
                    _ => self.end_line(in_hand.count, chance, search)?,
                }
            }
            search.line.pop();
        }
        Ok(())
    }

    /// Adds the figures of the current line, which ends here with `in_hand` safe cells.
    fn end_line(
        &mut self,
        in_hand: usize,
        chance: f64,
        search: &mut LineSearch,
    ) -> Result<(), Exhausted> {
        self.scratch.record_chances();
        let Scratch { supposed, chances: chances_after, .. } = &*self.scratch;
        let LineSearch { region, guess_safety, line, totals } = search;

        let covered_safe =
            || supposed.safe.iter().filter(|&&at| supposed.square(at).kind == Kind::Safe);
        // Every cell of the line but the guess was found to be safe too.
        let safe_found = covered_safe().count() + line.len() - 1;
        let rise_in_doubt =
            |&at: &Spot| chances_after.doubt(supposed, at) - self.chances.doubt(self.known, at);
        totals.mines_found += chance * (self.known.mines_left - supposed.mines_left) as f64;
        totals.safe_found += chance * safe_found.min(12) as f64;
        totals.doubt += chance * region.iter().map(rise_in_doubt).sum::<f64>();

        if in_hand > 0 {
            let is_outside = |&at: &Spot| {
                supposed.square(at).kind == Kind::Unknown && supposed.square(at).links == 0
            };
            let neighbours = covered_safe().flat_map(|&at| supposed.around(at));
            totals.outside_reached +=
                chance * neighbours.filter(is_outside).take(16).count() as f64;
            totals.ends_with_safe[in_hand - 1] += chance;
            return Ok(());
        }

        let [first, second] = self.scratch.two_safest();
        totals.stuck[line.len() - 1] += chance;
        totals.next_risk[line.len() - 1] += chance * (1.0 - first);
        totals.runner_up_risk += chance * (1.0 - second);
        let second_guess =
            self.second_guess(line, chance * *guess_safety, region, second_guesses_to_try(chance))?;
        totals.second_guess.add(second_guess, chance);
        Ok(())
    }
}

/// A likelier line has more weight in the totals, so more of its second guesses are examined.
fn second_guesses_to_try(line_chance: f64) -> usize {
    if line_chance >= 5.0 * UNLIKELY {
        4
    } else if line_chance >= UNLIKELY {
        2
    } else {
        0
    }
}

impl Prospects {
    /// Counts one number that the guess itself shows with this `chance`. The number means that
    /// `new_mines` of the unknown neighbours are mines, and reveals `safe_cells` live safe cells.
    fn add_number_of_guess(&mut self, chance: f64, new_mines: usize, safe_cells: usize) {
        for total in &mut self.reveals_safe[..safe_cells] {
            *total += chance;
        }
        if new_mines == 0 {
            self.no_new_mine += chance;
        }
        self.predictability += chance * chance;
    }
}

impl Scratch {
    /// Settles the frontier cells that have no risk in the supposed position, and counts the safe
    /// cells in hand.
    pub(super) fn safe_in_hand(&mut self) -> SafeInHand {
        let Self { supposed, engine, .. } = self;
        for (at, risk) in engine.frontier_odds() {
            if risk == 0.0 {
                supposed.settle(at, false);
            }
        }
        let is_in_hand =
            |&at: &Spot| supposed.square(at).kind == Kind::Safe && !supposed.is_dead(at);
        let in_hand = supposed.safe.iter().copied().filter(is_in_hand).take(PLENTY);
        SafeInHand {
            count: in_hand.clone().count(),
            simplest: in_hand.min_by_key(|&at| (supposed.unknown_around(at).count_ones(), at)),
        }
    }
}
