//! The review of a race: two games on one board, who led, and where time changed hands.
//!
//! [`RaceReviewModel`] holds both games whole, so a front end can show any moment without asking
//! again. That lets a live room's page, which has no application behind it, draw the same review.

mod films;
mod model;
mod review;
mod searches;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use model::{
    Frame, RaceReviewAction, RaceReviewModel, RaceScreenModel, ShownPlace, ShownRacer, Viewpoint,
};
pub use review::review_race;
pub(super) use searches::JOBS;
pub(super) use state::open;
