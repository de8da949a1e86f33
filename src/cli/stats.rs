//! `parlor stats`.

use anyhow::Result;
use clap::Args;
use parlor_app::screens::statistics::StatisticsModel;

use super::shared::with_archive;
use crate::io::write_json;
use crate::plain::{self, Console};

#[derive(Args)]
#[command(after_help = "Example:\n  parlor stats --json")]
pub struct StatsArgs {
    /// Print the figures as one line of JSON
    #[arg(long)]
    json: bool,
}

impl StatsArgs {
    pub fn run(self) -> Result<()> {
        if self.json {
            let totals = with_archive(|archive| archive.results().totals())?;
            write_json(&mut std::io::stdout(), &totals)?;
        } else {
            let model = with_archive(StatisticsModel::load)?;
            plain::print_statistics(&mut Console::new(false), &model)?;
        }
        Ok(())
    }
}
