//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::level_review::LevelReviewModel) -> super::Sheet {
    super::Sheet::default()
}
