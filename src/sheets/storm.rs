//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::storm::StormModel) -> super::Sheet {
    super::Sheet::default()
}
