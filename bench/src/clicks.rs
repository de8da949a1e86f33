//! The fewest clicks, against greedy ZiNi as `ms_toollib` counts it, and against other releases.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::{Board, FewestClicks, Layout, Level, Rules};
use serde::Deserialize;

use crate::measure::{children_time, median, once};

const EXPERT_BOARDS: u64 = 200;
/// How long a board may take in all, if the fixed work does not prove it.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// `programs` are the paths of `parlor` binaries. Each is compared with the first.
pub fn race(programs: &[String]) -> Result<()> {
    for (level, boards) in
        [(Level::BEGINNER, 1000), (Level::INTERMEDIATE, 1000), (Level::EXPERT, EXPERT_BOARDS)]
    {
        check_greedy(level, boards)?;
        race_library(level, boards)?;
    }
    for (side, mines, boards) in [(35, 335, 50), (100, 2000, 3), (255, 13_400, 3)] {
        race_library(Level::new(Size::new(side, side)?, mines)?, boards)?;
    }
    if programs.is_empty() { Ok(()) } else { race_programs(programs) }
}

fn layouts(level: Level, boards: u64) -> impl Iterator<Item = Layout> {
    (0..boards)
        .map(move |seed| Layout::random(level, Rules::Classic, Pos::default(), &mut Rng::new(seed)))
}

fn check_greedy(level: Level, boards: u64) -> Result<()> {
    for (seed, layout) in layouts(level, boards).enumerate() {
        ensure!(
            ms_toollib::cal_zini(&numbers(&layout)) == layout.zini(),
            "{level}, seed {seed}: greedy ZiNi differs from the peer's"
        );
    }
    Ok(())
}

/// What one way of searching found, over all the boards of a level.
#[derive(Default)]
struct Tally {
    clicks: usize,
    proved: usize,
    times: Vec<Duration>,
    megabytes: f64,
}

impl Tally {
    fn add(&mut self, fewest: &FewestClicks, time: Duration, megabytes: f64) {
        self.clicks += fewest.clicks().len();
        self.proved += usize::from(fewest.is_proved());
        self.times.push(time);
        self.megabytes = self.megabytes.max(megabytes);
    }

    fn print(self, name: &str) {
        let Self { clicks, proved, times, megabytes } = self;
        let clicks = clicks as f64 / times.len() as f64;
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let longest = times.iter().copied().max().unwrap_or_default();
        println!(
            "  {name:<12}{clicks:>9.2} clicks, {proved} proved, mean {mean:.1?}, median {:.1?}, \
             longest {longest:.1?}, at most {megabytes:.1} MB",
            median(times)
        );
    }
}

fn race_library(level: Level, boards: u64) -> Result<()> {
    let (mut fixed, mut further, mut zini) = (Tally::default(), Tally::default(), 0);
    for layout in layouts(level, boards) {
        zini += layout.zini();
        let mut budget = Budget::new().with_time(TIME_LIMIT);
        let (fewest, time, megabytes) = once(|| FewestClicks::find(&layout, &mut Budget::new()));
        let mut fewest = fewest?;
        fixed.add(&fewest, time, megabytes);
        // A proof that fails shows in the count of proved boards.
        let (_, more_time, more_megabytes) = once(|| fewest.prove(&mut budget));
        further.add(&fewest, time + more_time, megabytes.max(more_megabytes));
    }
    let zini = zini as f64 / boards as f64;
    println!("Fewest clicks, {boards} boards of {level}: greedy ZiNi is {zini:.2}");
    let is_all_proved = fixed.proved as u64 == boards;
    fixed.print("fixed work");
    if !is_all_proved {
        further.print(&format!("--prove, {TIME_LIMIT:?}"));
    }
    Ok(())
}

/// The CPU time of one program, over all the boards.
#[derive(Clone, Copy, Default)]
struct Times {
    whole: Duration,
    /// The time of as many runs on a board of one cell, which is that of starting the program.
    start: Duration,
}

impl Times {
    fn search(self) -> Duration {
        self.whole.saturating_sub(self.start)
    }
}

/// The programs take turns on each board, so that a busy spell of the machine slows all alike.
fn race_programs(programs: &[String]) -> Result<()> {
    let one_cell = Layout::from_fn(Size::of::<1, 1>(), |_| false);
    let mut totals = vec![Times::default(); programs.len()];
    for (seed, layout) in layouts(Level::EXPERT, EXPERT_BOARDS).enumerate() {
        for (program, total) in programs.iter().zip(&mut totals) {
            let context = || format!("{program}, seed {seed}");
            total.whole += time_proof(program, &layout).with_context(context)?;
            total.start += time_proof(program, &one_cell).with_context(context)?;
        }
    }
    println!("`mines clicks --prove --json`, {EXPERT_BOARDS} expert boards: the minima agree");
    let first = totals[0];
    for (program, total) in programs.iter().zip(totals) {
        println!("  {program}");
        for (name, time, first) in [
            ("whole process", total.whole, first.whole),
            ("less its start", total.search(), first.search()),
        ] {
            let (mean, ratio) = (time / EXPERT_BOARDS as u32, time.div_duration_f64(first));
            println!("    {name:<16}mean {mean:>8.1?}   {ratio:.1} times the first");
        }
    }
    Ok(())
}

/// The CPU time that `program` takes to prove the same minimum as the library.
fn time_proof(program: &str, layout: &Layout) -> Result<Duration> {
    let minimum = FewestClicks::find(layout, &mut Budget::new())?.clicks().len();
    let before = children_time()?;
    let answer = ask(program, layout)?;
    let time = children_time()? - before;
    ensure!(
        answer.proved && answer.moves.len() == minimum,
        "the program did not prove the minimum of {minimum}"
    );
    Ok(time)
}

#[derive(Deserialize)]
struct Answer {
    proved: bool,
    moves: Vec<serde_json::Value>,
}

fn ask(program: &str, layout: &Layout) -> Result<Answer> {
    let mut child = Command::new(program)
        .args(["mines", "clicks", "-", "--prove", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().context("the program has no standard input")?;
    input.write_all(Board::from(layout).to_string().as_bytes())?;
    drop(input);
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "the program ended with {}", output.status);
    Ok(serde_json::from_slice(&output.stdout)?)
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
