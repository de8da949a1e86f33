//! The charts of stored games are tested with the store, in the binary.

use super::charts::{Measure, Sample};
use super::*;
use crate::Screen;
use crate::testing::Visitor;

/// Samples whose values and times are 0, 1, 2 and so on.
fn rising(count: u64) -> Vec<Sample> {
    (0..count).map(|index| Sample { at: index, value: index as f64 }).collect()
}

#[test]
fn with_no_games_every_part_says_that_there_are_too_few() {
    let visitor = Visitor::at("/progress");
    let Screen::Progress(model) = visitor.screen() else { panic!("this is not the progress") };
    let notes = [
        &model.advice.headline,
        &model.losses.note,
        &model.sightings.note,
        &model.rating.note,
        &model.over_time.note,
    ];
    for note in notes {
        assert!(note.to_string().contains("too few"), "{note}");
    }
    assert_eq!(model.imports, None);
}

#[test]
fn a_chart_needs_three_points_and_says_what_it_lacks() {
    let note = |measure, count| LineChart::of(measure, &rising(count)).note.to_string();
    assert_eq!(note(Measure::Time, 2), "There are too few wins for a chart: 2 of 3.");
    assert_eq!(note(Measure::Time, 3), "Lately 2.0 s.");
    assert_eq!(note(Measure::Rating, 0), "There are too few puzzles for a chart: 0 of 3.");
    assert_eq!(note(Measure::WinRate, 14), "There are too few games for a chart: 14 of 15.");
    assert_eq!(note(Measure::WinRate, 15), "Lately 12%. Each point is the mean of 5 games.");
}

#[test]
fn many_samples_become_means_that_end_with_the_latest_sample() {
    let chart = LineChart::of(Measure::Speed, &rising(100));
    let [first, .., last] = &chart.points[..] else { panic!("the chart has no points") };
    assert_eq!(chart.points.len(), 33);
    assert_eq!((first.at, first.value), (3, 2.0));
    assert_eq!((last.at, last.value), (99, 98.0));
    assert_eq!(chart.note.to_string(), "Lately 98.00. Each point is the mean of 3 wins.");
}
