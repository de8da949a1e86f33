//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::round_review::RoundReviewModel) -> super::Sheet {
    super::Sheet::default()
}
