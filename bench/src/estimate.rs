//! Whether the estimated chance of winning comes true, in games that the bot really plays.
//!
//! The estimate has no peer. It is compared with a table of how often games were won from positions
//! with about as many covered cells and as much risk.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_core::{Budget, Pos, Rng};
use parlor_mines::{
    Arena, Bot, Estimator, Level, Position, Rules, Solver, Strategy, StrategyError, Turn,
};

use crate::measure::once;

const GAMES: u64 = 50_000;
/// No game of this seed was used to fit the estimate.
const SEED: u64 = 7002;
/// Every guess is sampled, and one in this many of the turns on which a cell is safe.
const SAFE_TURNS_APART: usize = 16;

/// One position of a game.
struct Sample {
    game: u64,
    estimate: f64,
    is_guess: bool,
    /// The position's place in the simple table: its twentieth of the covered cells, and its lowest
    /// risk in steps of 4%.
    table_cell: (usize, usize),
    time: Duration,
    is_won: bool,
}

/// Plays as `deep` does, and keeps some of the positions that it meets.
struct Sampler {
    bot: Bot,
    solver: Solver,
    rng: Rng,
    /// Each position with its lowest risk.
    positions: Vec<(Position, f64)>,
}

impl Strategy for Sampler {
    fn choose(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        let analysis = self.solver.analyze(turn.position(), budget)?;
        let risk = analysis.safest().and_then(|cell| analysis.probabilities()[cell]).unwrap_or(0.0);
        if risk > 0.0 || self.rng.below(SAFE_TURNS_APART) == 0 {
            self.positions.push((turn.position().clone(), risk));
        }
        self.bot.choose(turn, budget)
    }
}

/// `games` replaces the usual number of games for each level.
pub fn race(games: Option<&str>) -> Result<()> {
    let games = games.map_or(Ok(GAMES), str::parse).context("the number of games")?;
    for level in [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT] {
        let mut samples = play(level, games)?;
        samples.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        println!("Win estimate, {} positions from {games} games of {level}", samples.len());
        print_tenths("all positions", &samples.iter().collect::<Vec<_>>());
        print_tenths("guesses alone", &samples.iter().filter(|it| it.is_guess).collect::<Vec<_>>());
        let brier = brier_score(&samples, |sample| sample.estimate);
        println!("  Brier score {brier:.4}; the simple table's {:.4}", table_brier_score(&samples));
        print_times(&samples);
    }
    Ok(())
}

fn play(level: Level, games: u64) -> Result<Vec<Sample>> {
    let arena = Arena::new(level, Rules::Classic, SEED)?;
    let mut sampler =
        Sampler { bot: Bot::deep(), solver: Solver::new(), rng: Rng::new(SEED), positions: vec![] };
    let mut estimator = Estimator::new();
    let mut samples = Vec::new();
    for game in 0..games {
        let is_won = arena.play(game, &mut sampler, &mut Budget::new())?;
        for (position, risk) in sampler.positions.drain(..) {
            let (estimate, time, _) = once(|| estimator.estimate(&position, &mut Budget::new()));
            let covered = position.cells().values().filter(|cell| cell.is_covered()).count();
            samples.push(Sample {
                game,
                estimate: estimate?.context("an ordinary position has no estimate")?.chance(),
                is_guess: risk > 0.0,
                table_cell: (20 * covered / level.size().area(), (25.0 * risk).ceil() as usize),
                time,
                is_won,
            });
        }
    }
    Ok(samples)
}

/// Prints, for each tenth of the `sorted` samples, the mean estimate and the share that was won.
fn print_tenths(name: &str, sorted: &[&Sample]) {
    let mut said = String::new();
    let mut won = String::new();
    let mut worst_gap = 0.0_f64;
    for tenth in sorted.chunks(sorted.len().div_ceil(10).max(1)) {
        let in_percent = |sum: f64| 100.0 * sum / tenth.len() as f64;
        let mean_estimate = in_percent(tenth.iter().map(|sample| sample.estimate).sum());
        let share_won = in_percent(tenth.iter().map(|sample| f64::from(sample.is_won)).sum());
        said += &format!("{mean_estimate:6.1}");
        won += &format!("{share_won:6.1}");
        worst_gap = worst_gap.max((mean_estimate - share_won).abs());
    }
    println!("  {name}, by tenths: at most {worst_gap:.2} points apart");
    println!("    estimated {said}\n    won       {won}");
}

/// The mean squared difference between a forecast and the result. Lower is better.
fn brier_score(samples: &[Sample], forecast: impl Fn(&Sample) -> f64) -> f64 {
    let squares =
        samples.iter().map(|sample| (forecast(sample) - f64::from(sample.is_won)).powi(2));
    squares.sum::<f64>() / samples.len() as f64
}

/// The even games are forecast by a table made from the odd games, and the other way round.
fn table_brier_score(samples: &[Sample]) -> f64 {
    let mut tables: HashMap<(u64, (usize, usize)), (f64, f64)> = HashMap::new();
    for sample in samples {
        let (wins, count) = tables.entry((sample.game % 2, sample.table_cell)).or_default();
        *wins += f64::from(sample.is_won);
        *count += 1.0;
    }
    brier_score(samples, |sample| {
        let other_half = (1 - sample.game % 2, sample.table_cell);
        let (wins, count) = tables.get(&other_half).copied().unwrap_or_default();
        // Half a win and half a loss are added, so that an empty cell of the table says 50%.
        (wins + 0.5) / (count + 1.0)
    })
}

fn print_times(samples: &[Sample]) {
    let mut times: Vec<Duration> = samples.iter().map(|sample| sample.time).collect();
    times.sort();
    let [median, nearly_all, longest] =
        [0.5, 0.999, 1.0].map(|share| times[(share * (times.len() - 1) as f64) as usize]);
    println!("  median {median:.2?}, 99.9th percentile {nearly_all:.1?}, longest {longest:.1?}");
}
