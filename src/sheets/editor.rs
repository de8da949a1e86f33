//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(
    model: &parlor_app::screens::editor::EditorModel,
    status: &parlor_app::Status,
) -> super::Sheet {
    super::Sheet::default()
}
