//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::technique_games::TechniqueGamesModel) -> super::Sheet {
    super::Sheet::default()
}
