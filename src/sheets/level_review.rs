//! Lays out the review of a level of Streamline as a terminal [`Sheet`].

use parlor_app::screens::level_review::{LevelReviewAction, LevelReviewModel};
use parlor_app::{Action, Offer};

use super::{Boards, Key, Part, Sheet};

pub fn sheet(model: &LevelReviewModel) -> Sheet {
    let ways = [&model.own, &model.shortest];
    Sheet {
        figures: model.figures.clone(),
        boards: Boards::Pair(Box::new(ways.map(|way| (way.caption.clone(), way.board.clone())))),
        headline: Some(model.headline.clone()),
        parts: ways.iter().filter_map(|way| way.words.clone()).map(Part::Text).collect(),
        keys: model.offers.iter().map(key).collect(),
        ..Sheet::default()
    }
}

fn key(offer: &Offer<LevelReviewAction>) -> Key {
    let letter = match offer.action {
        LevelReviewAction::StepBack => ',',
        LevelReviewAction::StepForward => '.',
        LevelReviewAction::TogglePlayback => 'p',
        LevelReviewAction::TryAgain => 'r',
        LevelReviewAction::Edit => 'e',
    };
    Key::of_offer(letter, offer, Action::LevelReview)
}
