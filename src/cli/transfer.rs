//! `parlor export` and `parlor import`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlor_play::{App, Export, Import};

use super::shared::read_store;
use crate::clock::now;
use crate::io::{name_of, open_to_reread, write_file_with};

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
        read_store(|app| {
            let mut export = app.begin_export()?;
            write_file_with(&self.file, |file| write_export(app, &mut export, file))?;
            app.finish_export(&export, now());
            Ok(())
        })?
    }
}

fn write_export(app: &mut App, export: &mut Export, file: &mut dyn Write) -> Result<()> {
    let bar = games_bar();
    while let Some(piece) = app.export_more(export)? {
        // A file that lacks games must not take the place of a good backup.
        if let Some(trouble) = export.shortfall() {
            bail!("saved games cannot be read: {trouble}");
        }
        file.write_all(&piece)?;
        show(&bar, export.progress());
    }
    Ok(())
}

impl ImportArgs {
    pub fn run(self) -> Result<()> {
        let name = name_of(&self.file);
        let file = open_to_reread(&self.file)?;
        let mut import = Import::new(file, &name, now().date).context(name.clone())?;
        let read_all = |app: &mut App| -> Result<()> {
            let bar = games_bar();
            while app.import_more(&mut import)? {
                show(&bar, import.progress());
            }
            Ok(())
        };
        read_store(read_all)?.context(name.clone())?;
        writeln!(io::stdout(), "{}", import.tally())?;
        match &import.tally().first_damage {
            Some(fault) => bail!("{name}, {fault}"),
            None => Ok(()),
        }
    }
}

/// A progress bar that is drawn only on a terminal, and is erased when the work ends.
fn games_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{pos} of {len} games {wide_bar}");
    let style = style.expect("the template is fixed");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

fn show(bar: &ProgressBar, (done, all): (usize, usize)) {
    bar.set_length(all as u64);
    bar.set_position(done as u64);
}
