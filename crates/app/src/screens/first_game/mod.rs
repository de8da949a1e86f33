//! The first lesson: a tiny game, played a step at a time.

mod action;
mod model;
mod state;
#[cfg(test)]
mod tests;

pub use action::FirstGameAction;
pub use model::FirstGameModel;
pub(super) use state::open;
