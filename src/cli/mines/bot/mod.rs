//! `parlor mines bot`.

mod program;
mod tally;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use parlor_core::Budget;
use parlor_mines::{Arena, Bot, Rules, Strategy};
use program::{CommandLine, Program};
use signal_hook::consts::SIGINT;
use tally::{Played, Tally};

use super::board_args::LevelArgs;
use crate::cli::exit::bad_argument;
use crate::cli::parallel::{ParallelArgs, Progress};
use crate::cli::shared::SeedArg;
use crate::io::{name_of, write_json};

/// Our bots play a game faster than threads can hand one over, so a job is games of this many cells.
const CELLS_PER_JOB: usize = 30_000;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines bot --level expert --games 10000 --seed 1\n  parlor mines bot --program 'python3 my_bot.py' --against fast"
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
    /// Let this bot of ours play the same boards too, and compare the two
    #[arg(long, value_enum, value_name = "STRATEGY")]
    against: Option<BuiltInBot>,
    /// Play boards that need no guess
    #[arg(long, conflicts_with = "rules")]
    no_guess: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Leave out the seed's first N games, to split a run among machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u64,
    /// Print a line of JSON for each game, before the summary
    #[arg(long)]
    per_game: bool,
    /// Save each lost game in this folder, as a replay
    #[arg(long, value_name = "FOLDER")]
    save_lost: Option<PathBuf>,
    /// Print the summary as JSON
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
    /// The strongest: it decides close calls with a network that learned from play
    Deep,
    /// Nearly as strong, and about four times as fast
    #[default]
    Best,
    /// A little weaker, and several times as fast
    Fast,
}

impl BuiltInBot {
    fn bot(self) -> Bot {
        match self {
            Self::Deep => Bot::deep(),
            Self::Best => Bot::best(),
            Self::Fast => Bot::fast(),
        }
    }

    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

impl BotArgs {
    pub fn run(self) -> Result<()> {
        let (level, seed) = (self.level.resolve()?, self.seed.resolve());
        let rules = match self.rules {
            FirstClick::Classic => Rules::Classic,
            FirstClick::Modern => Rules::Modern,
        };
        let (mut arena, mut boards) = (
            Arena::new(level, rules, seed).map_err(bad_argument)?,
            format!("{level}, {rules} rules"),
        );
        if self.no_guess {
            (arena, boards) =
                (arena.no_guess().map_err(bad_argument)?, format!("{level}, no-guess"));
        }
        if let Some(folder) = &self.save_lost {
            fs::create_dir_all(folder).with_context(|| name_of(folder))?;
        }
        let per_job =
            if self.program.is_some() { 1 } else { CELLS_PER_JOB.div_ceil(level.size().area()) };
        let tally = self.play(arena, seed, per_job as u64)?;
        let report = tally.report(self.games, seed, self.against.map(BuiltInBot::name));
        match self.json {
            true => write_json(&mut io::stdout(), &report)?,
            false => report.print(&boards)?,
        }
        Ok(())
    }

    /// Plays the games in order, up to the last or to Ctrl-C.
    fn play(&self, arena: Arena, seed: u64, per_job: u64) -> Result<Tally> {
        let end = self
            .skip
            .checked_add(self.games)
            .ok_or_else(|| bad_argument("--skip and --games are too large"))?;
        let interrupted = catch_interrupt()?;
        let is_interrupted = || interrupted.load(Ordering::Relaxed);
        let start_bot = || {
            let (mut strategy, mut rival) = (self.strategy(), self.against.map(BuiltInBot::bot));
            move |job: u64, budget: &mut Budget| {
                let games = (self.skip + job * per_job..end).take(per_job as usize);
                let play = |game| {
                    anyhow::ensure!(!is_interrupted(), "interrupted");
                    let fresh = || budget.clone().with_time(self.parallel.time_limit());
                    let mut bout = arena.begin(game);
                    let won = bout.play_out(&mut *strategy, &mut fresh())?;
                    let rival_won =
                        rival.as_mut().map(|rival| arena.begin(game).play_out(rival, &mut fresh()));
                    let guesses = self.per_game.then(|| {
                        bout.guesses(&mut fresh()).with_context(|| format!("game {game}"))
                    });
                    if let (Some(folder), false) = (&self.save_lost, won)
                        && let Some(replay) = bout.replay("A bot")
                    {
                        let file = folder.join(format!("seed-{seed}-game-{game}.rawvf"));
                        fs::write(&file, replay.to_rawvf()).with_context(|| name_of(&file))?;
                    }
                    Ok(Played {
                        game,
                        won,
                        guesses: guesses.transpose()?,
                        against_won: rival_won.transpose()?,
                    })
                };
                games.map(play).collect::<Result<Vec<_>>>()
            }
        };
        let (mut tally, progress) = (Tally::default(), Progress::new(self.games, "games"));
        let played = self.parallel.run(0..self.games.div_ceil(per_job), start_bot, |results| {
            let mut lines = Vec::new();
            for played in results {
                tally.record(&played);
                progress.advance();
                if self.per_game {
                    write_json(&mut lines, &played)?;
                }
            }
            if lines.is_empty() { Ok(()) } else { Ok(progress.print(&lines)?) }
        });
        // Ctrl-C reaches an outside program too, so its exit is then not an error.
        if is_interrupted() { Ok(tally) } else { played.map(|()| tally) }
    }

    fn strategy(&self) -> Box<dyn Strategy> {
        match &self.program {
            Some(command) => Box::new(Program::new(command.clone(), self.parallel.time_limit())),
            None => Box::new(self.strategy.bot()),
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
