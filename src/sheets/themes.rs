//! Lays out the list of puzzle themes as a terminal [`Sheet`].

use parlor_app::screens::themes::ThemesModel;

use super::{Part, Sheet};

pub fn sheet(model: &ThemesModel) -> Sheet {
    let links = Part::links(model.themes.iter().map(|theme| &theme.link));
    Sheet { parts: vec![Part::Note(model.note.clone()), links], ..Sheet::default() }
}
