//! Lays out the review of a race as a terminal [`Sheet`].

use parlor_app::screens::race_review::{
    RaceReviewAction, RaceReviewModel, RaceScreenModel, Viewpoint,
};
use parlor_app::{Action, Figure};
use parlor_session::Millis;
use parlor_text::{Argument, Message, message};

use super::{Boards, Key, Part, Press, Sheet};

/// The keys for earlier and later cross the race in this many steps.
const STEPS: Millis = 20;

pub fn sheet(model: &RaceScreenModel) -> Sheet {
    let Some(review) = &model.review else {
        return Sheet { headline: model.notice.clone(), ..Sheet::default() };
    };
    let viewpoint = model.viewpoint;
    let [first, second] = review.boards_at(viewpoint);
    let captioned =
        [(caption(review, 0, viewpoint), first), (caption(review, 1, viewpoint), second)];
    let (headline, parts) = match review.place_at(viewpoint) {
        Some(place) => (&place.heading, place.sentences.iter().cloned().map(Part::Text).collect()),
        None => (&review.headline, list_of_places(review)),
    };
    let racers = review.racers.iter();
    Sheet {
        figures: racers
            .map(|racer| Figure::new(racer.name.clone(), racer.outcome.clone()))
            .collect(),
        boards: Boards::Pair(Box::new(captioned)),
        headline: Some(headline.clone()),
        parts,
        keys: keys(review, viewpoint),
        ..Sheet::default()
    }
}

fn caption(review: &RaceReviewModel, index: usize, viewpoint: Viewpoint) -> Message {
    let racer = &review.racers[index];
    let time = review.times_at(viewpoint)[index].min(racer.millis);
    message!(
        "race-review-caption",
        name = racer.name.clone(),
        seconds = Argument::seconds(time, 1),
        percent = racer.progress_at(time) / 10,
    )
}

fn list_of_places(review: &RaceReviewModel) -> Vec<Part> {
    if review.places.is_empty() {
        return vec![Part::Text(review.places_heading.clone())];
    }
    let lines = review.places.iter().enumerate().map(|(index, place)| {
        let heading = match place.needed.clone() {
            Some(needed) => Figure::new(place.heading.clone(), needed).message(),
            None => place.heading.clone(),
        };
        Part::Text(message!("race-review-numbered-place", number = index + 1, heading = heading))
    });
    lines.collect()
}

fn keys(review: &RaceReviewModel, viewpoint: Viewpoint) -> Vec<Key> {
    let key = |letter, label, target, enabled| Key {
        enabled,
        ..Key::new(letter, label, Press::Act(Action::RaceReview(RaceReviewAction::Show(target))))
    };
    let loser = review.place_at(viewpoint).map_or(0, |place| place.loser);
    let time = review.times_at(viewpoint)[loser];
    let step = review.length.div_ceil(STEPS);
    let earlier = Viewpoint::Time(time.saturating_sub(step));
    let later = Viewpoint::Time(time + step);
    let next_place = match viewpoint {
        Viewpoint::Place(index) if index < review.places.len().saturating_sub(1) => index + 1,
        _ => 0,
    };
    let has_places = !review.places.is_empty();
    vec![
        key(',', message!("race-review-earlier"), earlier, time > 0),
        key('.', message!("race-review-later"), later, time < review.length),
        key('n', message!("race-review-next-place"), Viewpoint::Place(next_place), has_places)
            .main(true),
    ]
}
