//! The screen that asks the player before games are deleted. Opening it deletes nothing.

mod model;
mod state;
#[cfg(test)]
mod tests;

pub use model::{DeletionAction, DeletionDate, DeletionModel};
pub(super) use state::open;
