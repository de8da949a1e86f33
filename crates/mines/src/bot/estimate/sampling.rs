//! Estimates the chance of winning by [play-outs](crate::bot::play_out), on a board that the
//! network was not fitted to.

use parlor_core::{Budget, Exhausted, Pos, Rng};

use super::Estimate;
use crate::bot::play_out::Player;
use crate::{Position, SolveError};

/// The work for all the play-outs of one estimate: about a quarter of a second.
pub(super) const WORK: u64 = 5_000_000;
/// The spread of fewer play-outs than this says too little about their error.
const FEWEST_PLAY_OUTS: u64 = 40;
const MOST_PLAY_OUTS: u64 = 2000;
/// The play-outs stop once the standard error of their mean is this small.
const GOOD_ERROR: f64 = 0.01;
/// A mean with a larger standard error than this is not given.
const WORST_ERROR: f64 = 0.03;

/// The chance of winning if `first_cells` are opened now and the bot plays on, or `None` if the
/// play-outs take too long. Every call draws the same layouts for a position, so that the luck of
/// the draw cancels out when two moves are compared.
pub(super) fn mean_of_play_outs(
    position: &Position,
    first_cells: &[Pos],
    budget: &mut Budget,
) -> Result<Option<Estimate>, SolveError> {
    let mut player = Player::quick();
    let mut worths = Worths::default();
    let stopped = budget.capped(WORK, |budget| {
        while worths.count < MOST_PLAY_OUTS && worths.error() > GOOD_ERROR {
            let rng = &mut Rng::stream(0, worths.count);
            // If one play-out takes more than its share, there is no hope of making enough.
            let worth = budget.capped(2 * WORK / FEWEST_PLAY_OUTS, |budget| {
                let world = player.draw_world(position, rng, budget)?;
                player.worth_after(world, first_cells, budget)
            })?;
            worths.add(worth);
        }
        Ok(())
    });
    match stopped {
        Ok(()) | Err(SolveError::Exhausted(Exhausted::Work | Exhausted::Memory)) => {
            let estimate = Estimate { chance: worths.mean(), error: worths.error() };
            Ok((estimate.error <= WORST_ERROR).then_some(estimate))
        }
        Err(error) => Err(error),
    }
}

/// The worths of the play-outs so far.
#[derive(Default)]
struct Worths {
    count: u64,
    sum: f64,
    sum_of_squares: f64,
}

impl Worths {
    fn add(&mut self, worth: f64) {
        self.count += 1;
        self.sum += worth;
        self.sum_of_squares += worth * worth;
    }

    fn mean(&self) -> f64 {
        self.sum / self.count as f64
    }

    /// The standard error of the mean, which is infinite while there are too few play-outs.
    fn error(&self) -> f64 {
        if self.count < FEWEST_PLAY_OUTS {
            return f64::INFINITY;
        }
        let count = self.count as f64;
        let variance = self.sum_of_squares / count - self.mean() * self.mean();
        // Even if all the worths are alike, a rare one may be missing. This allows for one such
        // play-out that is half a win away from the rest.
        ((variance.max(0.0) + 0.25 / count) / count).sqrt()
    }
}
