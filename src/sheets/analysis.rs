//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(
    model: &parlor_app::screens::analysis::AnalysisModel,
    status: &parlor_app::Status,
) -> super::Sheet {
    super::Sheet::default()
}
