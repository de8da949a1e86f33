//! A lesson: a worked example, and then positions to solve.

mod model;
mod state;
#[cfg(test)]
mod tests;

pub use model::LessonModel;
pub(super) use state::open;
