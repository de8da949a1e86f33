//! `parlor mines import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use clap::Args;
use parlor_core::text::printable;
use parlor_play::wording::counted;
use parlor_play::{App, Intake, Millis, Player};

use super::replays::{ReplayArgs, each_game};
use crate::cli::shared::read_store;
use crate::clock::now;
use crate::io::{name_of, warn};
use crate::plain::Console;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines import replays/ best.avf\n  parlor mines import replays/ --me Ada"
)]
pub struct ImportArgs {
    /// Replays, or folders of them; - is standard input
    #[arg(value_name = "FILE|FOLDER", required = true)]
    paths: Vec<PathBuf>,
    /// A name in the replays that is yours, so that its games count in your drills and charts
    #[arg(long, value_name = "NAME")]
    me: Vec<String>,
    #[command(flatten)]
    replays: ReplayArgs,
}

impl ImportArgs {
    pub fn run(self) -> Result<()> {
        read_store(|app| {
            let source = Vec::from_iter(self.paths.iter().map(|path| name_of(path))).join(", ");
            let mut intake = Intake::new(&source, now().date);
            let mut stored = Ok(());
            let outcome = each_game(&self.paths, None, self.replays.encodings(), |origin, game| {
                // A failure of the store is not this file's, so it is told once, at the end.
                if stored.is_ok() {
                    intake.add_replay(&game, written_at(origin.path))?;
                    if intake.is_full() {
                        stored = app.store_replays(&mut intake);
                    }
                }
                Ok(())
            });
            stored.and_then(|()| app.store_replays(&mut intake))?;
            intake.tally.refused = outcome.refused;
            writeln!(io::stdout(), "{}", intake.tally)?;
            self.settle_names(app)?;
            outcome.result
        })?
    }

    /// Finds out which of the names are the user's own.
    fn settle_names(&self, app: &mut App) -> Result<()> {
        let players = app.players();
        for name in &self.me {
            let mut own = players.iter().filter(|player| player.name == *name).peekable();
            if own.peek().is_none() {
                warn(format_args!("no imported game is by “{}”", printable(name)));
            }
            own.try_for_each(|player| app.set_own(player, true))?;
        }
        let mut unanswered = app.players();
        unanswered.retain(|player| player.is_own.is_none());
        let mut console = Console::new(false);
        if console.is_at_terminal() && self.me.is_empty() {
            ask_about(&mut unanswered, app, &mut console)?;
        }
        let games = unanswered.iter().map(|player| player.games).sum();
        if games > 0 {
            // This goes to standard error, so that scripts read only the counts. A closed standard
            // error is no reason to fail.
            let _ = writeln!(
                io::stderr(),
                "Drills and charts leave out {} until you say whose they are, with --me NAME or in \
                 `parlor mines train progress/imports`.",
                counted(games, "imported game")
            );
        }
        Ok(())
    }
}

/// Takes each player that the user answers for out of `unanswered`.
fn ask_about(unanswered: &mut Vec<Player>, app: &mut App, console: &mut Console) -> Result<()> {
    while let Some(player) = unanswered.first() {
        let rest = if unanswered.len() > 1 { ", r if none of the rest is you" } else { "" };
        let question = format!("{} (y, n{rest}, or Enter to leave it)", player.question());
        let answer = console.ask(&question)?.unwrap_or_default();
        let (answered, is_own) = match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => (1, true),
            "n" | "no" => (1, false),
            "r" => (unanswered.len(), false),
            "" | "q" => break,
            _ => continue,
        };
        for player in unanswered.drain(..answered) {
            app.set_own(&player, is_own)?;
        }
    }
    Ok(console.flush()?)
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
