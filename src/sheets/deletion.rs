//! Lays out the question before games are deleted as a terminal [`Sheet`].

use parlor_app::screens::deletion::{DeletionAction, DeletionModel};
use parlor_app::{Action, Figure};
use parlor_text::Date;

use super::{Key, Part, Sheet};

pub fn sheet(model: &DeletionModel) -> Sheet {
    let mut parts = Vec::new();
    if let Some(date) = &model.date {
        let day = Figure::new(date.label.clone(), Date::of_moment(date.at));
        parts.push(Part::Text(day.message()));
    }
    if let Some(warning) = &model.warning {
        parts.push(Part::Text(warning.clone()));
    }
    let offers = model.offers.iter();
    let keys = offers.map(|offer| Key::of_offer(letter_of(offer.action), offer, Action::Deletion));
    Sheet {
        headline: Some(model.headline.clone()),
        parts,
        keys: keys.collect(),
        ..Sheet::default()
    }
}

fn letter_of(action: DeletionAction) -> char {
    match action {
        DeletionAction::Delete => 'y',
        DeletionAction::Keep => 'n',
        DeletionAction::BackToList => 'b',
    }
}
