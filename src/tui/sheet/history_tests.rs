//! The keys of the past games.

use crate::tui::testing::Viewer;

#[test]
fn the_keys_step_through_the_results_and_the_columns() {
    let mut viewer = Viewer::at("/progress/games");
    viewer.press("wwss");
    assert_eq!(viewer.address(), "/progress/games/result=lost/sort=speed-down");
    let shot = viewer.shot();
    assert!(shot.contains("Results: lost") && shot.contains("Sort: highest 3BV/s"), "{shot}");
}

#[test]
fn a_typed_day_is_the_last_day_and_a_bad_date_changes_nothing() {
    let mut viewer = Viewer::at("/progress/games");
    viewer.press("d2026-01-31\ndsoon\n");
    assert_eq!(viewer.address(), "/progress/games/until=2026-01-31");
    assert!(viewer.shot().contains("Give the date as year-month-day."));
    viewer.press("dtoday\n");
    assert_eq!(viewer.address(), "/progress/games");
}
