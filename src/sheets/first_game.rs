//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::first_game::FirstGameModel) -> super::Sheet {
    super::Sheet::default()
}
