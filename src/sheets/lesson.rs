//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::lesson::LessonModel) -> super::Sheet {
    super::Sheet::default()
}
