//! Moves on their way to the storage. They wait here for as long as it is busy or failing.

use super::{Archive, rows};
use crate::storage::{
    Append, Events, Header, Result, Storage, StorageError, StoredGame, StoredResult,
};
use crate::table::Table;
use crate::{GameKey, Millis, Now};

/// How long another writer may be in the way before the player is told.
const PATIENCE: Millis = 3000;

/// An open game's place in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u64);

impl Slot {
    /// A key for a game that is not stored yet. It is negative, so it never equals a stored game's.
    pub fn provisional_key(self) -> GameKey {
        GameKey(-self.0.cast_signed())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Done,
    /// Moves are waiting for another writer to finish.
    Busy,
    /// Moves are waiting, and the player has been told why.
    Failing,
}

pub(super) struct Queued {
    /// `None` until the game is first stored.
    key: Option<GameKey>,
    header: Header,
    /// The whole log, so that it can be exported even when the storage cannot be read.
    events: Events,
    /// How many of the events have been dealt with. The rest are waiting.
    stored: usize,
    unfinished: bool,
    result: Option<StoredResult>,
    is_closed: bool,
    /// Another writer has changed the game, so the stored log is no longer this one.
    is_overtaken: bool,
}

impl Queued {
    fn is_waiting(&self) -> bool {
        self.stored < self.events.len()
    }

    pub fn is_waiting_daily(&self, daily: &str) -> bool {
        self.is_waiting() && self.header.daily.as_deref() == Some(daily)
    }

    fn as_stored(&self) -> StoredGame {
        StoredGame { setup: self.header.setup.clone(), events: self.events.clone(), seen: 0 }
    }

    fn store(&mut self, storage: &mut dyn Storage) -> Result<()> {
        let more = Append {
            after: self.stored,
            events: self.events[self.stored..].to_vec(),
            unfinished: self.unfinished,
            result: self.result.clone(),
        };
        match self.key {
            None => self.key = Some(storage.insert(&self.header, &more)?),
            Some(key) => {
                if self.is_overtaken || !storage.append(key, &more)? {
                    self.is_overtaken = true;
                    merge(storage, key, &more.events)?;
                }
            }
        }
        self.stored = self.events.len();
        Ok(())
    }
}

/// Plays `events` on the stored game, which another writer has gone on with. If that writer has
/// deleted the game, they go with it.
fn merge(storage: &mut dyn Storage, key: GameKey, events: &Events) -> Result<()> {
    let Some(game) = storage.load(key)? else { return Ok(()) };
    let (Ok(mut table), Ok(entries)) =
        (rows::restore(&game.setup, &game.events), rows::entries(events))
    else {
        return Ok(());
    };
    let replayed = table.log().len();
    table.merge(entries);
    let more = Append { after: game.events.len(), ..rows::append(&table, replayed) };
    if storage.append(key, &more)? {
        return Ok(());
    }
    // The other writer has moved again just now, so the events wait for the next try.
    let explanation = "another Parlor is playing the same game.".to_owned();
    Err(StorageError { explanation, is_busy: true })
}

impl Archive {
    pub fn new_slot(&mut self, table: &Table) -> Slot {
        self.open_slot(table, None, Events::new())
    }

    /// A slot for the game at `key`, which is `table` and has these `events`.
    pub fn slot_for(
        &mut self,
        key: GameKey,
        table: &Table,
        events: Events,
    ) -> anyhow::Result<Slot> {
        let key = self.real_key(key);
        let never_stored = self.queue.iter_mut().find(|(slot, _)| slot.provisional_key() == key);
        let Some((&slot, game)) = never_stored else {
            return Ok(self.open_slot(table, Some(key), events));
        };
        // A second slot would store it as a second game.
        anyhow::ensure!(game.is_closed, "that game is open already");
        game.is_closed = false;
        Ok(slot)
    }

    fn open_slot(&mut self, table: &Table, key: Option<GameKey>, events: Events) -> Slot {
        let game = Queued {
            key,
            header: rows::header(table),
            stored: events.len(),
            events,
            unfinished: true,
            result: None,
            is_closed: false,
            is_overtaken: false,
        };
        self.slots += 1;
        self.queue.insert(Slot(self.slots), game);
        Slot(self.slots)
    }

    /// Gives the slot up. What is still unsaved in it stays queued.
    pub fn close_slot(&mut self, slot: Slot) {
        self.queue.entry(slot).and_modify(|game| game.is_closed = true);
    }

    pub fn key(&self, slot: Slot) -> Option<GameKey> {
        self.queue.get(&slot)?.key
    }

