//! `parlor mines bot`.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use parlor_core::Budget;
use parlor_mines::{Arena, Bot, Rules, Score, Strategy};
use parlor_play::wording::counted;
use serde::Serialize;
use signal_hook::consts::SIGINT;

use super::board_args::LevelArgs;
use super::program::{CommandLine, Program};
use crate::cli::exit::bad_argument;
use crate::cli::parallel::{ParallelArgs, Progress};
use crate::cli::shared::SeedArg;
use crate::io::write_json;

/// Our bots play a game faster than threads can hand one over, so a job is games of this many cells.
const CELLS_PER_JOB: usize = 30_000;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines bot --level expert --games 10000 --seed 1\n  parlor mines bot --program 'python3 my_bot.py'"
)]
pub struct BotArgs {
    #[command(flatten)]
    level: LevelArgs,
    /// What the first click is promised
    #[arg(long, value_enum, default_value_t)]
    rules: FirstClick,
    /// Which of our bots plays
    #[arg(long, value_enum, default_value_t)]
    strategy: BuiltInBot,
    /// Let this program play instead: it is sent a position a line, and answers with cells
    #[arg(long, value_name = "COMMAND", conflicts_with = "strategy")]
    program: Option<CommandLine>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Leave out the seed's first N games, to split a run among machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    parallel: ParallelArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum FirstClick {
    /// It is safe
    #[default]
    Classic,
    /// It is a zero
    Modern,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum BuiltInBot {
    /// The strongest
    #[default]
    Best,
    /// A little weaker, and several times as fast
    Fast,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    win_rate: f64,
    ci95: [f64; 2],
    seed: u64,
    interrupted: bool,
}

impl BotArgs {
    pub fn run(self) -> Result<()> {
        let (level, seed) = (self.level.resolve()?, self.seed.resolve());
        let rules = match self.rules {
            FirstClick::Classic => Rules::Classic,
            FirstClick::Modern => Rules::Modern,
        };
        let arena = Arena::new(level, rules, seed).map_err(bad_argument)?;
        let per_job =
            if self.program.is_some() { 1 } else { CELLS_PER_JOB.div_ceil(level.size().area()) };
        let score = self.play(arena, per_job as u64)?;
        let interrupted = score.games() < self.games;
        let (games, wins, win_rate, ci95) =
            (score.games(), score.wins(), score.win_rate(), score.interval());
        if self.json {
            return Ok(write_json(
                &mut io::stdout(),
                &Report { games, wins, win_rate, ci95, seed, interrupted },
            )?);
        }
        let [rate, low, high] = [win_rate, ci95[0], ci95[1]].map(|share| 100.0 * share);
        let stopped = if interrupted { "Interrupted. " } else { "" };
        Ok(writeln!(
            io::stdout(),
            "{stopped}Won {wins} of {} ({level}, {rules} rules, seed {seed}).\n\
             Win rate: {rate:.2}%, with a 95% interval of {low:.2}% to {high:.2}%.",
            counted(games as usize, "game")
        )?)
    }

    /// Plays the games in order, up to the last or to Ctrl-C.
    fn play(&self, arena: Arena, per_job: u64) -> Result<Score> {
        let end = self
            .skip
            .checked_add(self.games)
            .ok_or_else(|| bad_argument("--skip and --games are too large"))?;
        let interrupted = catch_interrupt()?;
        let is_interrupted = || interrupted.load(Ordering::Relaxed);
        let start_bot = || {
            let mut strategy = self.strategy();
            move |job: u64, budget: &mut Budget| {
                let games = (self.skip + job * per_job..end).take(per_job as usize);
                let play = |game| {
                    anyhow::ensure!(!is_interrupted(), "interrupted");
                    let mut budget = budget.clone().with_time(self.parallel.time_limit());
                    let won = arena.play(game, &mut *strategy, &mut budget);
                    won.with_context(|| format!("game {game}"))
                };
                games.map(play).collect::<Result<Vec<bool>>>()
            }
        };
        let (mut score, progress) = (Score::default(), Progress::new(self.games, "games"));
        let played = self.parallel.run(0..self.games.div_ceil(per_job), start_bot, |results| {
            for won in results {
                score.record(won);
                progress.advance();
            }
            Ok(())
        });
        // Ctrl-C reaches an outside program too, so its exit is then not an error.
        if is_interrupted() { Ok(score) } else { played.map(|()| score) }
    }

    fn strategy(&self) -> Box<dyn Strategy> {
        match (&self.program, self.strategy) {
            (Some(command), _) => {
                Box::new(Program::new(command.clone(), self.parallel.time_limit()))
            }
            (None, BuiltInBot::Best) => Box::new(Bot::best()),
            (None, BuiltInBot::Fast) => Box::new(Bot::fast()),
        }
    }
}

/// A flag that the first Ctrl-C sets. The second ends the program.
fn catch_interrupt() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_default(SIGINT, flag.clone())?;
    signal_hook::flag::register(SIGINT, flag.clone())?;
    Ok(flag)
}
