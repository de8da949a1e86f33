//! Rated "Win in N" puzzles of tic-tac-toe and Mashup.

mod model;
mod searches;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use model::{WinInAction, WinInCommand, WinInModel, WinInStage};
pub(super) use searches::JOBS;
pub(super) use state::open;
