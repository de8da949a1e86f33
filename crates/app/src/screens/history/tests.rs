//! The rows of stored games are tested with the store, in the binary.

use parlor_history::Column;
use parlor_text::Date;

use super::*;
use crate::route::{LocalDay, ResultChoice};
use crate::testing::Visitor;
use crate::{Action, Screen};

fn model(visitor: &Visitor) -> &HistoryModel {
    let Screen::History(model) = visitor.screen() else { panic!("this is not the history") };
    model
}

/// Takes `action`, and returns what follows `/progress/games` in the address.
fn act(visitor: &mut Visitor, action: HistoryAction) -> String {
    visitor.act(Action::History(action));
    visitor.address().strip_prefix("/progress/games").unwrap().to_owned()
}

#[test]
fn with_no_games_there_is_one_empty_page() {
    let visitor = Visitor::at("/progress/games/page=9");
    let model = model(&visitor);
    assert_eq!(model.summary.to_string(), "Finish a game, and it shows here.");
    assert!(!model.page_back.enabled && !model.page_on.enabled);
    assert_eq!(visitor.address(), "/progress/games");
}

#[test]
fn a_column_sorts_with_the_best_first_and_then_in_reverse() {
    let visitor = &mut Visitor::at("/progress/games");
    assert_eq!(act(visitor, HistoryAction::SortBy(Column::Time)), "/sort=time-up");
    assert_eq!(act(visitor, HistoryAction::SortBy(Column::Time)), "/sort=time-down");
    assert_eq!(act(visitor, HistoryAction::SortBy(Column::Speed)), "/sort=speed-down");
    assert_eq!(act(visitor, HistoryAction::SortBy(Column::Date)), "");
}

#[test]
fn the_unassisted_wins_come_fastest_first_and_the_next_choice_comes_by_date_again() {
    let visitor = &mut Visitor::at("/progress/games");
    let bests = HistoryAction::FilterResults(ResultChoice::UnassistedWins);
    assert_eq!(act(visitor, bests), "/result=won-unassisted/sort=time-up");
    assert_eq!(act(visitor, HistoryAction::FilterResults(ResultChoice::Lost)), "/result=lost");
}

#[test]
fn a_local_day_keeps_its_offset_in_the_address() {
    let visitor = &mut Visitor::at("/progress/games");
    let date = Date::parse("2026-01-31").unwrap();
    let day = LocalDay { date, offset_minutes: -210 };
    assert_eq!(act(visitor, HistoryAction::SetFirstDay(Some(day))), "/from=2026-01-31-03:30");
    assert_eq!(model(visitor).first_day, Some(date));
    assert_eq!(day.start(), date.start() + 210 * 60 * 1000);
    assert_eq!(day.end(), date.end() + 210 * 60 * 1000);
}

#[test]
fn the_menu_shows_a_board_that_the_address_names_even_if_the_board_has_no_games() {
    let visitor = Visitor::at("/progress/games/board=30x16,99,classic");
    let boards = &model(&visitor).boards;
    assert_eq!(boards.current().label.to_string(), "expert, classic rules");
    assert_eq!(boards.next().label.to_string(), "all");
}
