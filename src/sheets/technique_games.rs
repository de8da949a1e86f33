//! Lays out the list of games that each need one technique as a terminal [`Sheet`].

use parlor_app::screens::technique_games::TechniqueGamesModel;

use super::{Part, Sheet};

pub fn sheet(model: &TechniqueGamesModel) -> Sheet {
    let links = Part::links(model.games.iter().map(|game| &game.link));
    Sheet { parts: vec![Part::Note(model.note.clone()), links], ..Sheet::default() }
}
