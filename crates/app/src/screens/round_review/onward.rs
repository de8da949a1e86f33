//! The games that a round's review leads on to. Both keep the names and the score of the match.

use parlor_session::{Kind, Options, line};

use crate::route::{RoundToReview, Route};

/// A round that goes on from `round`, which is the reviewed round at some step.
pub fn play_on(review: &RoundToReview, mut round: line::Options) -> Route {
    // An address holds no names and no score, so after a reload only the next round has them.
    if let Some(next_round) = review.next_round.as_ref().and_then(Options::round) {
        round.names.clone_from(&next_round.names);
        round.wins = next_round.wins;
        round.games = next_round.games;
    }
    let kind = review.setup.options.kind();
    // The seed keeps the faces of the cards that are on the board.
    let seed = (kind == Kind::Mashup).then_some(review.setup.seed);
    Route::Play { options: Options::line(kind, round), seed }
}

/// The next round of the match. A round from a link or a puzzle has no match, and is followed by
/// `empty_round`, which is the reviewed round before its first move.
pub fn new_round(review: &RoundToReview, empty_round: line::Options) -> Route {
    Route::play(match &review.next_round {
        Some(next_round) => next_round.clone(),
        None => Options::line(review.setup.options.kind(), empty_round),
    })
}
