//! The stored games, as the application sees them: always there, and never failing. Trouble with
//! the storage becomes a warning, and play goes on.

mod export;
mod export_file;
mod help;
mod import;
mod intake;
pub mod players;
mod queue;
pub mod rows;
mod training;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
pub use export::Export;
pub use export_file::is_export;
pub use import::Import;
pub use intake::{Intake, Tally};
use queue::Queued;
pub use queue::{Saving, Slot};
pub use training::Practice;

use crate::games::Setup;
use crate::storage::{self, PracticeRow, Storage, StoredGame};
use crate::table::Table;
use crate::wording::sentence;
use crate::{GameKey, Kind, Millis, Options};

#[derive(Default)]
pub struct Archive {
    /// `None` when nothing is to be kept.
    storage: Option<Box<dyn Storage>>,
    queue: BTreeMap<Slot, Queued>,
    slots: u64,
    /// For each game that had to wait to be stored, the real key for its provisional key.
    stored_late: HashMap<GameKey, GameKey>,
    unsaved_practice: Vec<PracticeRow>,
    pub saving: Saving,
    failing_since: Option<Millis>,
    has_warned: bool,
    /// Those that were taken are kept, so that none is given twice.
    warnings: Vec<String>,
    taken: usize,
}

impl Archive {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Self {
        Self { storage, ..Self::default() }
    }

    /// What the player has yet to be told, a sentence or two each.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings[std::mem::replace(&mut self.taken, self.warnings.len())..].to_vec()
    }

    /// What `query` gives, or nothing if there is no storage or it fails.
    pub fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&mut dyn Storage) -> storage::Result<T>,
    ) -> T {
        let found = self.storage.as_mut().map(|storage| query(&mut **storage));
        let warn = |error| self.warn(format!("Saved games cannot be read: {error}"));
        found.and_then(|found| found.map_err(warn).ok()).unwrap_or_default()
    }

    /// The storage, for work that must say so if it fails.
    pub fn storage(&mut self) -> Result<&mut dyn Storage> {
        Ok(&mut **self.storage.as_mut().context("there is no data folder")?)
    }

    pub fn set_setting(&mut self, key: &str, value: &str) {
        if let Some(Err(error)) =
            self.storage.as_mut().map(|storage| storage.set_setting(key, value))
        {
            self.warn(format!("The setting was not saved: {error}"));
        }
    }

    pub fn disconnect(&mut self) {
        self.storage.iter_mut().for_each(|storage| storage.disconnect());
    }

    pub fn load(&mut self, key: GameKey) -> Result<Table> {
        Ok(self.load_with_rows(key)?.0)
    }

    /// A game with the moves that still wait to be stored, as a table and as rows.
    pub fn load_with_rows(&mut self, key: GameKey) -> Result<(Table, StoredGame)> {
        let key = self.real_key(key);
        let game = self.waiting_game(key).or_else(|| self.read(|storage| storage.load(key)));
        let game = game.with_context(|| format!("saved game {} was not found", key.0))?;
        let table = rows::restore(&game.setup, &game.events)
            .with_context(|| format!("saved game {} cannot be read", key.0))?;
        Ok((table, game))
    }

    /// The games that can be continued and whose setup is `wanted`, from the one played last. Each
    /// is loaded as it is asked for.
    pub fn unfinished(
        &mut self,
        wanted: &dyn Fn(&Setup) -> bool,
    ) -> impl Iterator<Item = (GameKey, Table)> {
        let mut games = Vec::from_iter(self.never_stored());
        games.extend(self.read(|storage| storage.unfinished()));
        games.retain(|(_, setup)| rows::parse(setup).is_none_or(|setup| wanted(&setup)));
        games.into_iter().filter_map(|(key, _)| {
            let table = self.load(key).map_err(|error| self.set_aside(key, &error)).ok()?;
            (table.is_unfinished() && table.is_worth_keeping()).then_some((key, table))
        })
    }

    pub fn latest_unfinished(&mut self, wanted: &dyn Fn(&Setup) -> bool) -> Option<GameKey> {
        self.unfinished(wanted).next().map(|(key, _)| key)
    }

    /// Warns of a game that did not load. If the cause is its log, and not the storage, the game is
    /// no longer offered.
    fn set_aside(&mut self, key: GameKey, error: &anyhow::Error) {
        self.warn(sentence(error));
        if let Some(storage) = &mut self.storage
            && storage.load(key).is_ok()
        {
            // If this fails, the warning comes once more.
            let _ = storage.close(key);
        }
    }

    pub fn last_options(&mut self, kind: Kind) -> Option<Options> {
        let setup = self.read(|storage| storage.last_setup(&rows::word(kind)))?;
        rows::parse::<Setup>(&setup).map(|setup| setup.options)
    }

    /// Whether `options` are those of a daily board of Mines that has been tried.
    pub fn is_second_try(&mut self, options: &Options) -> bool {
        let Some(daily) = rows::daily(options) else { return false };
        self.queue.values().any(|game| game.is_waiting_daily(&daily))
            || self.read(|storage| storage.has_daily(&daily))
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
