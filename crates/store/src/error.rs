//! What can go wrong with the database, in words that say what to do.

use std::io;

use parlor_play::storage::StorageError;
use rusqlite::ErrorCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Busy,
    Full,
    ReadOnly,
    CannotOpen,
    Disk,
    Damaged,
    Newer,
    Foreign,
}

impl Error {
    pub(crate) fn explain(self, name: &str) -> StorageError {
        let cause = match self {
            Self::Busy => "is locked by another program. Close that program, or let it finish.",
            Self::Full => "has no room to grow. Free some space.",
            Self::ReadOnly => "is read-only, or its folder is. Make both writable.",
            Self::CannotOpen => {
                "cannot be opened. Check that it is a file, in a folder that you can write to."
            }
            Self::Disk => "met a disk error. Check that the disk is local, and has room.",
            Self::Damaged => {
                "is damaged. Restore it from a backup, or move it away to start afresh."
            }
            Self::Newer => "was written by a newer Parlor. Update this one.",
            Self::Foreign => "is some other program's database. Move it away.",
        };
        StorageError { explanation: format!("{name} {cause}"), is_busy: self == Self::Busy }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::CannotOpen) => Self::CannotOpen,
            Some(
                ErrorCode::SystemIoFailure
                | ErrorCode::FileLockingProtocolFailed
                | ErrorCode::OutOfMemory,
            ) => Self::Disk,
            // Our queries are fixed, so a table or a value that does not fit them is damage too.
            _ => Self::Damaged,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::CannotOpen,
        }
    }
}
