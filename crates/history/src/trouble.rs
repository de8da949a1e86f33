//! What can go wrong in the archive, and the list of warnings that the player has yet to be given.

use crate::storage::encoding::Damage;
use crate::storage::{GameKey, StorageError};

/// Something that the player should be told, although play goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// A query failed, and was answered as if nothing were stored.
    CannotRead(StorageError),
    SettingNotSaved(StorageError),
    /// Moves cannot be stored. The moves wait in memory for as long as Parlor runs.
    NotSaving(SaveError),
    /// After [`NotSaving`](Self::NotSaving), every move that waited has been stored.
    SavingAgain,
    /// An unfinished game did not load, and was left out of a list.
    GameNotLoaded(LoadError),
    /// An export has only this many games, since the rest could not be read.
    ExportIncomplete {
        games: usize,
        error: StorageError,
    },
}

/// Why the moves that wait could not be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Storage(StorageError),
    /// Another Parlor is playing the same game, and moved while the two logs were being merged.
    PlayedElsewhere,
}

/// Why a stored game cannot be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum LoadError {
    /// There is no such game, or the storage cannot be read. The latter also gives a [`Warning`].
    NotFound(GameKey),
    Damaged {
        key: GameKey,
        damage: Damage,
    },
    /// The game has not been stored yet, and another [`SavedSession`](crate::SavedSession) has it.
    AlreadyOpen,
}

/// Why work that needs the storage, such as a deletion or an export, was not done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    /// The archive was made without a storage, as when there is no data folder.
    NoStorage,
    Storage(StorageError),
}

impl SaveError {
    /// Whether another writer was in the way, so that the next try will probably work.
    pub(crate) fn is_busy(&self) -> bool {
        match self {
            Self::Storage(error) => error.is_busy(),
            Self::PlayedElsewhere => true,
        }
    }
}

impl From<StorageError> for SaveError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl From<StorageError> for ArchiveError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

/// The warnings so far. A failing storage fails at every move, so each warning is given only once.
#[derive(Default)]
pub(crate) struct Warnings {
    new: Vec<Warning>,
    given: Vec<Warning>,
}

impl Warnings {
    pub fn add(&mut self, warning: Warning) {
        if !self.new.contains(&warning) && !self.given.contains(&warning) {
            self.new.push(warning);
        }
    }

    pub fn take_new(&mut self) -> Vec<Warning> {
        self.given.extend_from_slice(&self.new);
        std::mem::take(&mut self.new)
    }

    /// Lets the warnings that were given be given again, if their trouble comes back.
    pub fn forget_given(&mut self) {
        self.given.clear();
    }
}
