//! A rating at puzzles, as the screens show it.

use parlor_text::{Message, message};
use parlor_training::Rating;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingModel {
    pub points: i32,
    /// Whether there have been enough tries for the rating to be trusted.
    pub is_settled: bool,
    /// The points, with a question mark while the rating is not settled.
    pub words: Message,
}

impl From<Rating> for RatingModel {
    fn from(rating: Rating) -> Self {
        let points = rating.points();
        let is_settled = !rating.is_provisional();
        let words = if is_settled {
            Message::of(points)
        } else {
            message!("rating-unsettled", points = points)
        };
        Self { points, is_settled, words }
    }
}
