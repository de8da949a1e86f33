//! Loading, listing and deleting games.

use parlor_session::{Kind, Options, Session, Setup};

use super::Archive;
use crate::json;
use crate::storage::{GameKey, Selection, StoredGame, encoding};
use crate::trouble::{ArchiveError, LoadError, Warning};

/// The archive's games. Moves that are still waiting to be stored are included in a loaded game.
pub struct Games<'a> {
    pub(super) archive: &'a mut Archive,
}

/// A stored game that has been replayed. To continue the game, pass it straight to
/// [`SavedSession::open`](crate::SavedSession::open).
pub struct LoadedGame {
    pub(crate) key: GameKey,
    pub(crate) session: Session,
    /// The rows from which the session was replayed.
    pub(crate) stored: StoredGame,
}

impl LoadedGame {
    /// The game's key. It is [provisional](crate::Slot::provisional_key) if the game is still
    /// waiting for its first write.
    pub fn key(&self) -> GameKey {
        self.key
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn into_session(self) -> Session {
        self.session
    }
}

impl Games<'_> {
    /// Replays the game at `key`, which may be a provisional key.
    pub fn load(&mut self, key: GameKey) -> Result<LoadedGame, LoadError> {
        let key = self.real_key(key);
        let waiting = self.archive.queue.waiting_game(key);
        let stored = waiting.or_else(|| self.archive.read(|storage| storage.load(key)));
        let stored = stored.ok_or(LoadError::NotFound(key))?;
        match encoding::restore(&stored) {
            Ok(session) => Ok(LoadedGame { key, session, stored }),
            Err(damage) => Err(LoadError::Damaged { key, damage }),
        }
    }

    /// The storage's key for a game that may have been listed under a provisional key.
    pub fn real_key(&self, key: GameKey) -> GameKey {
        self.archive.queue.real_key(key)
    }

    /// The unfinished games for whose setup `wanted` returns true. The most recently played game
    /// comes first. A game is replayed only when the iterator reaches it.
    pub fn unfinished(
        mut self,
        wanted: impl Fn(&Setup) -> bool,
    ) -> impl Iterator<Item = LoadedGame> {
        let mut rows = self.archive.queue.never_stored();
        rows.extend(self.archive.read(|storage| storage.unfinished()));
        // A game whose setup cannot be parsed is kept in the list, so that its load gives a
        // warning.
        rows.retain(|row| json::read(&row.setup).is_none_or(|setup| wanted(&setup)));
        rows.into_iter().filter_map(move |row| self.load_unfinished(row.key))
    }

    /// The most recently played unfinished game for whose setup `wanted` returns true.
    pub fn latest_unfinished(self, wanted: impl Fn(&Setup) -> bool) -> Option<LoadedGame> {
        self.unfinished(wanted).next()
    }

    fn load_unfinished(&mut self, key: GameKey) -> Option<LoadedGame> {
        match self.load(key) {
            // The moves that are waiting may have ended a game that the storage lists as
            // unfinished.
            Ok(game) if game.session.is_unfinished() && game.session.is_worth_keeping() => {
                Some(game)
            }
            Ok(_) => None,
            Err(error) => {
                self.set_aside(key, error);
                None
            }
        }
    }

    /// Warns of a game that did not load. If the fault is in the game's log, and not in the
    /// storage, the game is no longer offered.
    fn set_aside(&mut self, key: GameKey, error: LoadError) {
        if let LoadError::Damaged { .. } = error
            && let Ok(storage) = self.archive.storage()
        {
            // If this write fails, the only harm is that the next run of Parlor warns again.
            let _ = storage.close(key);
        }
        self.archive.warn(Warning::GameNotLoaded(error));
    }

    /// The options of the last game of this kind that was played in Parlor.
    pub fn last_options(&mut self, kind: Kind) -> Option<Options> {
        let setup = self.archive.read(|storage| storage.last_setup(&json::name_of(kind)))?;
        json::read::<Setup>(&setup).map(|setup| setup.options)
    }

    /// Whether `options` are those of a daily board of Mines that has already been tried.
    pub fn has_tried_daily(&mut self, options: &Options) -> bool {
        let Some(daily) = encoding::daily(options) else { return false };
        self.archive.queue.has_waiting_daily(&daily)
            || self.archive.read(|storage| storage.has_daily(&daily))
    }

    /// How many games are stored, finished or not.
    pub fn count(&mut self) -> usize {
        self.archive.read(|storage| storage.count_games())
    }

    /// Deletes a game, an import or a player's replays, and returns how many games were deleted.
    /// The totals are counted again from the games that are left.
    pub fn delete(&mut self, games: &Selection) -> Result<usize, ArchiveError> {
        Ok(self.archive.storage()?.delete(games)?)
    }
}
