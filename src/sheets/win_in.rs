//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::win_in::WinInModel) -> super::Sheet {
    super::Sheet::default()
}
