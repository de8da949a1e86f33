//! The trainer's first screen: what to practise next, and the way to each exercise.

mod model;
mod record;
mod state;
mod suggestion;
#[cfg(test)]
mod tests;

pub use model::{TrainLinks, TrainModel};
pub(super) use state::open;
pub use suggestion::Suggestion;
