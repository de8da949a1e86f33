//! A puzzle of Mines on a board. The lessons, the rated puzzles, the drills and the storm share it.
//!
//! A *run* is one visit to such an exercise. `parlor_training` decides which problems a run sets and
//! how each is judged. This module runs the searches, and puts a problem and its answer into words.

mod action;
mod model;
mod searches;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub use action::PuzzleAction;
pub use model::{PuzzleModel, PuzzleState};
#[cfg(test)]
pub(super) use searches::MakeProblem;
pub(super) use searches::{JOBS, MakeBareProblem, Solution};
pub(super) use state::{PuzzleBoard, PuzzleBookmark, Run};
