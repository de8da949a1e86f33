//! The review of a game of Mines, in which the player steps through the game.
//!
//! The figures and the boards are there at once. One job then judges the moves, and a second job
//! finds the fewest clicks. The `review` crate makes every decision, and this screen puts the
//! decisions into words.
//!
//! A front end gets the whole [`MinesReviewModel`] when the screen opens and whenever a job has added
//! to the review. An action that only moves about in the game is answered with a [`ReviewScene`].
//!
//! | Module | Job |
//! | --- | --- |
//! | `action` | What the player can ask for |
//! | `model` | What a front end draws |
//! | `state` | The screen's state, and its answers to the application |
//! | `review` | What is known of the game so far, and its summary |
//! | `scene` | The player's place in the review, and what is shown there |
//! | `searches` | The two jobs |
//! | `findings`, `words` | The decisions of the `review` crate, in words |

mod action;
mod findings;
mod model;
mod review;
mod scene;
mod searches;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub use action::MinesReviewAction;
pub use model::{
    Curve, KeyMoment, MinesReviewModel, ReviewScene, ReviewStep, ReviewSummary, ReviewedResult,
    SolutionScene, TimeSaving,
};
pub(super) use searches::JOBS;
pub(super) use state::open;
pub(super) use words::why_lost;
