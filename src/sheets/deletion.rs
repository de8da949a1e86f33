//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::deletion::DeletionModel) -> super::Sheet {
    super::Sheet::default()
}
