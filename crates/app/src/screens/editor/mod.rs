//! The editor: a level of Streamline to paint, which is solved again after each edit.

mod actions;
mod edits;
mod model;
mod searches;
mod state;
#[cfg(test)]
mod tests;

pub use actions::{EditorAction, EditorBrush, EditorCommand};
pub use model::{EditorModel, Solvability};
pub(super) use searches::JOBS;
pub(super) use state::open;
