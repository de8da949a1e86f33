//! Games from outside on their way into the storage, which keeps each game only once.

use parlor_core::text::printable;
use parlor_review::Recording;
use parlor_session::mines::Imported;
use parlor_session::{Assist, DAY, Event, Millis, Session};

use super::{ReplayFault, Tally};
use crate::archive::Archive;
use crate::json;
use crate::storage::{self, Append, EventRow, GameKey, Header, Storage, encoding};
use crate::trouble::ArchiveError;

/// Games are stored this many at a time. More would keep other writers waiting, and fewer would
/// mean counting the streaks again more often.
const GAMES_PER_WRITE: usize = 200;
/// The most characters that are kept of the name of an import's source.
const LONGEST_SOURCE: usize = 100;

/// Collects the games of one import, and stores them in batches. Call [`store`](Self::store)
/// whenever the intake [is full](Self::is_full), and after the last game.
pub struct Intake {
    source: String,
    at: Millis,
    arrivals: Vec<Arrival>,
    pub tally: Tally,
}

/// A verified game that has not been stored yet.
struct Arrival {
    header: Header,
    log: Append,
    /// What the replay file said of the game, if the game was played in another program.
    replay: Option<Imported>,
    is_impossible: bool,
}

/// What became of a game. [`Tally`] has a count for each outcome.
#[derive(Clone, Copy)]
enum Outcome {
    Added,
    Updated,
    Known,
    Diverged,
}

impl Intake {
    /// The games will be listed as the import of `source` at the time `at`.
    pub fn new(source: &str, at: Millis) -> Self {
        let source: String = source.chars().take(LONGEST_SOURCE).collect();
        Self { source: printable(&source), at, arrivals: Vec::new(), tally: Tally::default() }
    }

    /// Takes a game that was played in another program. A replay that has no date is taken to have
    /// ended at `file_time`.
    pub fn add_replay(&mut self, game: &Recording, file_time: Millis) -> Result<(), ReplayFault> {
        let unverified = game.to_session(file_time).map_err(ReplayFault::Recording)?;
        let session = Session::verify(unverified.setup().clone(), unverified.log().to_vec())
            .map_err(ReplayFault::Log)?;
        self.add(&session, None);
        Ok(())
    }

    /// Takes a verified game. The `exported_setup` is stored to the letter, since a later import
    /// recognises the game by that text.
    pub(super) fn add(&mut self, session: &Session, exported_setup: Option<String>) {
        let mut arrival = Arrival::of(session, self.at);
        if let Some(setup) = exported_setup {
            arrival.header.setup = setup;
        }
        self.arrivals.push(arrival);
    }

    /// Stores a verified game that the user played elsewhere, such as in a live room, as if it had
    /// been played here: no import lists it. A game that is stored already is left as it is.
    pub fn keep_own(
        session: &Session,
        archive: &mut Archive,
        now: Millis,
    ) -> Result<(), ArchiveError> {
        let mut arrival = Arrival::of(session, now);
        arrival.header.import = None;
        Ok(archive.storage()?.together(&mut |storage| arrival.store(storage).map(drop))?)
    }

    /// Whether it is time to store the games that have been taken.
    pub fn is_full(&self) -> bool {
        self.arrivals.len() >= GAMES_PER_WRITE
    }

    /// Stores the games that have been taken since the last call: all of them, or on failure none.
    pub fn store(&mut self, archive: &mut Archive) -> Result<(), ArchiveError> {
        let arrivals = std::mem::take(&mut self.arrivals);
        if arrivals.is_empty() {
            return Ok(());
        }
        let mut stored = Tally::default();
        archive.storage()?.together(&mut |storage| {
            storage.add_import(self.at, &self.source)?;
            for arrival in &arrivals {
                let outcome = arrival.store(storage)?;
                arrival.count(outcome, &mut stored);
            }
            Ok(())
        })?;
        self.tally.add(&stored);
        Ok(())
    }
}

impl Arrival {
    /// The game of `session`, as part of the import at the time `at`.
    fn of(session: &Session, at: Millis) -> Self {
        let mut log = encoding::append(session, 0);
        // A game that is dated far in the future would stay the last game of every streak, so it is
        // dated at the time of the import.
        if let Some(result) = &mut log.result
            && result.ended > at.saturating_add(DAY).cast_signed()
        {
            result.ended = at.cast_signed();
        }
        Self {
            header: Header { import: Some(at), ..encoding::header(session) },
            log,
            replay: encoding::imported(&session.setup().options).cloned(),
            is_impossible: session.is_marked_impossible(),
        }
    }

    fn store(&self, storage: &mut dyn Storage) -> storage::Result<Outcome> {
        let Some(key) = self.find(storage)? else {
            storage.insert(&self.header, &self.log)?;
            return Ok(Outcome::Added);
        };
        let stored = storage.load(key)?.unwrap_or_default();
        let outcome = match &self.replay {
            Some(replay) => compare_replays(&stored.setup, replay),
            None => compare_logs(&stored.events, &self.log.events),
        };
        if let Outcome::Updated = outcome {
            storage.replace(key, &self.header, &self.log)?;
        }
        Ok(outcome)
    }

    /// The stored version of this game. A replay is recognised by its mines and its time, whatever
    /// file the replay came in, and even if the game was played in Parlor.
    fn find(&self, storage: &mut dyn Storage) -> storage::Result<Option<GameKey>> {
        if self.replay.is_some()
            && let Some(result) = &self.log.result
            && let Some(layout) = &result.layout
        {
            return storage.find_by_layout(layout, result.score);
        }
        match self.log.events.first() {
            Some(first) => storage.find_by_start(&self.header.setup, first.at),
            None => Ok(None),
        }
    }

    fn count(&self, outcome: Outcome, tally: &mut Tally) {
        match outcome {
            Outcome::Added => tally.added += 1,
            Outcome::Updated => tally.updated += 1,
            Outcome::Known => tally.known += 1,
            Outcome::Diverged => tally.diverged += 1,
        }
        if self.is_impossible && matches!(outcome, Outcome::Added | Outcome::Updated) {
            tally.impossible += 1;
        }
    }
}

fn compare_replays(stored_setup: &str, new: &Imported) -> Outcome {
    let stored = encoding::read_setup(stored_setup).ok();
    match stored.as_ref().and_then(|setup| encoding::imported(&setup.options)) {
        Some(old) if new.mends(old) => Outcome::Updated,
        _ => Outcome::Known,
    }
}

fn compare_logs(stored: &[EventRow], new: &[EventRow]) -> Outcome {
    let stored = without_impossible_mark(stored);
    let new = without_impossible_mark(new);
    if stored.starts_with(new) {
        Outcome::Known
    } else if new.starts_with(stored) {
        Outcome::Updated
    } else {
        Outcome::Diverged
    }
}

/// An import adds an event at the start of a log whose times or clicks are impossible. This leaves
/// that event out, so that the log still matches an unmarked copy of the same game.
fn without_impossible_mark(events: &[EventRow]) -> &[EventRow] {
    let mark = json::write(&Event::Assist(Assist::Impossible));
    match events {
        [first, rest @ ..] if first.json == mark => rest,
        _ => events,
    }
}
