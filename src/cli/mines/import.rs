//! `parlor mines import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use clap::Args;
use parlor_app::words::{Worded, ownership_question};
use parlor_history::{Archive, Intake, Player};
use parlor_session::Millis;
use parlor_text::{Message, message};

use super::replays::{Outcome, ReplayArgs, each_game};
use crate::cli::shared::with_archive;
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
        with_archive(|archive| {
            let names: Vec<String> = self.paths.iter().map(|path| name_of(path)).collect();
            let mut intake = Intake::new(&names.join(", "), now().date);
            let outcome = self.store_games(&mut intake, archive)?;
            intake.tally.refused = outcome.refused;
            writeln!(io::stdout(), "{}", intake.tally.message())?;
            self.claim_own_names(archive)?;
            self.settle_other_names(archive)?;
            outcome.result
        })?
    }

    /// Stores every game that can be read. The error is the store's, and the outcome tells of the
    /// files that were refused.
    fn store_games(&self, intake: &mut Intake, archive: &mut Archive) -> Result<Outcome, Message> {
        let mut stored = Ok(());
        let outcome = each_game(&self.paths, None, self.replays.encodings(), |origin, game| {
            // A failure of the store is not this file's fault, so it is told once, at the end.
            if stored.is_ok() {
                let added = intake.add_replay(&game, written_at(origin.path));
                added.map_err(|fault| fault.message())?;
                if intake.is_full() {
                    stored = intake.store(archive);
                }
            }
            Ok(())
        });
        stored.and_then(|()| intake.store(archive)).map_err(|error| error.message())?;
        Ok(outcome)
    }

    /// Marks the names that were given with `--me` as the user's own.
    fn claim_own_names(&self, archive: &mut Archive) -> Result<(), Message> {
        let players = archive.imports().players();
        for name in &self.me {
            // One name can stand for several players, if replays spell it in different encodings.
            let namesakes: Vec<Player> =
                players.iter().filter(|player| player.name == *name).cloned().collect();
            if namesakes.is_empty() {
                warn(message!("transfers-no-such-player", name = name.as_str()));
            } else {
                set_own(&namesakes, true, archive)?;
            }
        }
        Ok(())
    }

    /// Asks a person at a terminal about the names that have no answer yet, and then says how many
    /// games still do not count.
    fn settle_other_names(&self, archive: &mut Archive) -> Result<()> {
        let mut unanswered = archive.imports().players();
        unanswered.retain(|player| player.is_own.is_none());
        let mut console = Console::new(false);
        if console.is_at_terminal() && self.me.is_empty() {
            ask_about(&mut unanswered, archive, &mut console)?;
        }
        let games: usize = unanswered.iter().map(|player| player.games).sum();
        if games > 0 {
            // The reminder goes to standard error, so that scripts read only the counts. A closed
            // standard error is no reason to fail.
            let _ = writeln!(io::stderr(), "{}", message!("transfers-unanswered", count = games));
        }
        Ok(())
    }
}

/// Asks about each player in turn, and takes the players that get an answer out of `unanswered`.
fn ask_about(
    unanswered: &mut Vec<Player>,
    archive: &mut Archive,
    console: &mut Console,
) -> Result<()> {
    while let Some(player) = unanswered.first() {
        let question = ownership_question(player);
        let prompt = match unanswered.len() {
            1 => message!("transfers-ask", question = question),
            _ => message!("transfers-ask-with-rest", question = question),
        };
        let answer = console.ask(&prompt.to_string())?.unwrap_or_default();
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => set_own(&[unanswered.remove(0)], true, archive)?,
            "n" | "no" => set_own(&[unanswered.remove(0)], false, archive)?,
            "r" => set_own(&std::mem::take(unanswered), false, archive)?,
            "" | "q" => break,
            _ => {}
        }
    }
    Ok(console.flush()?)
}

fn set_own(players: &[Player], is_own: bool, archive: &mut Archive) -> Result<(), Message> {
    let keys: Vec<_> = players.iter().map(|player| player.key.clone()).collect();
    archive.imports().set_own(&keys, is_own).map_err(|error| error.message())
}

/// When a file was written, or the present if that is unknown or in the future. A replay is saved as
/// its game ends, so this time dates a game that has no date of its own.
fn written_at(path: &Path) -> Millis {
    let modified = path.metadata().and_then(|file| file.modified()).ok();
    let since_1970 = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    since_1970.map_or(Millis::MAX, |time| time.as_millis() as Millis).min(now().date)
}
