//! `parlor completions` and `parlor manual`, both made from the arguments themselves.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_complete::Shell;

use crate::io::name_of;

#[derive(Args)]
#[command(after_help = "Example:\n  source <(parlor completions bash)")]
pub struct CompletionsArgs {
    /// The shell that is to complete Parlor's commands
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, mut parlor: Command) -> Result<()> {
        // Written to memory first, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut parlor, "parlor", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  parlor manual ~/.local/share/man/man1")]
pub struct ManualArgs {
    /// Where to put the pages, one for each command
    folder: PathBuf,
}

impl ManualArgs {
    pub fn run(self, parlor: Command) -> Result<()> {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(parlor, &self.folder))
            .with_context(|| format!("cannot write to {}", name_of(&self.folder)))
    }
}
