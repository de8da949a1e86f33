//! A game in play whose every event goes to the archive.

use parlor_session::{Assist, InvalidOptions, Millis, Now, Session, Setup};

use crate::archive::{Archive, LoadedGame};
use crate::queue::Slot;
use crate::storage::{GameKey, LogState};
use crate::trouble::LoadError;

/// A *beat* is the time between two saves of a running clock. `BEAT_MS` in
/// `web/page/js/screens/game/commands.js` must match.
pub const BEAT: Millis = 1000;

/// A [`Session`] that is saved as it is played, through the archive's write queue.
///
/// After changing the session, call [`enqueue`](Self::enqueue) and then [`Archive::flush`]. When
/// the player leaves the game, call [`close`](Self::close).
pub struct SavedSession {
    pub session: Session,
    slot: Slot,
    /// The date minus the [steady time](Now::steady). A log's times are steady times plus this
    /// offset, so that they are true dates. The offset is fixed while the game's clock runs, so
    /// that no change to the system's clock alters a game's time.
    offset: Millis,
}

/// Opening and closing.
impl SavedSession {
    /// Starts a game. Nothing is stored until the player does something worth keeping.
    pub fn new(setup: Setup, archive: &mut Archive) -> Result<Self, InvalidOptions> {
        let session = Session::new(setup)?;
        let slot = archive.queue.open_new(&session);
        Ok(Self { session, slot, offset: 0 })
    }

    /// Continues the stored game at `key`, with its clock stopped.
    pub fn load(key: GameKey, archive: &mut Archive, now: Now) -> Result<Self, LoadError> {
        let game = archive.games().load(key)?;
        Self::open(game, archive, now)
    }

    /// Continues a game that has just been loaded, with its clock stopped. The log is not replayed
    /// a second time.
    pub fn open(game: LoadedGame, archive: &mut Archive, now: Now) -> Result<Self, LoadError> {
        let mut saved = Self::open_as_it_runs(game, archive, now)?;
        saved.pause(now.steady);
        Ok(saved)
    }

    /// Opens a loaded game, whose clock keeps running if another Parlor is playing the game now.
    ///
    /// If a Parlor was killed or its tab was closed, the board was on show for at most one [`BEAT`]
    /// after the last save. The whole beat is counted, so that closing a tab never gains time.
    fn open_as_it_runs(
        game: LoadedGame,
        archive: &mut Archive,
        now: Now,
    ) -> Result<Self, LoadError> {
        let LoadedGame { key, mut session, stored } = game;
        let slot = archive.queue.open_loaded(key, &session, stored.events)?;
        cancel_false_pause(&mut session, stored.seen);
        let last_seen = stored.seen.max(session.last_time());
        if now.date.abs_diff(last_seen) > BEAT {
            session.pause(last_seen.saturating_add(BEAT));
        }
        Ok(Self { session, slot, offset: now.date.wrapping_sub(now.steady) })
    }

    /// Leaves the game for good. A game that was begun counts as lost.
    pub fn give_up(mut self, archive: &mut Archive, now: Now) {
        self.session.give_up(now.date);
        self.close(archive);
    }

    /// Queues the last events, and gives up the game's [`Slot`] in the queue. An unfinished game
    /// stays unfinished.
    pub fn close(self, archive: &mut Archive) {
        self.enqueue(archive);
        archive.queue.close(self.slot);
    }
}

/// Saving.
impl SavedSession {
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The game's key, or `None` until the game is first stored. Until then, lists of games name it
    /// by the [provisional key](Slot::provisional_key) of its slot.
    pub fn key(&self, archive: &Archive) -> Option<GameKey> {
        archive.queue.key(self.slot)
    }

    /// Queues what has happened since the last call, for the next [`Archive::flush`].
    pub fn enqueue(&self, archive: &mut Archive) {
        if archive.has_storage() {
            archive.queue.enqueue(self.slot, &self.session);
        }
    }

