//! A *win-in-N* puzzle is a position of tic-tac-toe or Mashup that the player wins in N moves.
//!
//! `puzzle` finds a puzzle, `attempt` is one try at a puzzle, and `run` sets and rates puzzles.
//! `saved` keeps a try for later.

mod attempt;
mod puzzle;
mod run;
mod saved;

pub use attempt::{Mover, WinInAttempt, WinInMove};
pub use puzzle::{WinIn, WinInOrder};
pub use run::{WinInRun, WinInSkill};
pub use saved::SavedWinIn;
