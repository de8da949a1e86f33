//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::progress::ProgressModel) -> super::Sheet {
    super::Sheet::default()
}
