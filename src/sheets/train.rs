//! Lays out the trainer's first screen as a terminal [`Sheet`].

use parlor_app::screens::train::TrainModel;

use super::{Key, Part, Sheet};

pub fn sheet(model: &TrainModel) -> Sheet {
    let mut parts = vec![Part::links(model.links.all())];
    if let Some(note) = &model.backlog_note {
        parts.push(Part::Note(note.clone()));
    }
    Sheet {
        headline: Some(model.advice.headline.clone()),
        parts,
        keys: vec![Key::of_link('p', &model.advice.link).main(true)],
        ..Sheet::default()
    }
}
