//! What the archive needs of a place that keeps games. A storage deals in rows and JSON text, and
//! knows no rules. Only code that implements [`Storage`] needs this module.

pub(crate) mod encoding;
mod error;
mod migration;
mod packing;
mod rows;
mod search;
mod traits;

pub use error::{Cause, Place, Result, StorageError};
pub use migration::{Description, describe};
pub use packing::{pack, unpack};
pub use parlor_session::Millis;
pub use rows::{
    Append, Backup, CountRow, EventRow, GameKey, Header, ImportedBatch, LogState, PlayerKey,
    PlayerRow, PracticeRow, Selection, SetupRow, StoredGame, StoredResult, StudyRow, TotalRow,
};
pub use search::{
    Column, Measure, ResultFilter, ResultRow, Scope, Sort, SortDirection, WinCounts, WinRow,
};
pub use traits::{
    BackupStorage, GameStorage, ImportStorage, ResultStorage, SettingStorage, Storage,
    TrainingStorage,
};

/// The version of what is stored: the tables, and the JSON in the tables.
pub const VERSION: u32 = 4;
