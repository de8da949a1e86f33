//! What the tournaments of both games share: their entrants, their threads and their output.

mod entries;
mod output;
mod report;
mod warnings;

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use entries::Entry;
use parlor_core::{Budget, Cancel};
use parlor_tournament::{
    Contest, Director, Heat, OwnBot, PlayedGame, Player, Results, Tournament, table,
};
use report::ReportArgs;
use warnings::Warnings;

use super::exit::bad_argument;
use super::interruption::Interruption;
use super::parallel::{Progress, ThreadsArg};
use super::program::{Attendance, CommandLine, Leftovers, Program, TimeLimits};
use super::shared::seconds;
use crate::io::warn;

/// The time that a program has for starting, unless the time for an answer is longer still.
const TIME_TO_START: Duration = Duration::from_secs(10);

/// This is enough for two programs on each of the most threads that can be asked for.
const OPEN_FILES: u64 = 4096;

/// The longest that is spent on printing or saving one game, which may take a search.
const TIME_TO_NOTE_A_GAME: Duration = Duration::from_secs(30);

#[derive(Args)]
pub struct TournamentArgs {
    /// Enter a program, which runs with your rights; give it again for another
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Entry::parse_program)]
    program: Vec<Entry>,
    /// Enter everyone in this file, which has NAME=COMMAND or a bot of ours on each line
    #[arg(long, value_name = "FILE")]
    entrants: Vec<PathBuf>,
    /// The time that a program has for each answer
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    report: ReportArgs,
    /// Print a line of JSON for each entrant
    #[arg(long)]
    json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    threads: ThreadsArg,
}

/// A tournament, and the command of each entrant that is a program.
pub struct Entered {
    pub tournament: Tournament,
    commands: Vec<Option<CommandLine>>,
}

impl TournamentArgs {
    /// Gathers the entrants. Each, or each pair, is to play the games with these numbers.
    pub fn enter(
        &self,
        contest: Contest,
        own_bots: &[OwnBot],
        games: Range<u64>,
    ) -> Result<Entered> {
        let mut entries = Vec::new();
        for path in &self.entrants {
            entries.extend(entries::read_list(path, contest.own_bots())?);
        }
        entries.extend(self.program.iter().cloned());
        entries.extend(own_bots.iter().copied().map(Entry::own));

        let own_option = if contest.is_mines() { "--strategy" } else { "--strength" };
        let (entrants, commands) =
            entries.into_iter().map(|entry| (entry.entrant, entry.command)).unzip();
        let tournament = Tournament::new(contest, entrants, games).map_err(|error| {
            bad_argument(format!("{error} (they come from --program, --entrants and {own_option})"))
        })?;
        Ok(Entered { tournament, commands })
    }

    /// Plays the tournament, prints its table, and writes its report if that was asked for.
    /// `note_game` is called for each game, on any thread, and returns what to print of it.
    pub fn run(
        &self,
        entered: &Entered,
        note_game: impl Fn(&PlayedGame, &mut Budget) -> Result<Vec<u8>> + Sync,
    ) -> Result<()> {
        self.report.prepare()?;
        let interruption = Interruption::catch()?;
        let results = self.play(entered, &interruption.cancel(), note_game)?;

        let standings = results.standings();
        let printed = match (self.json, self.csv) {
            (true, _) => output::print_json(&standings),
            (_, true) => output::print_csv(&standings),
            _ => output::print_tables(&standings),
        };
        if let Some(warning) = table::interruption(&standings).filter(|_| self.json || self.csv) {
            warn(warning);
        }
        interruption.end_if_told_to();
        // The report is written even if nobody reads the table to its end, as with `| head`.
        self.report.write(&results, self.threads, &interruption)?;
        interruption.end_if_told_to();
        Ok(printed?)
    }

    /// Plays every heat, or as much as there is time for before `cancel` is set.
    fn play(
        &self,
        entered: &Entered,
        cancel: &Cancel,
        note_game: impl Fn(&PlayedGame, &mut Budget) -> Result<Vec<u8>> + Sync,
    ) -> Result<Results> {
        // The usual limit is too low for the programs' pipes on a machine with many cores. If it
        // cannot be raised, a program that finds no pipe says so as its fault.
        let _ = rlimit::increase_nofile_limit(OPEN_FILES);
        let _leftovers = Leftovers::watch();
        let Entered { tournament, commands } = entered;
        let progress = Progress::new(tournament.game_count(), "games");
        let director = Director::new(tournament);
        let warnings = Warnings::new(tournament);

        let limits = TimeLimits {
            to_start: TIME_TO_START.max(self.time_limit),
            per_answer: self.time_limit,
        };
        let new_player = |entrant: usize| -> Box<dyn Player + '_> {
            let command = commands[entrant].clone().expect("an outside entrant has a command");
            let program = Program::new(command, limits, Attendance::Unattended, cancel.clone());
            Box::new(program)
        };
        let play_heat = |heat: Heat| -> Result<(Vec<PlayedGame>, Vec<u8>)> {
            let mut games = Vec::new();
            director.play(&heat, cancel, new_player, |game| {
                warnings.note(&game, &progress);
                games.push(game);
                progress.advance();
            })?;
            let mut notes = Vec::new();
            for game in &games {
                notes.extend(note_game(game, &mut Budget::new().with_time(TIME_TO_NOTE_A_GAME))?);
            }
            Ok((games, notes))
        };

        let mut results = Results::new(tournament.clone());
        self.threads.share_out(tournament.heats(), cancel, play_heat, |played| {
            let (games, notes) = played?;
            for game in &games {
                results.record(game);
            }
            if !notes.is_empty() {
                progress.print(&notes)?;
            }
            Ok(())
        })?;
        Ok(results)
    }
}
