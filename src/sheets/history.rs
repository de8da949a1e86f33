//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::history::HistoryModel) -> super::Sheet {
    super::Sheet::default()
}
