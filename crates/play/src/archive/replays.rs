//! Adds games that were played in other programs to the player's history.

use std::collections::HashSet;

use anyhow::{Context, Result};

use super::transfer::{NO_STORE, recount_streaks};
use super::{Archive, rows};
use crate::Millis;
use crate::review::Recording;
use crate::storage::{Append, Storage};
use crate::wording::counted;

/// An import under way.
pub struct ReplayImport<'a> {
    storage: &'a mut dyn Storage,
    keys: HashSet<(String, Millis)>,
    added: usize,
    known: usize,
}

impl Archive {
    pub fn import_replays(&mut self) -> Result<ReplayImport<'_>> {
        let storage = &mut **self.storage.as_mut().context(NO_STORE)?;
        let keys =
            storage.all_games()?.iter().filter_map(|game| rows::import_key(&game.1)).collect();
        Ok(ReplayImport { storage, keys, added: 0, known: 0 })
    }
}

impl ReplayImport<'_> {
    /// Adds `game` as one that ended at the time `end`, unless it is there already.
    pub fn add(&mut self, game: &Recording, end: Millis) -> Result<()> {
        let table = game.to_table(end)?;
        let (header, mut log) = (rows::header(&table), Append::default());
        let key = rows::import_key(&header.setup).context("it is not marked as imported")?;
        if self.keys.contains(&key) {
            self.known += 1;
            return Ok(());
        }
        rows::extend(&mut log, &table);
        self.storage.insert(&header, &log)?;
        self.keys.insert(key);
        self.added += 1;
        Ok(())
    }

    /// Says what was added.
    pub fn finish(self) -> Result<String> {
        if self.added > 0 {
            recount_streaks(self.storage)?;
        }
        let known = match self.known {
            0 => String::new(),
            1 => " 1 game was here already.".to_owned(),
            many => format!(" {many} games were here already."),
        };
        Ok(format!("Added {}.{known}", counted(self.added, "game")))
    }
}
