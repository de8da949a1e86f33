use parlor_core::Rng;
use parlor_review::{Drill, MomentKind, Study};
use parlor_session::DAY;
use parlor_training::{Deck, DeckCounts, DrillRun, DrillTry, Response, Wait};

use crate::make;

const POSITIONS: [&str; 3] = ["1/1OO", "1/1OOO", "1/1OOOO"];

fn drill(text: &str) -> Drill {
    Drill { position: text.parse().unwrap(), cause: MomentKind::Blunder }
}

fn study() -> Study {
    Study { drills: POSITIONS.map(drill).to_vec(), ..Study::default() }
}

fn fill(run: &mut DrillRun<()>, rng: &mut Rng) {
    while let Some(order) = run.next_order(0, rng) {
        run.receive(make(order), ());
    }
}

/// Gives up on each drill in turn, and returns the positions that are recorded.
fn miss_all(run: &mut DrillRun<()>, rng: &mut Rng) -> Vec<String> {
    let mut positions = Vec::new();
    while !run.is_finished(0) {
        fill(run, rng);
        let shown = run.series().attempt().unwrap().problem().sketch().clone();
        let entry = run.respond(Response::GiveUp, 0).unwrap();
        assert_eq!(entry.drill.position, shown);
        assert_eq!(run.card().unwrap().wait(0), Some(Wait::Minutes(10)));
        positions.push(shown.to_string());
        run.go_on();
    }
    positions
}

#[test]
fn a_drill_comes_back_ever_later_until_it_is_known() {
    let mut log = Vec::new();
    for (right, day, wait) in [
        (true, 0, Some(Wait::Days(1))),
        (true, 1, Some(Wait::Days(3))),
        (false, 4, Some(Wait::Minutes(10))),
        (true, 5, Some(Wait::Days(1))),
        (true, 5, Some(Wait::Days(1))),
        (true, 6, Some(Wait::Days(3))),
        (true, 9, Some(Wait::Days(7))),
        (true, 16, Some(Wait::Days(21))),
        (true, 37, None),
    ] {
        log.push((day * DAY, DrillTry { drill: drill(POSITIONS[0]), right }));
        assert_eq!(Deck::from_log(&log).soonest_wait(day * DAY), wait, "day {day}");
    }
    let mut deck = Deck::from_log(&log);
    assert_eq!(deck.studies_wanted(), 201);
    deck.add_studies([&study()]);
    assert_eq!(deck.counts(37 * DAY), DeckCounts { due: 2, later: 0, known: 1 });
}

#[test]
fn chosen_drills_come_first_and_none_comes_twice() {
    let mut deck = Deck::default();
    deck.add_studies([&study()]);
    let mut run = DrillRun::new(deck, vec![drill(POSITIONS[2])]);
    assert!(!run.wants_studies(0));
    assert_eq!(miss_all(&mut run, &mut Rng::new(1)), [POSITIONS[2], POSITIONS[0], POSITIONS[1]]);
}

#[test]
fn games_are_studied_before_the_first_drill_and_when_none_is_due() {
    let mut deck = Deck::default();
    deck.add_studies([&study()]);
    let mut run = DrillRun::new(deck, Vec::new());
    assert!(run.wants_studies(0));
    run.add_studies([]);
    assert!(!run.wants_studies(0));
    miss_all(&mut run, &mut Rng::new(1));
    assert!(run.wants_studies(0));
}

#[test]
fn a_drill_that_cannot_be_set_is_skipped_and_gets_no_other_drills_answer() {
    let mut rng = Rng::new(1);
    let mut run = DrillRun::new(Deck::default(), Vec::new());
    run.add_studies([&study()]);
    let first = run.next_order(0, &mut rng).unwrap();
    run.receive(make(first), ());
    run.next_order(0, &mut rng).unwrap();
    run.order_failed();
    assert_eq!(miss_all(&mut run, &mut rng), [POSITIONS[0], POSITIONS[2]]);
}

#[test]
fn a_drill_met_before_is_shown_turned_but_recorded_as_it_was() {
    let original = drill("1/1OO/OOO");
    let deck = Deck::from_log(&[(0, DrillTry { drill: original.clone(), right: false })]);
    let mut run = DrillRun::new(deck, vec![original.clone()]);
    fill(&mut run, &mut Rng::new(1));
    assert_ne!(*run.series().attempt().unwrap().problem().sketch(), original.position);
    assert_eq!(run.respond(Response::GiveUp, 0).unwrap().drill.position, original.position);
}
