//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::themes::ThemesModel) -> super::Sheet {
    super::Sheet::default()
}
