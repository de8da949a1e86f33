//! The charts of stored games are tested with the store, in the binary.

use parlor_mines::coach::{Technique, Theme};
use parlor_review::{Loss, Sightings};
use parlor_training::{Advice, Evidence, Skill};
use proptest::prelude::*;

use super::charts::{Measure, Sample};
use super::*;
use crate::Screen;
use crate::screens::advice::AdviceModel;
use crate::testing::Visitor;
use crate::words::theme_title;

/// Samples whose values and times are 0, 1, 2 and so on.
fn rising(count: u64) -> Vec<Sample> {
    (0..count).map(|index| Sample { at: index, value: index as f64 }).collect()
}

#[test]
fn a_newcomer_is_invited_to_play_and_sees_no_empty_chart() {
    let visitor = Visitor::at("/progress");
    let Screen::Progress(model) = visitor.screen() else { panic!("this is not the progress") };
    assert_eq!(model.invitation.as_ref().unwrap().games[0].label.to_string(), "Beginner");
    assert_eq!(model.advice, AdviceModel::of(Advice::FirstLesson));
    assert_eq!((&model.losses, &model.sightings), (&None, &None));
    assert_eq!((&model.over_time, &model.rating, &model.imports), (&None, &None, &None));
    assert_eq!(model.figures, []);
}

#[test]
fn a_chart_needs_three_points() {
    let note = |measure, count| Some(LineChart::of(measure, &rising(count))?.note.to_string());
    assert_eq!(note(Measure::Time, 2), None);
    assert_eq!(note(Measure::Time, 3).unwrap(), "Lately 2.0 s.");
    assert_eq!(note(Measure::WinRate, 14), None);
    assert_eq!(
        note(Measure::WinRate, 15).unwrap(),
        "Lately 12%. Each point is the mean of 5 games."
    );
}

#[test]
fn many_samples_become_means_that_end_with_the_latest_sample() {
    let chart = LineChart::of(Measure::Speed, &rising(100)).unwrap();
    let [first, .., last] = &chart.points[..] else { panic!("the chart has no points") };
    assert_eq!(chart.points.len(), 33);
    assert_eq!((first.at, first.value), (3, 2.0));
    assert_eq!((last.at, last.value), (99, 98.0));
    assert_eq!(chart.note.to_string(), "Lately 98.00. Each point is the mean of 3 wins.");
}

/// What some games might show. The counts are small, so that many cases are only a handful.
fn any_evidence() -> impl Strategy<Value = Evidence> {
    let mean_millis = prop_oneof![3 => 100..1500u64, 1 => 1500..9000u64];
    let missed = prop_oneof![5 => Just(0usize), 1 => 0..8usize];
    let tallies = prop::collection::vec((0..30usize, mean_millis, missed), 0..6);
    let losses = prop::collection::vec(prop::sample::select(&Loss::ALL[..]), 0..20);
    (tallies, losses).prop_map(|(tallies, losses)| {
        let mut sightings = Vec::new();
        for (&technique, (found, mean, missed)) in Technique::FOR_SAFE_CELLS.iter().zip(tallies) {
            sightings.push(Sightings { technique, found, millis: mean * found as u64, missed });
        }
        Evidence { games: losses.len(), sightings, losses }
    })
}

fn bars(chart: Option<BarChart>) -> Vec<ChartBar> {
    chart.map(|chart| chart.bars).unwrap_or_default()
}

proptest! {
    #[test]
    fn advice_rests_on_ten_cases_and_agrees_with_the_charts(evidence in any_evidence()) {
        let times = bars(BarChart::of_sightings(&evidence));
        let longest_time = times.iter().map(|bar| bar.value).fold(0.0, f64::max);
        let (mut lost, mut lost_by_mistake) = (0, 0);
        for bar in bars(BarChart::of_losses(&evidence)) {
            if bar.label.to_string() != "An opening click" {
                lost += bar.value as usize;
            }
            if ["A blunder", "A needless guess", "A poor guess"].contains(&&*bar.label.to_string()) {
                lost_by_mistake += bar.value as usize;
            }
        }
        let mistakes_stand_out = lost >= 10 && 2 * lost_by_mistake > lost;

        match Advice::of(&Skill::default(), &evidence, 0) {
            Advice::WeakTheme { misses, tries, .. } => prop_assert!(tries >= 10 && misses >= 4),
            Advice::AvoidMistakes { mistakes, losses } => {
                prop_assert!(mistakes_stand_out);
                prop_assert_eq!((mistakes, losses), (lost_by_mistake, lost));
            }
            Advice::SlowTechnique { technique, seconds } => {
                let label = theme_title(Theme::Technique(technique));
                prop_assert!(times.iter().any(|bar| bar.label == label && bar.value == seconds));
                prop_assert!(seconds == longest_time && !mistakes_stand_out);
                let seen = evidence.sightings.iter().find(|seen| seen.technique == technique);
                prop_assert!(seen.unwrap().found >= 10);
            }
            _ => prop_assert!(longest_time <= 1.5 && !mistakes_stand_out),
        }
    }
}
