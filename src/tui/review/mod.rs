//! PLACEHOLDER
#![allow(unused)]
pub fn view(_: &parlor_app::screens::mines_review::MinesReviewModel) -> Box<dyn super::view::View> {
    Box::new(super::sheet::SheetView::default())
}
