//! `parlor mines review`.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use parlor_play::ReviewRequest;
use parlor_play::review::Recording;

use crate::cli::exit::bad_argument;
use crate::cli::shared::{TimeLimit, read_store};
use crate::io::{extension_of, name_of, read_bytes, write_file, write_json};
use crate::plain::{self, Console};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines review\n  parlor mines review game.avf --json\n  parlor mines review --export last.rawvf"
)]
pub struct ReviewArgs {
    /// A RAWVF, EVF, AVF or RMV replay; - is standard input [default: your last finished game]
    file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write the game as a RAWVF replay; - prints it in place of the review
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
}

impl ReviewArgs {
    pub fn run(self) -> Result<()> {
        let prints_replay = self.export.as_ref().is_some_and(|path| path == Path::new("-"));
        if prints_replay && self.json {
            return Err(bad_argument("--json and --export - cannot share standard output"));
        }
        let recording = self.file.as_deref().map_or_else(last_game, read)?;
        if let Some(path) = &self.export {
            write_file(path, recording.to_rawvf()?.as_bytes())?;
        }
        if prints_replay {
            return Ok(());
        }
        let budget = &mut self.limit.budget();
        if self.json {
            write_json(&mut BufWriter::new(io::stdout()), &recording.review_json(budget)?)?;
        } else {
            plain::review(&mut Console::new(false), &recording.report(budget)?)?;
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<Recording> {
    Recording::of_file(&read_bytes(path)?, Some(extension_of(path))).with_context(|| name_of(path))
}

fn last_game() -> Result<Recording> {
    read_store(|app| {
        let last = app.stats().recent.into_iter().next();
        let last =
            last.context("no Mines game has been finished yet: play one, or name a replay")?;
        app.recording(ReviewRequest::Stored(last.key))
    })?
}
