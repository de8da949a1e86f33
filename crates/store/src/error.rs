//! SQLite's errors, as the causes that a storage reports.

use parlor_history::storage::Cause;
use rusqlite::ErrorCode;

/// The outcome of work on a connection. The store adds its place to a failure.
pub type Attempt<T> = Result<T, Failure>;

/// A [`Cause`] that `?` can make from SQLite's error. `Cause` itself cannot have that conversion,
/// because its crate does not know SQLite.
#[derive(Debug)]
pub struct Failure {
    pub cause: Cause,
}

/// The cause that a storage reports for an error of SQLite.
pub fn cause_of(error: rusqlite::Error) -> Cause {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Cause::Busy,
        Some(ErrorCode::DiskFull) => Cause::Full,
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Cause::ReadOnly,
        Some(ErrorCode::CannotOpen) => Cause::CannotOpen,
        Some(
            ErrorCode::SystemIoFailure
            | ErrorCode::FileLockingProtocolFailed
            | ErrorCode::OutOfMemory,
        ) => Cause::Disk,
        // The queries are fixed, so a table or a value that does not fit a query is damage too.
        _ => Cause::Damaged,
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self { cause: cause_of(error) }
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause }
    }
}
