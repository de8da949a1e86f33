//! The games in the replay files and folders that a command is given.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use parlor_play::review::Recording;
use parlor_play::wording::counted;

use crate::io::{extension_of, files_in, name_of, read_bytes, warn};

const EXTENSIONS: [&str; 6] = ["rawvf", "evf", "evfs", "avf", "rmv", "mvf"];

/// Where a game was found.
pub struct Origin<'a> {
    pub path: &'a Path,
    /// Its number, from 1, in a file of several.
    pub game: Option<usize>,
    /// Whether it is all that the command was given.
    pub is_alone: bool,
}

impl Origin<'_> {
    pub fn name(&self) -> String {
        name_of(self.path) + &self.game.map(|game| format!(", game {game}")).unwrap_or_default()
    }
}

/// Gives `take` each game in `paths`, or in a set only game number `chosen`. One that fails is
/// reported and the others go on, unless the output is closed.
pub fn each_game(
    paths: &[PathBuf],
    chosen: Option<usize>,
    mut take: impl FnMut(&Origin, Recording) -> Result<()>,
) -> Result<()> {
    let is_one_file = matches!(paths, [path] if !path.is_dir());
    let mut failed = 0;
    let mut settle = |outcome: Result<()>, is_alone: bool| match outcome {
        Err(error) if !is_alone && !is_closed_output(&error) => {
            failed += 1;
            writeln!(io::stderr(), "error: {error:#}").or(Ok(()))
        }
        other => other,
    };
    for given in paths {
        let files = if given.is_dir() { replays_in(given) } else { Ok(vec![given.clone()]) };
        let files =
            files.or_else(|error| settle(Err(error), paths.len() == 1).map(|()| Vec::new()))?;
        for path in &files {
            let bytes = match read_bytes(path) {
                Ok(bytes) => bytes,
                Err(error) => {
                    settle(Err(error), is_one_file)?;
                    continue;
                }
            };
            let mut games =
                (1..).zip(Recording::all_in(&bytes, Some(extension_of(path)))).peekable();
            while let Some((number, game)) = games.next() {
                let is_last = games.peek().is_none();
                let is_set = number > 1 || !is_last;
                let is_alone = is_one_file && (!is_set || chosen.is_some());
                let origin = Origin { path, game: is_set.then_some(number), is_alone };
                if let Some(chosen) = chosen.filter(|&chosen| chosen != number) {
                    ensure!(
                        !is_last || chosen < number,
                        "{} has only {}",
                        name_of(path),
                        counted(number, "game")
                    );
                    continue;
                }
                let outcome = game.and_then(|game| {
                    game.warnings()
                        .iter()
                        .for_each(|warning| warn(format_args!("{}: {warning}", origin.name())));
                    take(&origin, game)
                });
                settle(outcome.with_context(|| origin.name()), is_alone)?;
            }
        }
    }
    ensure!(failed == 0, "{} had to be left out", counted(failed, "replay"));
    Ok(())
}

fn is_closed_output(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn has_replay_name(path: &Path) -> bool {
    EXTENSIONS.contains(&extension_of(path).to_ascii_lowercase().as_str())
}

/// The files of `folder` that are replays by their name or by their content.
fn replays_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_replay = |path: &PathBuf| {
        let reads = |bytes: Vec<u8>| {
            Recording::all_in(&bytes, None).next().is_some_and(|game| game.is_ok())
        };
        has_replay_name(path) || read_bytes(path).is_ok_and(reads)
    };
    let files = Vec::from_iter(files_in(folder)?.into_iter().filter(is_replay));
    ensure!(!files.is_empty(), "{}: there are no replays in this folder", name_of(folder));
    Ok(files)
}
