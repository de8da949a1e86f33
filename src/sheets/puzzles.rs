//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::puzzles::PuzzlesModel) -> super::Sheet {
    super::Sheet::default()
}
