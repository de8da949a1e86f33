//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::course::CourseModel) -> super::Sheet {
    super::Sheet::default()
}
