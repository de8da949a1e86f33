//! The stored games, as the application sees them: always there, and never failing. Trouble with
//! the storage becomes a warning, and play goes on.

mod queue;
mod replays;
pub mod rows;
mod training;
mod transfer;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use queue::Queued;
pub use queue::{Saving, Slot};
pub use replays::ReplayImport;
pub use training::Practice;
pub use transfer::EXPORT_LIMIT;

use crate::games::Setup;
use crate::storage::{self, PracticeRow, Storage};
use crate::table::Table;
use crate::wording::sentence;
use crate::{GameKey, Kind, Millis, Options};

#[derive(Default)]
pub struct Archive {
    /// `None` when nothing is to be kept.
    storage: Option<Box<dyn Storage>>,
    queue: BTreeMap<Slot, Queued>,
    slots: u64,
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
        let stored = self.read(|storage| storage.load(key));
        let (setup, events) =
            stored.with_context(|| format!("saved game {} was not found", key.0))?;
        rows::restore(&setup, &events)
            .with_context(|| format!("saved game {} cannot be read", key.0))
    }

    /// The latest game that can be continued and is `wanted`, of one kind or of any.
    pub fn unfinished(
        &mut self,
        kind: Option<Kind>,
        wanted: impl Fn(&Options) -> bool,
    ) -> Option<(GameKey, Table)> {
        self.unfinished_keys(kind).into_iter().find_map(|key| {
            let table = self.load(key).map_err(|error| self.warn(sentence(&error))).ok()?;
            wanted(&table.setup().options).then_some((key, table))
        })
    }

    pub fn last_options(&mut self, kind: Kind) -> Option<Options> {
        let setup = self.read(|storage| storage.last_setup(&rows::word(kind)))?;
        rows::parse::<Setup>(&setup).map(|setup| setup.options)
    }

    /// Whether `options` are those of a daily board that has been tried.
    pub fn is_second_try(&mut self, options: &Options) -> bool {
        let Some(daily) = rows::daily(options) else { return false };
        let mut queued = self.queue.values().filter_map(|game| game.new.as_ref());
        queued.any(|(header, _)| header.daily.as_ref() == Some(&daily))
            || self.read(|storage| storage.has_daily(&daily))
    }

    /// The unfinished games that nobody is playing and that `next` takes the place of, each with
    /// its table if it loads. Practice on a known board takes the place only of other practice.
    pub fn displaced_by(&mut self, next: &Options) -> Vec<(GameKey, Option<Table>)> {
        let mut keys = self.unfinished_keys(Some(next.kind()));
        keys.retain(|&key| !self.read(|storage| Ok(storage.is_claimed(key))));
        let games = keys.into_iter().map(|key| (key, self.load(key).ok()));
        let is_real = |table: &Table| !table.setup().options.is_practice();
        games
            .filter(|(_, table)| !(next.is_practice() && table.as_ref().is_some_and(is_real)))
            .collect()
    }

    fn unfinished_keys(&mut self, kind: Option<Kind>) -> Vec<GameKey> {
        self.read(|storage| storage.unfinished(kind.map(rows::word).as_deref()))
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
