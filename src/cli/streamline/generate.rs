//! `parlor streamline generate`.

use std::io::{self, Write};

use anyhow::{Error, Result};
use clap::Args;
use parlor_core::{Rng, Size};
use parlor_streamline::{GenerateError, Generator, Trail};
use serde::Serialize;

use super::trail_rule;
use crate::cli::exit::bad_argument;
use crate::cli::shared::{SeedArg, TimeLimit};
use crate::io::write_json;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor streamline generate --size 10x8 --moves 12 > level1\n  parlor streamline generate --size 16 --moves 20 --arrows 3 --seed 7"
)]
pub struct GenerateArgs {
    /// The level's width by height
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The length of its one shortest solution
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    moves: usize,
    /// How many arrows it has
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    arrows: usize,
    /// Whether the snake's own trail stops it
    #[arg(long, ignore_case = true, value_parser = trail_rule(), default_value = "solid")]
    trail: Trail,
    /// Print one JSON object, with the level file as text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    limit: TimeLimit,
}

impl GenerateArgs {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.resolve();
        let level = Generator::new(self.size, self.moves)
            .with_arrows(self.arrows)
            .with_trail(self.trail)
            .generate(&mut Rng::new(seed), &mut self.limit.budget())
            .map_err(|error| match error {
                GenerateError::Exhausted(cause) => {
                    Error::from(cause).context(format!("{error} (try fewer moves or another size)"))
                }
                other => bad_argument(other),
            })?
            .to_level_text();
        if self.json {
            write_json(&mut io::stdout(), &Report { level, par: self.moves })?;
        } else {
            io::stdout().write_all(level.as_bytes())?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Report {
    level: String,
    par: usize,
}
