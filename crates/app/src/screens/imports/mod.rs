//! What has been imported, and which of the names in the replays are the user's own.

mod model;
mod state;

pub use model::{
    ChosenPlayer, ImportedFiles, ImportsAction, ImportsLists, ImportsModel, ImportsView,
    OwnershipQuestion,
};
pub(super) use state::open;
