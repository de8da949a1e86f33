//! `parlor mines bot`.

mod program;
mod tally;

use std::ops::Range;
use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};
use clap::Args;
use parlor_core::{Budget, Cancel};
use parlor_mines::{Bot, Strategy};
use parlor_tournament::{Boards, OwnBot};
use program::ProgramStrategy;
use tally::{Played, Tally};

use super::games_args::{BuiltInBot, GamesArgs};
use crate::cli::interruption::Interruption;
use crate::cli::parallel::{ParallelArgs, Progress};
use crate::cli::program::{Attendance, CommandLine, Leftovers, Program, TimeLimits};
use crate::io::{name_of, write_json};

/// Our bots play a game faster than threads can hand one over, so a job is games of this many cells.
const CELLS_PER_JOB: usize = 30_000;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines bot --level expert --games 10000 --seed 1\n  parlor mines bot --program 'python3 my_bot.py' --against fast"
)]
pub struct BotArgs {
    #[command(flatten)]
    games: GamesArgs,
    /// Which of our bots plays
    #[arg(long, value_enum, default_value_t)]
    strategy: BuiltInBot,
    /// Let this program play instead: it is sent a position a line, and answers with cells
    #[arg(long, value_name = "COMMAND", conflicts_with = "strategy")]
    program: Option<CommandLine>,
    /// Let this bot of ours play the same boards too, and compare the two
    #[arg(long, value_enum, value_name = "STRATEGY")]
    against: Option<BuiltInBot>,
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
    parallel: ParallelArgs,
}

/// The bots that one thread plays with.
struct Bots {
    strategy: Box<dyn Strategy>,
    rival: Option<Bot>,
}

impl BotArgs {
    pub fn run(self) -> Result<()> {
        let (boards, games) = self.games.resolve()?;
        if let Some(folder) = &self.save_lost {
            fs::create_dir_all(folder).with_context(|| name_of(folder))?;
        }
        let interruption = Interruption::catch()?;
        let mut tally = Tally::default();
        let played = self.play_all(boards, games.clone(), &interruption.cancel(), &mut tally);
        interruption.end_if_told_to();
        // Ctrl-C ends the games with an error, which is not one to report.
        if !interruption.has_happened() {
            played?;
        }

        let rival = self.against.map(|bot| OwnBot::from(bot).name());
        let report = tally.report(games.end - games.start, boards.seed(), rival);
        match self.json {
            true => write_json(&mut io::stdout(), &report)?,
            false => report.print(&boards.to_string())?,
        }
        Ok(())
    }

    /// Plays the games in order. Setting `cancel` ends them with an error.
    fn play_all(
        &self,
        boards: Boards,
        games: Range<u64>,
        cancel: &Cancel,
        tally: &mut Tally,
    ) -> Result<()> {
        let _leftovers = Leftovers::watch();
        let game_count = games.end - games.start;
        let per_job = match self.program {
            Some(_) => 1,
            None => CELLS_PER_JOB.div_ceil(boards.level().size().area()),
        };
        let new_worker = || {
            let mut bots = self.new_bots(boards, cancel);
            move |job: u64, budget: &mut Budget| {
                let budget = budget.clone().with_cancel(cancel.clone());
                let numbers = (games.start + job * per_job as u64..games.end).take(per_job);
                let play = |number| self.play(boards, number, &mut bots, &budget);
                numbers.map(play).collect::<Result<Vec<_>>>()
            }
        };
        let progress = Progress::new(game_count, "games");
        self.parallel.run(0..game_count.div_ceil(per_job as u64), new_worker, |results| {
            let mut lines = Vec::new();
            for played in results {
                tally.record(&played);
                progress.advance();
                if self.per_game {
                    write_json(&mut lines, &played)?;
                }
            }
            if lines.is_empty() { Ok(()) } else { Ok(progress.print(&lines)?) }
        })
    }

    fn new_bots(&self, boards: Boards, cancel: &Cancel) -> Bots {
        let strategy: Box<dyn Strategy> = match self.program.clone() {
            Some(command) => {
                let time_limit = self.parallel.time_limit();
                let limits = TimeLimits { to_start: time_limit, per_answer: time_limit };
                let program = Program::new(command, limits, Attendance::Attended, cancel.clone());
                Box::new(ProgramStrategy { program, rules: boards.rules() })
            }
            None => Box::new(self.strategy.bot()),
        };
        Bots { strategy, rival: self.against.map(BuiltInBot::bot) }
    }

    fn play(&self, boards: Boards, game: u64, bots: &mut Bots, budget: &Budget) -> Result<Played> {
        let fresh_budget = || budget.clone().with_time(self.parallel.time_limit());
        // A quick program never waits long enough to notice that the run was cancelled.
        fresh_budget().spend(0)?;

        let mut bout = boards.arena().begin(game);
        let won = bout.play_out(&mut *bots.strategy, &mut fresh_budget())?;
        let mut played = Played { game, won, guesses: None, against_won: None };
        if let Some(rival) = &mut bots.rival {
            let rival_won = boards.arena().begin(game).play_out(rival, &mut fresh_budget())?;
            played.against_won = Some(rival_won);
        }
        if self.per_game {
            let guesses = bout.guesses(&mut fresh_budget()).with_context(|| format!("game {game}"));
            played.guesses = Some(guesses?);
        }
        if let (Some(folder), false) = (&self.save_lost, won)
            && let Some(replay) = bout.replay("A bot")
        {
            let file = folder.join(format!("seed-{}-game-{game}.rawvf", boards.seed()));
            fs::write(&file, replay.to_rawvf()).with_context(|| name_of(&file))?;
        }
        Ok(played)
    }
}
