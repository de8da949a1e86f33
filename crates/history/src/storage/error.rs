//! What can go wrong with a storage.

use std::io;

pub type Result<T> = std::result::Result<T, StorageError>;

/// Why a read or a write failed, and where. What the player can do about it depends on both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageError {
    pub cause: Cause,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Another program or tab holds the lock. This usually passes before the player notices.
    Busy,
    /// The disk or the browser's quota has no room left.
    Full,
    ReadOnly,
    CannotOpen,
    /// The system reported an error in reading, writing or locking, or ran out of memory.
    Disk,
    Damaged,
    /// The database was written by a later release of Parlor.
    Newer,
    /// The file is the database of some other program.
    Foreign,
}

/// Where a storage keeps its data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A file, by the name under which it is shown to the player.
    File(String),
    /// The storage that a browser gives to the site.
    Browser,
}

impl StorageError {
    pub fn is_busy(&self) -> bool {
        self.cause == Cause::Busy
    }
}

/// The cause of a failure to make or to open the storage's folder.
impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::CannotOpen,
        }
    }
}
