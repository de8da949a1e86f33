//! `parlor export` and `parlor import`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlor_play::EXPORT_LIMIT;

use super::shared::read_store;
use crate::io::{name_of, read_at_most, write_file};

#[derive(Args)]
#[command(after_help = "Example:\n  parlor export games.parlor")]
pub struct ExportArgs {
    /// The file to write; - is standard output
    file: PathBuf,
}

#[derive(Args)]
#[command(after_help = "Example:\n  parlor import games.parlor")]
pub struct ImportArgs {
    /// A file from `parlor export` or from the page; - is standard input
    file: PathBuf,
}

impl ExportArgs {
    pub fn run(self) -> Result<()> {
        write_file(&self.file, &read_store(|app| app.export())??)
    }
}

impl ImportArgs {
    pub fn run(self) -> Result<()> {
        let file = read_at_most(&self.file, EXPORT_LIMIT)?;
        let report = read_store(|app| app.import(&file))?.with_context(|| name_of(&self.file))?;
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}
