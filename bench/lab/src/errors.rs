//! How far the win estimate is from the truth in single positions, which calibration cannot show.
//!
//! The truth is known only through noisy play-outs. So the play-outs are split in two halves, and
//! the estimate's difference from one half is multiplied by its difference from the other. The noise
//! of the halves is independent and cancels out, and the mean product is the mean squared error.

use anyhow::{Context, Result};
use parlor_core::{Budget, Pos, Rng};
use parlor_mines::lab::{Player, World};
use parlor_mines::{Bot, Estimator, Solver};

use crate::Board;

/// The errors of one kind of figure.
#[derive(Default)]
struct Errors {
    count: usize,
    sum: f64,
    sum_of_squares: f64,
}

/// The estimate of a move, and the mean worth of each half of its play-outs.
struct Measured {
    estimate: f64,
    halves: [f64; 2],
}

struct Bench {
    estimator: Estimator,
    judge: Player,
}

/// In each position that has no safe cell and is not solved, measures the chance of winning after
/// the bot's guess, and the cost of some other guess.
pub fn run(board: Board, seed: u64, games: u64, layouts: usize) -> Result<()> {
    let budget = &mut Budget::new();
    let mut player = Player::new(Bot::deep());
    let mut bench = Bench { estimator: Estimator::new(), judge: Player::new(Bot::best()) };
    let mut chances = Errors::default();
    let mut costs = Errors::default();
    for game in 0..games {
        let rng = &mut Rng::stream(seed, game);
        let mut world = board.begin(rng);
        while let Some(guess) = player.next_guess(&mut world, usize::MAX, budget)?
            && guess.win_chance().is_none()
        {
            let worlds =
                (0..layouts).map(|_| bench.judge.draw_world(world.position(), rng, budget));
            let worlds = worlds.collect::<Result<Vec<_>, _>>()?;
            let best = bench.measure(&worlds, guess.cell())?;
            let other = bench.measure(&worlds, plausible_guess(&world, rng)?)?;
            chances.add(&best);
            costs.add(&Measured {
                estimate: (best.estimate - other.estimate).max(0.0),
                halves: [0, 1].map(|half| best.halves[half] - other.halves[half]),
            });
            if !world.open(guess.cell()) {
                break;
            }
        }
    }
    chances.print("The chance of winning");
    costs.print("The cost of a guess");
    Ok(())
}

/// A random cell with a risk of at most one half, or the safest cell if there is none.
fn plausible_guess(world: &World, rng: &mut Rng) -> Result<Pos> {
    let mut solver = Solver::new();
    let analysis = solver.analyze(world.position(), &mut Budget::new())?;
    let risks = analysis.probabilities();
    let size = risks.size();
    let mut cells: Vec<Pos> =
        size.places().filter(|&cell| risks[cell].is_some_and(|risk| risk <= 0.5)).collect();
    // Most cells touch no number, but people mostly guess next to one.
    let touches_number = |&cell: &Pos| size.neighbours(cell).any(|near| risks[near].is_none());
    if rng.below(3) > 0 && cells.iter().any(touches_number) {
        cells.retain(touches_number);
    }
    rng.choose(&cells).copied().or(analysis.safest()).context("no cell is left to guess")
}

impl Bench {
    fn measure(&mut self, worlds: &[World], cell: Pos) -> Result<Measured> {
        let budget = &mut Budget::new();
        let estimate = self.estimator.estimate_after(worlds[0].position(), cell, budget)?;
        let mut halves = [0.0; 2];
        for (number, world) in worlds.iter().enumerate() {
            let worth = self.judge.worth_after(world.clone(), &[cell], budget)?;
            halves[number % 2] += 2.0 * worth / worlds.len() as f64;
        }
        Ok(Measured { estimate: estimate.context("the board has no estimate")?.chance(), halves })
    }
}

impl Errors {
    fn add(&mut self, measured: &Measured) {
        let [first, second] = measured.halves.map(|half| measured.estimate - half);
        self.count += 1;
        self.sum += (first + second) / 2.0;
        self.sum_of_squares += first * second;
    }

    fn print(&self, name: &str) {
        let bias = 100.0 * self.sum / self.count as f64;
        let error = 100.0 * (self.sum_of_squares / self.count as f64).max(0.0).sqrt();
        println!(
            "{name}, in {} positions: {bias:+.2} points too high, with a root mean square error of {error:.2}",
            self.count
        );
    }
}
