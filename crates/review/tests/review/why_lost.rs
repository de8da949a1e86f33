//! The cause of a loss, found without the rest of the report.

use parlor_core::{Budget, Pos, Rng};
use parlor_mines::{Layout, Level, Rules};
use parlor_review::Recording;
use parlor_session::mines::Source;
use parlor_session::{Chance, Event};

use crate::{new_session, open};

/// A game of beginner whose clicks fall at random, with a long pause before every third click.
fn random_game(seed: u64) -> Recording {
    let mut rng = Rng::new(seed);
    let mut session = new_session(Rules::Classic, Source::Random(Level::BEGINNER));
    let mines = Layout::random(Level::BEGINNER, Rules::Classic, Pos::new(4, 4), &mut rng);
    session.apply(Event::Chance(Chance::Mines(mines)), 0).unwrap();
    session.apply(open(4, 4), 0).unwrap();
    let mut clicks = 0;
    while session.result().is_none() {
        clicks += 1;
        let gap = if clicks % 3 == 0 { 5000 } else { 100 };
        // A click on a cell that is uncovered already is refused, and does no harm.
        let _ = session.apply(open(rng.below(9), rng.below(9)), session.last_time() + gap);
    }
    Recording::of_session(&session).unwrap()
}

#[test]
fn the_cause_is_that_of_the_whole_report_and_takes_less_work() {
    let (mut whole_work, mut short_work) = (0, 0);
    for seed in 0..40 {
        let recording = random_game(seed);
        let (mut whole_budget, mut short_budget) = (Budget::new(), Budget::new());
        let report = recording.report(&mut whole_budget).unwrap();
        assert_eq!(recording.why_lost(&mut short_budget), Ok(report.why_lost), "seed {seed}");
        whole_work += whole_budget.spent();
        short_work += short_budget.spent();
    }
    assert!(2 * short_work < whole_work, "{short_work} of {whole_work}");
}
