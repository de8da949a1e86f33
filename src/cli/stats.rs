//! `parlor stats`.

use anyhow::Result;
use clap::Args;

use crate::io::write_json;
use crate::plain::{self, Console};
use crate::play::Archive;

#[derive(Args)]
#[command(after_help = "Example:\n  parlor stats --json")]
pub struct StatsArgs {
    /// Print the figures as one line of JSON
    #[arg(long)]
    json: bool,
}

impl StatsArgs {
    pub fn run(self) -> Result<()> {
        let archive = Archive::open();
        let (figures, stats) = (archive.figures(), archive.stats());
        // An unreadable store must not pass for an empty one.
        if let Some(trouble) = archive.take_warnings().pop() {
            anyhow::bail!(trouble);
        }
        if self.json {
            write_json(&mut std::io::stdout(), &figures)?;
        } else {
            plain::stats(&mut Console::new(false), &stats)?;
        }
        Ok(())
    }
}
