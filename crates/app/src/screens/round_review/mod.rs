//! The review of a round of tic-tac-toe or Mashup, move by move.
//!
//! A *step* is a number of moves on the board. The move *of* a step is the move that comes next.

mod model;
mod onward;
mod searches;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use model::{RoundMistake, RoundReviewAction, RoundReviewModel};
pub(super) use searches::JOBS;
pub(super) use state::open;
