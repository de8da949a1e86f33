use parlor_core::Rng;
use parlor_session::Now;
use parlor_training::{Response, Storm, StormScore};

use crate::{make, right_responses};

fn fill(storm: &mut Storm, rng: &mut Rng) {
    while let Some(order) = storm.next_order(rng) {
        storm.receive(make(order));
    }
}

#[test]
fn a_storm_pays_for_streaks_charges_for_misses_and_keeps_the_best() {
    let mut rng = Rng::new(1);
    let mut storm = Storm::from_log(&[(0, StormScore { solved: 24 })]);
    let start = Now::at(5000);
    fill(&mut storm, &mut rng);
    assert!(storm.attempt().is_none());
    assert_eq!(storm.start(start), None);
    assert_eq!(storm.time_left(start), Some(180_000));

    let mut difficulties = Vec::new();
    for _ in 0..25 {
        let problem = storm.attempt().unwrap().problem();
        difficulties.push(problem.difficulty());
        assert_eq!(storm.respond(right_responses(problem)[0], start), None);
        fill(&mut storm, &mut rng);
    }
    assert!(difficulties[0] < 900 && difficulties[24] > 1300, "{difficulties:?}");
    assert_eq!(storm.time_left(start), Some(195_000));
    assert_eq!(storm.respond(Response::GiveUp, start), None);
    assert_eq!(storm.time_left(start), Some(185_000));

    let end = Now::at(190_000);
    assert_eq!(storm.respond(Response::NoneIsSafe, end), Some(StormScore { solved: 25 }));
    assert_eq!(storm.watch_clock(end), None);
    assert_eq!(storm.tally().unwrap().missed.len(), 1);
    assert!(storm.is_new_best());

    assert_eq!(storm.start(end), None);
    assert_eq!(storm.end(), Some(StormScore { solved: 0 }));
    assert!(!storm.is_new_best());
    assert_eq!(storm.best(), Some(25));
}

#[test]
fn a_miss_in_the_last_seconds_ends_the_storm() {
    let mut storm = Storm::from_log(&[]);
    fill(&mut storm, &mut Rng::new(1));
    assert_eq!(storm.start(Now::at(0)), None);
    assert_eq!(storm.respond(Response::GiveUp, Now::at(175_000)), Some(StormScore { solved: 0 }));
    assert!(!storm.is_running());
}

#[test]
fn a_puzzle_ordered_for_one_storm_does_not_open_the_next() {
    let mut rng = Rng::new(1);
    let mut storm = Storm::from_log(&[]);
    assert_eq!(storm.start(Now::at(0)), None);
    let late_order = storm.next_order(&mut rng).unwrap();
    assert_eq!(storm.start(Now::at(Storm::LENGTH)), Some(StormScore { solved: 0 }));
    storm.receive(make(late_order));
    assert!(storm.attempt().is_none());
    fill(&mut storm, &mut rng);
    assert!(storm.attempt().is_some());
}
