//! The fewest clicks, against greedy ZiNi as `ms_toollib` counts it.

use std::time::Duration;

use anyhow::{Result, ensure};
use parlor_core::{Budget, Pos, Rng};
use parlor_mines::{FewestClicks, Layout, Level, Rules};

use crate::measure::{median, once};

pub fn race() -> Result<()> {
    for (level, boards, seconds) in
        [(Level::BEGINNER, 1000, 1), (Level::INTERMEDIATE, 300, 10), (Level::EXPERT, 100, 60)]
    {
        let (mut totals, mut proved) = ([0; 3], [0; 2]);
        let (mut fixed_times, mut proof_times) = (Vec::new(), Vec::new());
        for seed in 0..boards {
            let layout = Layout::random(level, Rules::Classic, Pos::default(), &mut Rng::new(seed));
            let zini = ms_toollib::cal_zini(&numbers(&layout));
            ensure!(
                zini == layout.zini(),
                "{level}, seed {seed}: greedy ZiNi differs from the peer's"
            );
            let (fewest, fixed, _) = once(|| FewestClicks::find(&layout, &mut Budget::new()));
            let mut fewest = fewest?;
            totals[1] += fewest.clicks().len();
            proved[0] += usize::from(fewest.is_proved());
            let budget = &mut Budget::new().with_time(Duration::from_secs(seconds));
            let (proof, further, _) = once(|| fewest.prove(budget));
            (totals[0], totals[2]) = (totals[0] + zini, totals[2] + fewest.clicks().len());
            proved[1] += usize::from(proof.is_ok());
            fixed_times.push(fixed);
            proof_times.push(fixed + further);
        }
        let [zini, fixed, best] = totals.map(|total| total as f64 / boards as f64);
        println!("Fewest clicks, {boards} boards of {level}: greedy ZiNi is {zini:.2}");
        for (name, mean, proved, times) in [
            ("fixed work", fixed, proved[0], fixed_times),
            ("--prove", best, proved[1], proof_times),
        ] {
            let longest = times.iter().copied().max().unwrap_or_default();
            println!(
                "  {name:<12}{mean:>7.2} clicks, {proved} proved, median {:.1?}, longest {longest:.1?}",
                median(times)
            );
        }
    }
    Ok(())
}

/// The peer's form of a board: -1 for a mine.
fn numbers(layout: &Layout) -> Vec<Vec<i32>> {
    let size = layout.size();
    let number = |pos| match layout.is_mine(pos) {
        true => -1,
        false => size.neighbours(pos).filter(|&near| layout.is_mine(near)).count() as i32,
    };
    (0..size.height())
        .map(|row| (0..size.width()).map(|col| number(Pos::new(row, col))).collect())
        .collect()
}
