//! Moves on their way to the storage. They wait here for as long as it is busy or failing.

use super::{Archive, rows};
use crate::storage::{Append, Claim, Events, Header, Result, Storage};
use crate::table::Table;
use crate::{GameKey, Millis, Now, Options};

/// How long another writer may be in the way before the player is told.
const PATIENCE: Millis = 3000;

/// An open game's place in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Done,
    /// Moves are waiting for another writer to finish.
    Busy,
    /// Moves are waiting, and the player has been told why.
    Failing,
}

#[derive(Default)]
pub(super) struct Queued {
    key: Option<GameKey>,
    /// Present from a new game's first move until the games that it displaces are given up.
    pub new: Option<(Header, Options)>,
    unsaved: Append,
    claim: Option<Claim>,
    is_attended: bool,
    is_closed: bool,
    /// Another writer added to the game first.
    is_overtaken: bool,
}

impl Queued {
    /// The events that are waiting to follow the `stored` ones of the game at `key`.
    pub fn unsaved_after(&self, key: GameKey, stored: usize) -> Option<&Events> {
        (self.key == Some(key) && self.unsaved.after == stored).then_some(&self.unsaved.events)
    }

    /// The setup and the events of a game of which the storage has no event yet.
    pub fn never_stored(&self) -> Option<(String, Events)> {
        self.new.as_ref().map(|(header, _)| (header.setup.clone(), self.unsaved.events.clone()))
    }
}

impl Archive {
    /// A slot for a new game, or for the one at `key`, of which `stored` events are there.
    pub fn open_slot(&mut self, key: Option<GameKey>, stored: usize) -> Slot {
        self.slots += 1;
        let slot = Slot(self.slots);
        let game = self.queue.entry(slot).or_default();
        (game.key, game.unsaved.after) = (key, stored);
        self.attend(slot, true);
        slot
    }

    /// Claims the game while somebody is playing it, and lets go when nobody is.
    pub fn attend(&mut self, slot: Slot, is_attended: bool) {
        let game = self.queue.entry(slot).or_default();
        if std::mem::replace(&mut game.is_attended, is_attended) != is_attended {
            let stored = game.key.zip(self.storage.as_mut()).filter(|_| is_attended);
            game.claim = stored.map(|(key, storage)| storage.claim(key));
        }
    }

    /// Gives the slot up. What is still unsaved in it stays queued.
    pub fn close_slot(&mut self, slot: Slot) {
        self.attend(slot, false);
        self.queue.entry(slot).or_default().is_closed = true;
    }

    pub fn key(&self, slot: Slot) -> Option<GameKey> {
        self.queue.get(&slot)?.key
    }

    /// The game's key, if another writer has been seen to add to it.
    pub fn overtaken(&self, slot: Slot) -> Option<GameKey> {
        self.queue.get(&slot).filter(|game| game.is_overtaken)?.key
    }

    /// Sees whether another writer has added to the game, without waiting for a move to collide.
    pub fn check_writers(&mut self, slot: Slot) {
        let stored = self.key(slot).and_then(|key| self.read(|storage| storage.load(key)));
        let game = self.queue.entry(slot).or_default();
        game.is_overtaken |= stored.is_some_and(|(_, events)| events.len() > game.unsaved.after);
    }

    /// Queues what has happened at `table` since the last call.
    pub fn enqueue(&mut self, slot: Slot, table: &Table) {
        let game = self.queue.entry(slot).or_default();
        let queued = game.unsaved.after + game.unsaved.events.len();
        if self.storage.is_none() || !table.is_worth_keeping() || queued == table.log().len() {
            return;
        }
        if queued == 0 && game.key.is_none() {
            game.new = Some((rows::header(table), table.setup().options.clone()));
        }
        rows::extend(&mut game.unsaved, table);
    }

    /// Stores what is queued, from the oldest game, as far as that can be done without waiting.
    pub fn flush(&mut self, now: Now) {
        let slots = Vec::from_iter(self.queue.keys().copied());
        let games = slots.into_iter().try_for_each(|slot| self.store(slot, now));
        let Err(error) = games.and_then(|()| self.store_practice()) else {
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
                "Games are not being saved: {error} Parlor keeps trying while it runs."
            ));
        }
        self.saving = if error.is_busy { Saving::Busy } else { Saving::Failing };
    }

    fn store(&mut self, slot: Slot, now: Now) -> Result<()> {
        let game = self.queue.entry(slot).or_default();
        let Some(storage) = self.storage.as_mut().filter(|_| !game.unsaved.events.is_empty())
        else {
            return Ok(());
        };
        if let Some((header, options)) = &game.new {
            if game.key.is_none() {
                let (key, claim) =
                    storage.insert(header, &Append { unfinished: true, ..Append::default() })?;
                (game.key, game.claim) = (Some(key), Some(claim));
            }
            let (options, own) = (options.clone(), game.key);
            for (key, table) in self.displaced_by(&options) {
                if let Some(storage) = self.storage.as_deref_mut().filter(|_| Some(key) != own) {
                    give_up(storage, key, table, now)?;
                }
            }
            self.queue.entry(slot).or_default().new = None;
            return self.store(slot, now);
        }
        if let Some(key) = game.key.filter(|_| !game.is_overtaken) {
            game.is_overtaken = !storage.append(key, &game.unsaved)?;
        }
        game.unsaved.after += std::mem::take(&mut game.unsaved.events).len();
        game.claim.take_if(|_| !game.is_attended);
        Ok(())
    }
}

fn give_up(storage: &mut dyn Storage, key: GameKey, table: Option<Table>, now: Now) -> Result<()> {
    let Some(mut table) = table else { return storage.close(key) };
    let mut more = Append { after: table.log().len(), ..Append::default() };
    table.give_up(now.date);
    rows::extend(&mut more, &table);
    // If another writer has just gone on with it, it is theirs to finish.
    storage.append(key, &more).map(drop)
}
