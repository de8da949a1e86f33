//! The messages for what the `review` crate has decided about a game of Mines.

mod conclusion;
mod figures;
mod savings;
mod steps;

pub(crate) use conclusion::why_lost;
pub(super) use conclusion::{bare_outcome, caveat, conclusion};
pub(super) use figures::{fewest_clicks, main_figures, more_figures};
use parlor_core::percent::whole_percent;
use parlor_review::Cost;
use parlor_text::{Message, message};
pub(super) use savings::saving;
pub(super) use steps::{moment_heading, pages_of_moment, routine_step};

/// A chance between 0 and 1, for use in a sentence. Rounding never makes a chance look certain.
fn chance(chance: f64) -> Message {
    match whole_percent(chance) {
        1 if chance < 0.01 => message!("mines-review-chance-tiny"),
        99 if chance > 0.99 => message!("mines-review-chance-huge"),
        percent => message!("percent", percent = percent),
    }
}

/// The percentage points of the chance of winning that a move threw away, as the `$points` of a
/// message. There, 0 stands for less than one point.
fn points(cost: Cost) -> u8 {
    match cost {
        Cost::UnderOnePoint => 0,
        Cost::Points(points) => points,
    }
}
