//! A storm: three minutes of puzzles, each harder than the last.

mod action;
mod model;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub use action::StormAction;
pub use model::{MissedPuzzle, StormModel};
pub(super) use state::{best_score, open};
