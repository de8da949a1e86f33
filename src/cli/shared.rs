//! Arguments that several commands take.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use parlor_core::Budget;

use super::exit::bad_argument;
use crate::plain::{self, Console};
use crate::play::{Options, Seed, Setup, Table};

#[derive(Args, Clone, Copy)]
pub struct SeedArg {
    /// Repeat a run: the same number gives the same result
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArg {
    pub fn resolve(self) -> Seed {
        Seed::new(self.seed)
    }
}

#[derive(Args, Clone, Copy)]
pub struct TimeLimit {
    /// Give up a search after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    time_limit: Duration,
}

impl TimeLimit {
    /// The budget of a search that starts now.
    pub fn budget(self) -> Budget {
        Budget::new().with_time(self.time_limit)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2.5")
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub seed: SeedArg,
    /// Play line by line
    #[arg(long)]
    plain: bool,
    /// Use only ASCII characters
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

impl PlayArgs {
    pub fn console(&self) -> Console {
        Console::new(self.ascii)
    }

    pub fn menu(&self) -> Result<()> {
        plain::menu(&mut self.console(), self.seed.seed, &|| self.limit.budget())
    }

    pub fn play(&self, options: Options) -> Result<()> {
        let setup = Setup { options, seed: self.seed.resolve() };
        Table::new(setup.clone()).map_err(bad_argument)?;
        plain::play(&mut self.console(), setup, &|| self.limit.budget())
    }
}
