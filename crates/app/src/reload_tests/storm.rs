use parlor_session::DAY;

use super::*;
use crate::screens::puzzle_board::tests::headline;
use crate::screens::storm::StormAction;
use crate::screens::storm::tests::{act, answer_rightly, answer_wrongly, model};
use crate::{Route, Screen};

/// A storm with two puzzles solved and one missed, and 170 seconds left.
fn under_way(mut visitor: Visitor) -> Visitor {
    act(&mut visitor, StormAction::Start);
    answer_rightly(&mut visitor);
    answer_wrongly(&mut visitor);
    answer_rightly(&mut visitor);
    visitor
}

#[test]
fn a_storm_keeps_its_puzzle_while_its_clock_runs_on() {
    for visitor in [Visitor::with_store("/train/storm"), Visitor::at("/train/storm")] {
        let mut visitor = under_way(visitor);
        reload(&mut visitor);
        visitor.time += 30_000;
        let mut visitor = visitor.reloaded();
        assert_eq!(model(&visitor).time_left, Some(140_000));
        assert_eq!(answer_rightly(&mut visitor).solved, 3);
    }
}

#[test]
fn an_old_bookmark_does_not_take_back_a_miss() {
    let mut visitor = under_way(Visitor::with_store("/train/storm"));
    let place = visitor.place();
    answer_wrongly(&mut visitor);
    assert_eq!(model(&visitor.restarted_at(place).unwrap()).time_left, Some(160_000));
}

#[test]
fn setting_the_clock_back_gives_no_more_than_a_whole_storm() {
    let mut visitor = Visitor::with_store("/train/storm");
    visitor.time = DAY;
    let mut visitor = under_way(visitor);
    visitor.time = 0;
    assert_eq!(model(&visitor.reloaded()).time_left, Some(180_000));
}

#[test]
fn a_storm_of_nothing_but_misses_still_fits_in_the_store() {
    let mut visitor = Visitor::with_store("/train/storm");
    act(&mut visitor, StormAction::Start);
    for _ in 0..17 {
        answer_wrongly(&mut visitor);
    }
    let later = visitor.restarted_at(Visit::at("/train/storm")).unwrap();
    assert_eq!(model(&later).time_left, Some(10_000));
}

#[test]
fn the_results_stay_on_show() {
    let mut visitor = under_way(Visitor::with_store("/train/storm"));
    assert!(act(&mut visitor, StormAction::End).is_new_best);
    reload(&mut visitor);
    assert_eq!(act(&mut visitor, StormAction::Start).best, 2);
}

#[test]
fn an_abandoned_storm_counts() {
    let mut visitor = under_way(Visitor::with_store("/train/storm"));
    visitor.time += DAY;
    let mut visitor = visitor.restarted_at(Visit::at("/train")).unwrap();
    let Screen::Train(train) = visitor.screen() else { panic!("no trainer") };
    assert_eq!(train.best_storm, Some(2));
    let Screen::Progress(progress) = visitor.go(Route::Progress(None)) else {
        panic!("no progress")
    };
    assert_eq!(progress.figures[0].message().to_string(), "Best storm: 2");

    visitor.go(Route::Storm);
    assert_eq!(headline(visitor.puzzle()), "Time. You solved 2 puzzles. That is your best.");
    assert_eq!(visitor.app.archive().training().storm().best(), Some(2));
    visitor.go(Route::Storm);
    assert_eq!(model(&visitor).solved, 0);
}

#[test]
fn a_damaged_bookmark_still_opens_the_storm() {
    let mut visitor = under_way(Visitor::at("/train/storm"));
    assert_opens_with_damaged_bookmark(&visitor);
    act(&mut visitor, StormAction::End);
    assert_opens_with_damaged_bookmark(&visitor);
}
