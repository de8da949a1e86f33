//! The review of a level of Streamline: the player's way, played back beside a shortest way.

mod model;
mod searches;
mod state;
#[cfg(test)]
mod tests;

pub use model::{LevelReviewAction, LevelReviewModel, ShownWay};
pub(super) use searches::JOBS;
pub(super) use state::open;
