//! `parlor mines import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use clap::Args;
use parlor_play::Millis;

use super::replays::{ReplayArgs, each_game};
use crate::cli::shared::read_store;
use crate::clock::now;

#[derive(Args)]
#[command(after_help = "Example:\n  parlor mines import replays/ best.avf")]
pub struct ImportArgs {
    /// Replays, or folders of them; - is standard input
    #[arg(value_name = "FILE|FOLDER", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    replays: ReplayArgs,
}

impl ImportArgs {
    pub fn run(self) -> Result<()> {
        read_store(|app| {
            let mut import = app.import_replays()?;
            let outcome = each_game(&self.paths, None, self.replays.encoding(), |origin, game| {
                import.add(&game, written_at(origin.path))
            });
            writeln!(io::stdout(), "{}", import.finish()?)?;
            outcome.result
        })?
    }
}

/// A replay is saved as its game ends, so this dates a game that has no date of its own.
fn written_at(path: &Path) -> Millis {
    let time = path
        .metadata()
        .and_then(|file| file.modified())
        .ok()
        .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    time.map_or(Millis::MAX, |time| time.as_millis() as Millis).min(now().date)
}
