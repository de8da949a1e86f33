//! Lays out the choice between racing a shared game and watching it as a terminal [`Sheet`].

use parlor_app::screens::challenge::ChallengeModel;

use super::{Part, Sheet};

pub fn sheet(model: &ChallengeModel) -> Sheet {
    let mut parts = vec![Part::Text(model.game.clone().sentence()), Part::links(&model.choices)];
    parts.extend(model.remarks.iter().cloned().map(Part::Note));
    Sheet { headline: Some(model.headline.clone()), parts, ..Sheet::default() }
}
