//! Games, their logs and running totals, in SQLite. It knows rows and JSON text, and no rules.

mod claim;
mod games;
mod open;
mod totals;

use std::path::PathBuf;

use rusqlite::{Connection, ErrorCode};

pub use claim::Claim;
pub use games::{Append, Header, Outcome, Row};
pub use open::default_path;
pub use totals::{Count, Total};

pub struct Store {
    connection: Connection,
    path: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it was written by a newer Parlor")]
    Newer,
    #[error("it is some other program's database")]
    Foreign,
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Whether a later try may work: room can be made, and other writers finish.
    pub fn may_pass(&self) -> bool {
        matches!(self.code(), Some(ErrorCode::DiskFull | ErrorCode::DatabaseBusy))
    }

    fn code(&self) -> Option<ErrorCode> {
        if let Self::Sqlite(error) = self { error.sqlite_error_code() } else { None }
    }
}

#[cfg(test)]
impl Store {
    /// Sets a pragma, so that a test can bring about a full or read-only database.
    pub fn set_pragma(&self, name: &str, value: i64) -> Result<()> {
        Ok(self.connection.pragma_update(None, name, value)?)
    }
}
