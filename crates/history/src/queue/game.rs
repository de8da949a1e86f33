//! One game in the write queue.

use parlor_session::Session;

use crate::storage::{
    Append, EventRow, GameKey, Header, Storage, StoredGame, StoredResult, encoding,
};
use crate::trouble::SaveError;

pub struct QueuedGame {
    /// `None` until the game is first stored.
    pub key: Option<GameKey>,
    pub header: Header,
    /// The whole log, so that the game can be exported even when the storage cannot be read.
    events: Vec<EventRow>,
    /// How many of the events have been stored, either as they are or through [`merge`]. The rest
    /// are waiting.
    stored: usize,
    unfinished: bool,
    result: Option<StoredResult>,
    /// Whether the storage has counted the result.
    is_result_stored: bool,
    /// Whether the game has been left. A closed game stays queued only until its events are stored.
    pub is_closed: bool,
    /// Whether another writer has changed the game, so that the stored log differs from `events`.
    pub is_overtaken: bool,
}

impl QueuedGame {
    /// A game of which the storage already has the events `stored`.
    pub fn new(session: &Session, key: Option<GameKey>, stored: Vec<EventRow>) -> Self {
        Self {
            key,
            header: encoding::header(session),
            stored: stored.len(),
            events: stored,
            unfinished: true,
            result: None,
            is_result_stored: key.is_some() && session.result().is_some(),
            is_closed: false,
            is_overtaken: false,
        }
    }

    /// Whether some of the events have yet to be stored.
    pub fn is_waiting(&self) -> bool {
        self.stored < self.events.len()
    }

    /// The game's result, if the storage does not have the result yet.
    pub fn waiting_result(&self) -> Option<&StoredResult> {
        self.result.as_ref().filter(|_| !self.is_result_stored)
    }

    /// The game as the storage will have it, once the waiting events are stored.
    pub fn as_stored(&self) -> StoredGame {
        StoredGame { setup: self.header.setup.clone(), events: self.events.clone(), seen: 0 }
    }

    /// Takes the events that `session` has gained since the last call.
    pub fn add_new_events(&mut self, session: &Session) {
        let new = session.log().get(self.events.len()..).unwrap_or_default();
        if !session.is_worth_keeping() || new.is_empty() {
            return;
        }
        self.events.extend(encoding::events(new));
        self.unfinished = session.is_unfinished();
        if self.result.is_none() {
            self.result = encoding::result(session);
        }
    }

    /// Notes how many events the storage has. If that is more than this queue has loaded or stored,
    /// another writer has added to the game.
    pub fn note_stored_length(&mut self, events: usize) {
        if events > self.stored {
            self.is_overtaken = true;
        }
    }

    /// Writes the waiting events.
    pub fn store(&mut self, storage: &mut dyn Storage) -> Result<(), SaveError> {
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
        self.is_result_stored = self.result.is_some();
        Ok(())
    }
}

/// Plays `events` on the stored game, which another writer has continued. The events are dropped if
/// that writer has deleted the game, or if the stored game cannot be replayed.
fn merge(storage: &mut dyn Storage, key: GameKey, events: &[EventRow]) -> Result<(), SaveError> {
    let Some(game) = storage.load(key)? else { return Ok(()) };
    let Ok(mut session) = encoding::restore(&game) else { return Ok(()) };
    let Ok(entries) = encoding::read_log(events) else { return Ok(()) };
    let replayed = session.log().len();
    session.merge(entries);
    let more = Append { after: game.events.len(), ..encoding::append(&session, replayed) };
    if storage.append(key, &more)? {
        Ok(())
    } else {
        // The other writer has moved again just now, so the events wait for the next try.
        Err(SaveError::PlayedElsewhere)
    }
}
