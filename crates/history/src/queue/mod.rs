//! Moves, practice entries and drafts on their way to the storage. They wait here for as long as the
//! storage is busy or failing, so that a move never waits and is never lost.

mod game;

use std::collections::{BTreeMap, HashMap};

use game::QueuedGame;
use parlor_session::{Millis, Now, Session};

use crate::storage::{EventRow, GameKey, PracticeRow, SetupRow, Storage, StoredGame, StoredResult};
use crate::trouble::{LoadError, SaveError, Warning, Warnings};

/// How long another writer may be in the way before the player is told.
const PATIENCE: Millis = 3000;

/// The handle by which an open game finds its entry in the write queue. A game has a slot from the
/// moment it is opened, but has a [`GameKey`] only once it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    /// Slots are numbered from 1, in the order in which they were opened.
    number: i64,
}

impl Slot {
    /// A key for a game that is not stored yet. The key is negative, so no stored game has it.
    pub fn provisional_key(self) -> GameKey {
        GameKey(-self.number)
    }
}

/// Whether anything is waiting to be stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Done,
    /// Moves, practice entries or drafts are waiting for another writer to finish.
    Busy,
    /// Moves, practice entries or drafts are waiting, and a warning says why.
    Failing,
}

/// A game that has events waiting, as it will be once those events are stored.
pub(crate) struct WaitingGame {
    /// `None` if no part of the game is stored yet.
    pub key: Option<GameKey>,
    pub game: StoredGame,
}

#[derive(Default)]
pub(crate) struct WriteQueue {
    games: BTreeMap<Slot, QueuedGame>,
    slots_opened: i64,
    /// Maps the provisional key of a game that has since been stored to the storage's key. A screen
    /// may still hold the provisional key.
    real_keys: HashMap<GameKey, GameKey>,
    practice: Vec<PracticeRow>,
    /// The latest text of each draft that is waiting, by its key among the settings.
    drafts: BTreeMap<String, String>,
    saving: Saving,
    /// The [steady time](Now::steady) of the first failure since the last successful flush.
    failing_since: Option<Millis>,
    /// Whether the player has been warned since the last successful flush.
    has_warned: bool,
}

/// Opening, filling and closing slots.
impl WriteQueue {
    /// Opens a slot for a game that has just been started.
    pub fn open_new(&mut self, session: &Session) -> Slot {
        self.open(QueuedGame::new(session, None, Vec::new()))
    }

    /// Opens a slot for the game at `key`, which was loaded as `session` from these `events`.
    pub fn open_loaded(
        &mut self,
        key: GameKey,
        session: &Session,
        events: Vec<EventRow>,
    ) -> Result<Slot, LoadError> {
        let key = self.real_key(key);
        let never_stored = self.games.iter_mut().find(|(slot, _)| slot.provisional_key() == key);
        let Some((&slot, game)) = never_stored else {
            return Ok(self.open(QueuedGame::new(session, Some(key), events)));
        };
        // The game keeps its slot, because a second slot would store it as a second game.
        if !game.is_closed {
            return Err(LoadError::AlreadyOpen);
        }
        game.is_closed = false;
        Ok(slot)
    }

    fn open(&mut self, game: QueuedGame) -> Slot {
        self.slots_opened += 1;
        let slot = Slot { number: self.slots_opened };
        self.games.insert(slot, game);
        slot
    }

    /// Queues what has happened in `session` since the last call.
    pub fn enqueue(&mut self, slot: Slot, session: &Session) {
        if let Some(game) = self.games.get_mut(&slot) {
            game.add_new_events(session);
        }
    }

    /// Notes how many events the storage has of the slot's game.
    pub fn note_stored_length(&mut self, slot: Slot, events: usize) {
        if let Some(game) = self.games.get_mut(&slot) {
            game.note_stored_length(events);
        }
    }

    /// Gives the slot up. Events that are still waiting in it stay queued.
    pub fn close(&mut self, slot: Slot) {
        if let Some(game) = self.games.get_mut(&slot) {
            game.is_closed = true;
        }
    }

    pub fn add_practice(&mut self, entry: PracticeRow) {
        self.practice.push(entry);
    }

    pub fn set_draft(&mut self, key: String, text: String) {
        self.drafts.insert(key, text);
    }
}

/// What the queue knows that the storage does not know yet.
impl WriteQueue {
    /// The key of the slot's game, or `None` until the game is first stored.
    pub fn key(&self, slot: Slot) -> Option<GameKey> {
        self.games.get(&slot)?.key
    }

