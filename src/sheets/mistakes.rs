//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::mistakes::MistakesModel) -> super::Sheet {
    super::Sheet::default()
}
