//! Drills: the positions of the player's own mistakes, set again.

mod model;
mod state;
#[cfg(test)]
mod tests;

pub use model::MistakesModel;
pub(super) use state::open;
