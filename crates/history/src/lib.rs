//! What a player has done, and how it is kept. This crate has no SQL and no words for players.
//!
//! A host gives the [`Archive`] a [`Storage`](storage::Storage). The application then plays through
//! a [`SavedSession`], and reads through the archive's typed queries, so that it never sees a row
//! or JSON text. A storage that is busy or failing never stops play: moves wait in a queue, and the
//! trouble becomes a [`Warning`].
//!
//! | Module | What it holds |
//! | --- | --- |
//! | `archive` | The queries, grouped by job: [`Games`], [`PastGames`], [`Results`], [`Imports`], [`Training`] and [`Studies`] |
//! | `saved_session` | A game in play, and the clock of its log |
//! | `queue` | The moves and practice entries that wait to be stored |
//! | `transfer` | [`Export`], [`Import`], and the [`Intake`] of replays |
//! | `subject`, `totals` | What a result counts towards, and the statistics |
//! | `trouble` | Warnings and errors |
//! | [`storage`] | The traits that a storage implements, its rows, and a session as rows |
//! | `json` | Values as stored text |

mod archive;
mod json;
mod queue;
mod saved_session;
pub mod storage;
mod subject;
mod totals;
mod transfer;
mod trouble;

pub use archive::{
    Archive, Daily, ENCODING_SETTING, Filter, Games, Imports, LoadedGame, NewStudies, PastGame,
    PastGames, PastPage, PlayedVariant, Player, RecentWins, Records, Results, Search, Standing,
    Studies, Training, UnstudiedGames,
};
pub use queue::{Saving, Slot};
pub use saved_session::{BEAT, SavedSession};
pub use storage::encoding::Damage;
pub use storage::{
    Backup, Column, GameKey, ImportedBatch, PlayerKey, Selection, Sort, SortDirection,
};
pub use subject::{Score, Subject, Variant};
pub use totals::{
    EndingCounts, GameTotals, LevelProgress, LevelTotals, MinesTotals, SubjectTotals, Totals,
};
pub use transfer::{
    DamagedGame, Export, FileFault, Import, ImportError, Intake, Interruption, ReplayFault, Tally,
    TransferProgress, is_export,
};
pub use trouble::{ArchiveError, LoadError, SaveError, Warning};