    /// The storage's key for a game that may have been listed under a provisional key.
    pub fn real_key(&self, key: GameKey) -> GameKey {
        self.real_keys.get(&key).copied().unwrap_or(key)
    }

    /// The key of the slot's game, if another writer has added to that game and none of the slot's
    /// own moves are still waiting.
    pub fn overtaken(&self, slot: Slot) -> Option<GameKey> {
        self.games.get(&slot).filter(|game| game.is_overtaken && !game.is_waiting())?.key
    }

    /// The games that have events waiting, oldest slot first.
    fn waiting(&self) -> impl DoubleEndedIterator<Item = (&Slot, &QueuedGame)> {
        self.games.iter().filter(|(_, game)| game.is_waiting())
    }

    /// The games that wait for their first write, under their provisional keys, latest first.
    pub fn never_stored(&self) -> Vec<SetupRow> {
        let mut rows = Vec::new();
        for (slot, game) in self.waiting().rev() {
            if game.key.is_none() {
                rows.push(SetupRow {
                    key: slot.provisional_key(),
                    setup: game.header.setup.clone(),
                });
            }
        }
        rows
    }

    /// The games that have events waiting, oldest first.
    pub fn waiting_games(&self) -> Vec<WaitingGame> {
        self.waiting()
            .map(|(_, game)| WaitingGame { key: game.key, game: game.as_stored() })
            .collect()
    }

    /// The game at `key` as it will be stored, if the queue has more of the game than the storage.
    pub fn waiting_game(&self, key: GameKey) -> Option<StoredGame> {
        let (_, game) = self.waiting().rfind(|(slot, game)| {
            game.key.unwrap_or(slot.provisional_key()) == key && !game.is_overtaken
        })?;
        Some(game.as_stored())
    }

    pub fn has_waiting_daily(&self, daily: &str) -> bool {
        self.waiting().any(|(_, game)| game.header.daily.as_deref() == Some(daily))
    }

    /// The results that have yet to be stored, oldest slot first.
    pub fn waiting_results(&self) -> impl Iterator<Item = &StoredResult> {
        self.waiting().filter_map(|(_, game)| game.waiting_result())
    }

    pub fn waiting_practice(&self) -> &[PracticeRow] {
        &self.practice
    }

    pub fn waiting_draft(&self, key: &str) -> Option<&str> {
        self.drafts.get(key).map(String::as_str)
    }
}

/// Writing to the storage.
impl WriteQueue {
    pub fn saving(&self) -> Saving {
        self.saving
    }

    /// Stores what is queued, oldest game first, as far as that can be done without waiting. With
    /// no storage, the practice entries and drafts stay queued, and so count until Parlor ends.
    pub fn flush(&mut self, storage: Option<&mut dyn Storage>, warnings: &mut Warnings, now: Now) {
        let outcome = match storage {
            Some(storage) => self.store_all(storage),
            None => Ok(()),
        };
        match outcome {
            Ok(()) => self.note_success(warnings),
            Err(error) => self.note_failure(error, warnings, now),
        }
    }

    fn store_all(&mut self, storage: &mut dyn Storage) -> Result<(), SaveError> {
        for (slot, game) in self.games.iter_mut().filter(|(_, game)| game.is_waiting()) {
            // Only after a failed flush can a game have been listed under its provisional key.
            let may_have_been_listed = game.key.is_none() && self.failing_since.is_some();
            game.store(storage)?;
            if may_have_been_listed && let Some(key) = game.key {
                self.real_keys.insert(slot.provisional_key(), key);
            }
        }
        if !self.practice.is_empty() {
            storage.add_practice(&self.practice)?;
            self.practice.clear();
        }
        // Drafts come last, so that an exercise is never stored as finished without its result.
        while let Some(draft) = self.drafts.first_entry() {
            storage.set_setting(draft.key(), draft.get())?;
            draft.remove();
        }
        Ok(())
    }

    fn note_success(&mut self, warnings: &mut Warnings) {
        self.games.retain(|_, game| !game.is_closed);
        self.saving = Saving::Done;
        self.failing_since = None;
        if self.has_warned {
            self.has_warned = false;
            warnings.forget_given();
            warnings.add(Warning::SavingAgain);
        }
    }

    fn note_failure(&mut self, error: SaveError, warnings: &mut Warnings, now: Now) {
        self.saving = if error.is_busy() { Saving::Busy } else { Saving::Failing };
        let since = *self.failing_since.get_or_insert(now.steady);
        if !error.is_busy() || now.steady >= since + PATIENCE {
            self.has_warned = true;
            warnings.add(Warning::NotSaving(error));
        }
    }
}
