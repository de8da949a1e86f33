//! PLACEHOLDER
#![allow(unused)]
pub fn view(_: &parlor_app::screens::game::GameModel) -> Box<dyn super::view::View> {
    Box::new(super::sheet::SheetView::default())
}
