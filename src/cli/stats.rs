//! `parlor stats`.

use anyhow::Result;
use clap::Args;

use super::shared::read_store;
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
        let (totals, stats) = read_store(|app| (app.totals(), app.stats()))?;
        if self.json {
            write_json(&mut std::io::stdout(), &totals)?;
        } else {
            plain::stats(&mut Console::new(false), &stats)?;
        }
        Ok(())
    }
}
