//! Lays out the review of a round of tic-tac-toe or Mashup as a terminal [`Sheet`].

use parlor_app::screens::round_review::{RoundReviewAction, RoundReviewModel};
use parlor_app::{Action, Offer};

use super::{Boards, Key, Part, Sheet, Tone};

pub fn sheet(model: &RoundReviewModel) -> Sheet {
    let mut parts = Vec::new();
    let mut tone = Tone::Neutral;
    if let Some(conclusion) = &model.conclusion {
        parts.push(Part::Text(conclusion.clone()));
    }
    for mistake in &model.mistakes {
        // The headline tells of the mistake that is on show.
        if mistake.step == model.step {
            tone = Tone::Bad;
        } else {
            parts.push(Part::Note(mistake.words.clone()));
        }
    }
    if let Some(legend) = &model.legend {
        parts.push(Part::Note(legend.clone()));
    }
    Sheet {
        figures: model.figures.clone(),
        boards: Boards::One(model.board.clone()),
        headline: Some(model.headline.clone()),
        tone,
        parts,
        keys: model.offers.iter().map(key).collect(),
        ..Sheet::default()
    }
}

fn key(offer: &Offer<RoundReviewAction>) -> Key {
    let letter = match offer.action {
        RoundReviewAction::StepBack => ',',
        RoundReviewAction::StepForward => '.',
        RoundReviewAction::NextMistake => 'm',
        RoundReviewAction::ToggleValues => 'o',
        RoundReviewAction::PlayOn => 'p',
        RoundReviewAction::NewRound => 'n',
    };
    Key::of_offer(letter, offer, Action::RoundReview)
}
