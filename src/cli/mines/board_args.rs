//! The arguments that describe a Mines board.

use anyhow::Result;
use clap::{Args, ValueEnum};
use parlor_core::Size;
use parlor_mines::{Level, Rules};

use crate::cli::exit::bad_argument;

#[derive(Args)]
pub struct LevelArgs {
    /// A standard size and number of mines [default: beginner]
    #[arg(long, value_enum, conflicts_with_all = ["size", "mines"])]
    level: Option<LevelName>,
    /// Width by height, such as 20x10
    #[arg(long, value_name = "WxH", requires = "mines")]
    size: Option<Size>,
    /// The number of mines on a board of --size
    #[arg(long, value_name = "N", requires = "size", allow_negative_numbers = true)]
    mines: Option<usize>,
}

impl LevelArgs {
    pub fn resolve(&self) -> Result<Level> {
        Ok(match (self.size.zip(self.mines), self.level) {
            (Some((size, mines)), _) => Level::new(size, mines).map_err(bad_argument)?,
            (_, None | Some(LevelName::Beginner)) => Level::BEGINNER,
            (_, Some(LevelName::Intermediate)) => Level::INTERMEDIATE,
            (_, Some(LevelName::Expert)) => Level::EXPERT,
        })
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum RulesArg {
    /// The first click is a zero
    #[default]
    Modern,
    /// The first click is safe
    Classic,
    /// The exercise: nothing is safe, nothing spreads, and every mine needs its flag
    Strict,
}

impl From<RulesArg> for Rules {
    fn from(rules: RulesArg) -> Self {
        match rules {
            RulesArg::Modern => Self::Modern,
            RulesArg::Classic => Self::Classic,
            RulesArg::Strict => Self::Strict,
        }
    }
}
