//! Streamline has no known peer, so the solver races the breadth-first reference.

use std::fs;
use std::time::Duration;

use anyhow::{Result, ensure};
use parlor_core::{Budget, Pos, Rng, Size};
use parlor_streamline::{GameState, Generator, Level, Trail, campaign, reference, solve};

use crate::measure::{mean_time, median, once, print_peer};

const RANDOM_LEVELS: u64 = 1000;
/// The reference is slow, so it gets only the first of them.
const RACED_LEVELS: usize = 100;
const SECOND: Duration = Duration::from_secs(1);

/// `folder` holds level files to time in place of the campaign.
pub fn race(folder: Option<&str>) -> Result<()> {
    designed_levels(folder)?;
    random_levels(40, RACED_LEVELS)?;
    random_levels(100, 0)?;
    generator(16, 20)?;
    generator(255, 5)
}

fn designed_levels(folder: Option<&str>) -> Result<()> {
    let levels: Vec<GameState> = match folder {
        None => campaign().iter().map(|level| level.state().clone()).collect(),
        Some(folder) => fs::read_dir(folder)?
            .map(|entry| Ok(Level::parse(&fs::read_to_string(entry?.path())?)?.into_state()))
            .collect::<Result<_>>()?,
    };
    let time = |level| mean_time(Duration::from_millis(5), || solve(level, &mut Budget::new()));
    let slowest = levels.iter().map(time).max().unwrap_or_default();
    println!("The slowest of {} designed levels: {slowest:.1?}", levels.len());
    Ok(())
}

fn random_level(side: usize, seed: u64) -> Result<GameState> {
    let mut rng = Rng::new(seed);
    let [player, goal] = [(); 2].map(|()| Pos::new(rng.below(side), rng.below(side)));
    let mut level = GameState::new(side, side, player, goal)?.with_trail(Trail::Solid);
    ensure!(level.add_random_obstacles(side * side * 12 / 100, &mut rng));
    Ok(level)
}

fn random_levels(side: usize, raced: usize) -> Result<()> {
    let (mut times, mut decided, mut peak) = (Vec::new(), 0, 0.0_f64);
    let (mut ours, mut theirs, mut both) = (Duration::ZERO, Duration::ZERO, 0);
    for seed in 0..RANDOM_LEVELS {
        let level = random_level(side, seed)?;
        // The deadline is by the clock, and leaves a busy machine time for a second of CPU.
        let budget = || Budget::new().with_time(2 * SECOND);
        let (answer, time, megabytes) = once(|| solve(&level, &mut budget()));
        decided += u32::from(answer.is_ok() && time <= SECOND);
        peak = peak.max(megabytes);
        times.push(time);
        if times.len() <= raced
            && let (Ok(expected), slow, _) = once(|| reference::solve(&level, &mut budget()))
        {
            ensure!(answer == Ok(expected), "the solvers disagree on seed {seed}");
            (ours, theirs, both) = (ours + time, theirs + slow, both + 1);
        }
    }
    println!("{RANDOM_LEVELS} random {side}x{side} levels, 12% obstacles, solid trail");
    let slowest = times.iter().copied().max().unwrap_or_default();
    println!(
        "  {decided} decided in a second, median {:.1?}, slowest {slowest:.1?}, peak {peak:.2} MB",
        median(times)
    );
    if raced == 0 {
        return Ok(());
    }
    println!("  the reference decides {both} of the first {raced}, which take us {ours:.1?}");
    print_peer("breadth first over whole boards", theirs, ours);
    Ok(())
}

fn generator(side: usize, moves: usize) -> Result<()> {
    let (generator, mut times) = (Generator::new(Size::new(side, side)?, moves), Vec::new());
    for seed in 0..100 {
        let (level, time, _) = once(|| generator.generate(&mut Rng::new(seed), &mut Budget::new()));
        level?;
        times.push(time);
    }
    let slowest = times.iter().copied().max().unwrap_or_default();
    println!(
        "100 levels, {side}x{side}, {moves} moves: median {:.1?}, slowest {slowest:.1?}",
        median(times)
    );
    Ok(())
}