    /// Stores that the board is still on show, if the game's clock is running. Call this once every
    /// [`BEAT`].
    pub fn mark_seen(&self, archive: &mut Archive, now: Now) {
        if self.session.is_timing()
            && let Some(key) = self.key(archive)
            && let Ok(storage) = archive.storage()
        {
            // The next beat comes soon, so a failure does not matter.
            let _ = storage.mark_seen(key, self.time(now.steady));
        }
    }

    /// Marks the game as assisted if an earlier try has shown the player its board or its solution.
    pub fn check_earlier_tries(&mut self, archive: &mut Archive, now: Now) {
        let session = &mut self.session;
        if session.is_assisted() || session.result().is_some() {
            return;
        }
        // Once this try is worth keeping, it is stored, and would be found as its own earlier try.
        if !session.is_worth_keeping() && archive.games().has_tried_daily(&session.setup().options)
        {
            session.add_assist(Assist::SecondAttempt, now.date);
        }
        // A daily board of Mines can also be seen in the game that a friend has shared.
        let daily_mines = session.setup().options.day().and_then(|_| session.game().layout());
        if let Some(board) = session.game().repeatable_level().or(daily_mines)
            && archive.training().was_helped(&board, now)
        {
            session.add_assist(Assist::EarlierHelp, now.date);
        }
    }
}

/// The log's clock.
impl SavedSession {
    /// Follows any change to the system's clock, unless the game's clock is running.
    pub fn set_date(&mut self, now: Now) {
        if !self.session.is_timing() {
            self.offset = now.date.wrapping_sub(now.steady);
        }
    }

    /// The log's time for a moment on the steady clock. While the game's clock runs, the time is
    /// never before the last event.
    pub fn time(&self, steady: Millis) -> Millis {
        let time = steady.wrapping_add(self.offset);
        if self.session.is_timing() { time.max(self.session.last_time()) } else { time }
    }

    pub fn pause(&mut self, steady: Millis) {
        self.session.pause(self.time(steady));
    }
}

/// Sharing the game with another Parlor.
impl SavedSession {
    /// Looks whether another Parlor has added to the game, without waiting for a move to collide.
    /// [`is_overtaken`](Self::is_overtaken) gives the answer.
    pub fn check_writers(&self, archive: &mut Archive) {
        if let Some(state) = self.log_state(archive) {
            archive.queue.note_stored_length(self.slot, state.events);
        }
    }

    /// Whether the stored game has every move of this session, and another Parlor's moves too. The
    /// session is then out of date until it is [reloaded](Self::reload).
    pub fn is_overtaken(&self, archive: &Archive) -> bool {
        archive.queue.overtaken(self.slot).is_some()
    }

    /// Replaces an [overtaken](Self::is_overtaken) session with the stored game. The clock keeps
    /// running if the other Parlor is still playing. A session that is not overtaken stays as it
    /// is.
    ///
    /// This fails if the other Parlor has deleted the game, and the session then stays as it is
    /// too.
    pub fn reload(&mut self, archive: &mut Archive, now: Now) -> Result<(), LoadError> {
        let Some(key) = archive.queue.overtaken(self.slot) else { return Ok(()) };
        let game = archive.games().load(key)?;
        let reloaded = Self::open_as_it_runs(game, archive, now)?;
        archive.queue.close(self.slot);
        *self = reloaded;
        self.enqueue(archive);
        Ok(())
    }

    /// Counts the time for which another Parlor has shown the board. Call this before a paused game
    /// is resumed.
    pub fn count_time_on_show_elsewhere(&mut self, archive: &mut Archive, now: Now) {
        if self.session.is_hidden() {
            let seen = self.log_state(archive).map_or(0, |state| state.seen);
            cancel_false_pause(&mut self.session, seen);
            self.session.pause(seen.saturating_add(BEAT).min(now.date));
        }
    }

    fn log_state(&self, archive: &mut Archive) -> Option<LogState> {
        let key = self.key(archive)?;
        archive.read(|storage| storage.log_state(key))
    }
}

/// A pause in one Parlor does not hide the board in another. So if the board was `seen` more than a
/// beat after the pause, the pause is cancelled and the time since the pause counts.
fn cancel_false_pause(session: &mut Session, seen: Millis) {
    if seen > session.last_time() + BEAT {
        session.resume(session.last_time());
    }
}
