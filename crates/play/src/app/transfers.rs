//! Exports and imports. Each goes a step at a time, so that a host can do other work in between.

use std::io::{Read, Seek};

use anyhow::{Context, Result};
use parlor_mines::replay::Encoding;

use super::App;
use crate::archive::{Export, Import, Intake, players};
use crate::{Now, Player};

impl App {
    /// Begins one file with all of the player's games and settings, and the moves that could not
    /// be stored yet.
    pub fn begin_export(&mut self) -> Result<Export> {
        self.archive.begin_export().context("cannot export")
    }

    /// The next bytes of the file, or `None` after the last.
    pub fn export_more(&mut self, export: &mut Export) -> Result<Option<Vec<u8>>> {
        self.archive.export_more(export)
    }

    /// Notes that `export` has reached the player, and warns if it is not whole.
    pub fn finish_export(&mut self, export: &Export, now: Now) {
        self.archive.finish_export(export, now);
    }

    /// Does the next piece of `import`, and says whether any is left.
    pub fn import_more(&mut self, import: &mut Import<impl Read + Seek>) -> Result<bool> {
        import.step(&mut self.archive)
    }

    /// Stores the replays that `intake` has taken.
    pub fn store_replays(&mut self, intake: &mut Intake) -> Result<()> {
        intake.store(&mut self.archive)
    }

    /// The setting for the names in replays that do not say their encoding.
    pub fn encoding(&mut self) -> Encoding {
        players::usual_encoding(&mut self.archive)
    }

    /// The players of the imported replays, with those who have the most games first.
    pub fn players(&mut self) -> Vec<Player> {
        players::all(&mut self.archive)
    }

    /// Notes whether `player` is the user. Only then do their games count in drills and charts.
    pub fn set_own(&mut self, player: &Player, is_own: bool) -> Result<()> {
        Ok(self.archive.storage()?.set_own(&player.key, is_own)?)
    }
}
