//! The analysis board: a position of Mines to paint, with the odds and the best move after each edit.

mod actions;
mod edits;
mod model;
mod searches;
mod state;
#[cfg(test)]
mod tests;
mod win_chance;

pub use actions::{AnalysisAction, AnalysisBrush, AnalysisCommand};
pub use model::AnalysisModel;
pub(super) use searches::JOBS;
pub(super) use state::open;
pub use win_chance::WinBar;
