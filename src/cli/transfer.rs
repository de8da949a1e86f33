//! `parlor export` and `parlor import`.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlor_app::words::{Worded, cannot_export};
use parlor_history::{Archive, Export, Import, TransferProgress};
use parlor_text::{Message, message};

use super::shared::with_archive;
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
        with_archive(|archive| {
            let mut export = Export::begin(archive).map_err(cannot_export)?;
            write_file_with(&self.file, |file| write_export(&mut export, archive, file))?;
            export.finish(archive, now());
            Ok(())
        })?
    }
}

fn write_export(export: &mut Export, archive: &mut Archive, file: &mut dyn Write) -> Result<()> {
    let bar = games_bar();
    while let Some(piece) = export.next_piece(archive).map_err(cannot_export)? {
        // A file that lacks games must not take the place of a good backup.
        if let Some(trouble) = export.shortfall() {
            bail!(message!("transfers-export-unreadable", cause = trouble.message()));
        }
        file.write_all(&piece)?;
        show_progress(&bar, export.progress());
    }
    Ok(())
}

impl ImportArgs {
    pub fn run(self) -> Result<()> {
        let name = name_of(&self.file);
        let file = open_to_reread(&self.file)?;
        let import = Import::new(file, &name, now().date).map_err(|error| error.message());
        let mut import = import.context(name.clone())?;
        with_archive(|archive| read_import(&mut import, archive))?.context(name.clone())?;

        writeln!(io::stdout(), "{}", import.tally().message())?;
        if let Some(damage) = &import.tally().first_damage {
            bail!("{name}, {}", damage.message());
        }
        Ok(())
    }
}

fn read_import(
    import: &mut Import<impl Read + Seek>,
    archive: &mut Archive,
) -> Result<(), Message> {
    let bar = games_bar();
    while import.step(archive).map_err(|error| error.message())? {
        show_progress(&bar, import.progress());
    }
    Ok(())
}

/// A progress bar that is drawn only on a terminal, and is erased when the work ends.
fn games_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{pos} of {len} games {wide_bar}");
    let style = style.expect("the template is fixed");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

fn show_progress(bar: &ProgressBar, progress: TransferProgress) {
    bar.set_length(progress.total as u64);
    bar.set_position(progress.done as u64);
}
