//! Rated puzzles of Mines, without end.

mod model;
mod state;
#[cfg(test)]
mod tests;

pub use model::{PuzzleOutcome, PuzzlesModel};
pub(super) use state::open;
