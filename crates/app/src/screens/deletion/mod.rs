//! The question before games are deleted. Opening the screen deletes nothing.

mod model;
mod state;
#[cfg(test)]
mod tests;

pub use model::{DeletionAction, DeletionDate, DeletionModel};
pub(super) use state::open;
