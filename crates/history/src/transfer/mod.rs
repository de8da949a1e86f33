//! Games on their way out of the archive and into it. Exports and imports go a step at a time, so
//! that a file can be of any size, and a host can do other work between the steps.

mod export;
mod file;
mod import;
mod intake;
mod tally;

pub use export::Export;
pub use file::{FileFault, is_export};
pub use import::{Import, ImportError, Interruption};
pub use intake::Intake;
use serde::{Deserialize, Serialize};
pub use tally::{DamagedGame, ReplayFault, Tally};

/// How far an export or an import has got, in games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TransferProgress {
    pub done: usize,
    /// While an import is checking its file, this is the number of games found so far.
    pub total: usize,
}
