//! PLACEHOLDER
#![allow(unused)]
pub fn view(_: &parlor_app::Shown) -> Box<dyn super::view::View> {
    Box::new(super::sheet::SheetView::default())
}
