use anyhow::Result;
use parlor_core::Budget;

use super::{Archive, Assist, Change, Command, Finished, GameKey, Millis, Setup, Table};
use super::{Kind, now, record};
use crate::store::Claim;

/// A table whose every event goes into the archive as it happens.
pub struct Session {
    table: Table,
    archive: Archive,
    /// `None` until there is something worth keeping.
    place: Option<Place>,
}

/// Where a game is kept.
struct Place {
    key: GameKey,
    /// How many entries of its log are there.
    stored: usize,
    _claim: Option<Claim>,
}

impl Session {
    /// Begins a game. An unfinished attempt at the same daily board is taken up instead, since
    /// only the first attempt counts.
    pub fn start(archive: &Archive, setup: Setup) -> Result<Self> {
        if let Some(key) = archive.unfinished_daily(&setup.options) {
            return Self::resume(archive, key);
        }
        let mut session = Self { table: Table::new(setup)?, archive: archive.clone(), place: None };
        session.save(now());
        let at_stake = archive.displaced_by(&session.table.setup().options);
        if let Some(left) = at_stake.iter().find_map(|(_, table)| table.as_ref().ok()) {
            let title = left.view(now()).title;
            session.table.tell(&format!("Playing here gives up your unfinished game ({title})."));
        }
        Ok(session)
    }

    /// Goes on with a stored game. If its clock was running, it comes back paused.
    pub fn resume(archive: &Archive, key: GameKey) -> Result<Self> {
        let _claim = archive.read(|store| Ok(store.claim(key.0))).flatten();
        let table = archive.load(key)?;
        let place = Some(Place { key, stored: table.log().len(), _claim });
        Ok(Self { table, archive: archive.clone(), place })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The game's name in the archive, once it is there.
    #[cfg(any(test, feature = "web"))]
    pub fn key(&self) -> Option<GameKey> {
        self.place.as_ref().map(|place| place.key)
    }

    /// [`Table::apply`], saved.
    pub fn apply(&mut self, command: Command, at: Millis) -> Result<Change> {
        self.saving(at, |table| table.apply(command, at))
    }

    /// [`Table::deliver`], saved.
    pub fn deliver(&mut self, finished: Finished, at: Millis) -> Result<Change> {
        self.saving(at, |table| table.deliver(finished, at))
    }

    /// [`Table::settle`], saved.
    pub fn settle(&mut self, budget: impl Fn() -> Budget) -> Result<Change> {
        self.saving(now(), |table| table.settle(budget))
    }

    /// Logs that the game was written to a file.
    pub fn note_saved(&mut self) {
        self.table.note(Assist::Save, now());
        self.save(now());
    }

    /// Reloads the game if another writer has added to it, and says whether one had.
    #[cfg(feature = "web")]
    pub fn catch_up(&mut self) -> bool {
        let Some(place) = &self.place else { return false };
        let stored = self.archive.read(|store| store.load(place.key.0)).flatten();
        let is_behind = stored.is_some_and(|(_, events)| events.len() > place.stored);
        if is_behind {
            self.reload();
        }
        is_behind
    }

    fn saving(
        &mut self,
        at: Millis,
        act: impl FnOnce(&mut Table) -> Result<Change>,
    ) -> Result<Change> {
        let change = act(&mut self.table);
        if let Some(mut table) = self.table.take_replaced() {
            table.give_up(at);
            // If another writer has gone on with the old game, it is theirs to finish.
            Self { table, archive: self.archive.clone(), place: self.place.take() }.save(at);
        }
        if self.save(at) { change } else { Ok(Change::default()) }
    }

    /// Stores what is not stored yet. False if another writer came first.
    fn save(&mut self, at: Millis) -> bool {
        let Some(place) = &mut self.place else {
            self.save_first(at);
            return true;
        };
        if place.stored == self.table.log().len() {
            return true;
        }
        let more = record::append(&self.table, place.stored);
        match self.archive.write(|store| store.append(place.key.0, &more)) {
            Some(true) => place.stored = self.table.log().len(),
            Some(false) => {
                self.reload();
                return false;
            }
            // The next save brings these entries too.
            None => {}
        }
        true
    }

    fn save_first(&mut self, at: Millis) {
        let kind = self.table.setup().options.kind();
        if let Some(daily) = record::daily(&self.table.setup().options)
            && self.archive.read(|store| store.has_daily(&daily)) == Some(true)
        {
            self.table.note(Assist::SecondAttempt, at);
        }
        if kind == Kind::Deal || !self.table.is_touched() {
            return;
        }
        self.archive.displace(&self.table.setup().options, at);
        let stored = self.archive.write(|store| {
            store.insert(&record::header(&self.table), &record::append(&self.table, 0))
        });
        self.place = stored.map(|(id, _claim)| Place {
            key: GameKey(id),
            stored: self.table.log().len(),
            _claim,
        });
    }

    fn reload(&mut self) {
        let Some(place) = &mut self.place else { return };
        if let Ok(table) = self.archive.load(place.key) {
            (place.stored, self.table) = (table.log().len(), table);
            self.table.tell("This game went on in another Parlor. Here it is as it stands now.");
        } else {
            (self.place, self.archive) = (None, Archive::none());
            self.table.tell("This game was changed elsewhere, and is no longer being saved.");
        }
    }
}
