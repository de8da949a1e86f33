//! The arguments that say which games bots play, for `parlor mines bot` and for a tournament.

use std::ops::Range;

use anyhow::Result;
use clap::{Args, ValueEnum};
use parlor_mines::{Bot, Rules};
use parlor_tournament::{Boards, OwnBot};

use super::board_args::LevelArgs;
use crate::cli::exit::bad_argument;
use crate::cli::shared::SeedArg;

#[derive(Args)]
pub struct GamesArgs {
    #[command(flatten)]
    level: LevelArgs,
    /// What the first click is promised
    #[arg(long, value_enum, default_value_t)]
    rules: FirstClick,
    /// Play boards that need no guess
    #[arg(long, conflicts_with = "rules")]
    no_guess: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Leave out the seed's first N games, to split a run among machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u64,
    #[command(flatten)]
    seed: SeedArg,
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
pub enum BuiltInBot {
    /// The strongest: it decides close calls with a network that learned from play
    Deep,
    /// Nearly as strong, and about four times as fast
    #[default]
    Best,
    /// A little weaker, and several times as fast
    Fast,
}

impl GamesArgs {
    /// The boards, and the numbers of the ones to play.
    pub fn resolve(&self) -> Result<(Boards, Range<u64>)> {
        let rules = match self.rules {
            FirstClick::Classic => Rules::Classic,
            FirstClick::Modern => Rules::Modern,
        };
        let boards =
            Boards::new(self.level.resolve()?, rules, self.no_guess, self.seed.resolve_short());
        let end = self.skip.checked_add(self.games);
        let end = end.ok_or_else(|| bad_argument("--skip and --games are too large"))?;
        Ok((boards.map_err(bad_argument)?, self.skip..end))
    }
}

impl BuiltInBot {
    pub fn bot(self) -> Bot {
        match self {
            Self::Deep => Bot::deep(),
            Self::Best => Bot::best(),
            Self::Fast => Bot::fast(),
        }
    }
}

impl From<BuiltInBot> for OwnBot {
    fn from(bot: BuiltInBot) -> Self {
        match bot {
            BuiltInBot::Deep => Self::MinesDeep,
            BuiltInBot::Best => Self::MinesBest,
            BuiltInBot::Fast => Self::MinesFast,
        }
    }
}
