//! `parlor mines`.

mod board_args;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use parlor_mines::Board;

use super::shared::PlayArgs;
use crate::io::read_text;
use crate::play::Options;
use crate::play::mines::{self, Source};
use board_args::{LevelArgs, RulesArg};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines --level expert\n  parlor mines --size 20x10 --mines 30 --rules classic"
)]
pub struct MinesArgs {
    #[command(flatten)]
    level: LevelArgs,
    /// Play the board in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "mines"])]
    board: Option<PathBuf>,
    /// What the first click may be, and what it takes to win
    #[arg(long, value_enum, default_value_t)]
    rules: RulesArg,
    #[command(flatten)]
    play: PlayArgs,
}

impl MinesArgs {
    pub fn run(self) -> Result<()> {
        let source = match &self.board {
            Some(path) => Source::Board(read_text(path, str::parse::<Board>)?.to_string()),
            None => Source::Random(self.level.resolve()?),
        };
        self.play.play(Options::Mines(mines::Options { rules: self.rules.into(), source }))
    }
}
