//! `parlor mines tournament`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlor_core::Budget;
use parlor_tournament::report::file_stems;
use parlor_tournament::{Boards, Contest, Outcome, OwnBot, PlayedGame};
use serde::Serialize;

use super::games_args::{BuiltInBot, GamesArgs};
use crate::cli::tournament::TournamentArgs;
use crate::io::{name_of, write_json};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines tournament --program 'ada=python3 ada.py' --program 'bo=java Bo.java' --strategy best\n  parlor mines tournament --entrants class.txt --level expert --seed 1 --report report"
)]
pub struct MinesTournamentArgs {
    /// Enter one of our bots; give it again for another
    #[arg(long, alias = "against", value_enum)]
    strategy: Vec<BuiltInBot>,
    #[command(flatten)]
    tournament: TournamentArgs,
    #[command(flatten)]
    games: GamesArgs,
    /// Print a line of JSON for each game of each entrant, before the table
    #[arg(long, conflicts_with = "csv")]
    per_game: bool,
    /// Save each lost game in this folder, as a replay
    #[arg(long, value_name = "FOLDER")]
    save_lost: Option<PathBuf>,
}

/// A line of `--per-game`.
#[derive(Serialize)]
struct GameLine<'a> {
    name: &'a str,
    game: u64,
    won: bool,
    /// `None` if the board is too hard to analyse.
    guesses: Option<usize>,
    forfeit: Option<&'a str>,
}

impl MinesTournamentArgs {
    pub fn run(self) -> Result<()> {
        let (boards, games) = self.games.resolve()?;
        let own_bots: Vec<OwnBot> = self.strategy.iter().map(|&bot| bot.into()).collect();
        let entered = self.tournament.enter(Contest::Mines(boards), &own_bots, games)?;
        if let Some(folder) = &self.save_lost {
            fs::create_dir_all(folder).with_context(|| name_of(folder))?;
        }
        let entrants = entered.tournament.entrants();
        let stems = file_stems(entrants);
        self.tournament.run(&entered, |game, budget| {
            let entrant = game.seats[0].entrant;
            self.note_game(boards, game, (&entrants[entrant].name, &stems[entrant]), budget)
        })
    }

    /// Saves the game if that was asked for, and returns what is to be printed of it.
    fn note_game(
        &self,
        boards: Boards,
        game: &PlayedGame,
        (name, file_stem): (&str, &str),
        budget: &mut Budget,
    ) -> Result<Vec<u8>> {
        let won = game.seats[0].outcome == Outcome::Win;
        let folder = self.save_lost.as_ref().filter(|_| !won);
        let mut line = Vec::new();
        if folder.is_none() && !self.per_game {
            return Ok(line);
        }
        let bout = boards.replay(game.number, &game.moves, budget)?;
        // A forfeited game has not ended, and so has no replay.
        if let Some(folder) = folder
            && let Some(replay) = bout.replay(name)
        {
            let file_name =
                format!("{file_stem}-seed-{}-game-{}.rawvf", boards.seed(), game.number);
            let file = folder.join(file_name);
            fs::write(&file, replay.to_rawvf()).with_context(|| name_of(&file))?;
        }
        if self.per_game {
            let forfeit = game.forfeit.as_ref().map(|forfeit| forfeit.fault.cause.as_str());
            let guesses = bout.guesses(budget).ok();
            write_json(&mut line, &GameLine { name, game: game.number, won, guesses, forfeit })?;
        }
        Ok(line)
    }
}
