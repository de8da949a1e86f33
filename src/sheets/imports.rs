//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::imports::ImportsModel) -> super::Sheet {
    super::Sheet::default()
}