    /// The storage's key for a game that may have been listed under a provisional one.
    pub fn real_key(&self, key: GameKey) -> GameKey {
        self.stored_late.get(&key).copied().unwrap_or(key)
    }

    /// The unfinished games that wait for their first write, each with its setup, from the latest.
    pub(super) fn never_stored(&self) -> impl Iterator<Item = (GameKey, String)> {
        let games = self.queue.iter().rev();
        let games = games.filter(|(_, game)| game.key.is_none() && game.is_waiting());
        games.map(|(slot, game)| (slot.provisional_key(), game.header.setup.clone()))
    }

    /// When the game's board was last on show with its clock running, here or in another Parlor.
    pub fn last_seen(&mut self, slot: Slot) -> Millis {
        let stored = self.key(slot).and_then(|key| self.read(|storage| storage.load(key)));
        stored.map_or(0, |game| game.seen)
    }

    /// The game's key, if the stored game has every move of this slot, and another writer's too.
    pub fn overtaken(&self, slot: Slot) -> Option<GameKey> {
        self.queue.get(&slot).filter(|game| game.is_overtaken && !game.is_waiting())?.key
    }

    /// Sees whether another writer has changed the game, without waiting for a move to collide.
    pub fn check_writers(&mut self, slot: Slot) {
        let Some(key) = self.key(slot) else { return };
        let Some(stored) = self.read(|storage| storage.load(key)) else { return };
        if let Some(game) = self.queue.get_mut(&slot) {
            game.is_overtaken |= stored.events.len() > game.stored;
        }
    }

    /// Notes that the game's board is on show at the time `at`. The next call comes soon, so a
    /// failure does not matter.
    pub fn mark_seen(&mut self, slot: Slot, at: Millis) {
        if let (Some(key), Some(storage)) = (self.key(slot), &mut self.storage) {
            let _ = storage.mark_seen(key, at);
        }
    }

    /// Queues what has happened at `table` since the last call.
    pub fn enqueue(&mut self, slot: Slot, table: &Table) {
        let Some(game) = self.queue.get_mut(&slot) else { return };
        let new = table.log().get(game.events.len()..).unwrap_or_default();
        if self.storage.is_none() || !table.is_worth_keeping() || new.is_empty() {
            return;
        }
        game.events.extend(rows::events(new));
        game.unfinished = table.is_unfinished();
        game.result = game.result.take().or_else(|| rows::result(table));
    }

    /// The games that have moves waiting, from the oldest.
    pub(super) fn waiting_games(&self) -> impl Iterator<Item = (Option<GameKey>, StoredGame)> {
        let waiting = self.queue.values().filter(|game| game.is_waiting());
        waiting.map(|game| (game.key, game.as_stored()))
    }

    /// The game at `key` as it will be once its waiting moves are stored, if it has any.
    pub(super) fn waiting_game(&self, key: GameKey) -> Option<StoredGame> {
        let is_ahead = |&(slot, game): &(&Slot, &Queued)| {
            game.key.unwrap_or(slot.provisional_key()) == key
                && game.is_waiting()
                && !game.is_overtaken
        };
        self.queue.iter().rfind(is_ahead).map(|(_, game)| game.as_stored())
    }

    /// Stores what is queued, from the oldest game, as far as that can be done without waiting.
    pub fn flush(&mut self, now: Now) {
        let Err(error) = self.store_games().and_then(|()| self.store_practice()) else {
            self.queue.retain(|_, game| !game.is_closed);
            self.failing_since = None;
            if std::mem::take(&mut self.has_warned) {
                self.warnings.drain(..std::mem::take(&mut self.taken));
                self.warn("Games are being saved again, with every move that waited.".to_owned());
            }
            self.saving = Saving::Done;
            return;
        };
        let since = *self.failing_since.get_or_insert(now.steady);
        if !error.is_busy || now.steady >= since + PATIENCE {
            self.has_warned = true;
            self.warn(format!(
                "Games are not being saved: {error} The moves wait for as long as Parlor runs."
            ));
        }
        self.saving = if error.is_busy { Saving::Busy } else { Saving::Failing };
    }

    fn store_games(&mut self) -> Result<()> {
        let Some(storage) = self.storage.as_deref_mut() else { return Ok(()) };
        for (slot, game) in self.queue.iter_mut().filter(|(_, game)| game.is_waiting()) {
            let was_listed_without_key = game.key.is_none() && self.failing_since.is_some();
            game.store(storage)?;
            if let Some(key) = game.key.filter(|_| was_listed_without_key) {
                self.stored_late.insert(slot.provisional_key(), key);
            }
        }
        Ok(())
    }
}
