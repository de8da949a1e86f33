//! PLACEHOLDER
#![allow(unused)]
pub fn sheet(model: &parlor_app::screens::train::TrainModel) -> super::Sheet {
    super::Sheet::default()
}
