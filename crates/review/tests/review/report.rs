use parlor_core::{Budget, Pos};
use parlor_mines::Rules;
use parlor_review::{
    Alternative, Fate, Luck, Moment, MomentDetail, MomentKind, MoveRisk, Recording, Report,
    RiskyMove, SavingCause, WhyLost,
};
use parlor_session::Event;
use serde_json::json;

use crate::{chord, flag, open, played_under, read, recorded, with_moving_mines};

/// The report on `recording`, after the recording has been sent to a job. Every game of these
/// tests also checks that the short way to the cause of a loss agrees with the report.
fn report(recording: &Recording) -> Report {
    let sent: Recording = serde_json::from_value(json!(recording)).unwrap();
    let report = sent.report(&mut Budget::new()).unwrap();
    assert_eq!(sent.why_lost(&mut Budget::new()), Ok(report.why_lost));
    report
}

fn risky_move(moment: &Moment) -> &RiskyMove {
    match &moment.detail {
        MomentDetail::Risk(risky) => risky,
        MomentDetail::Pause(_) => panic!("a pause takes no risk"),
    }
}

#[test]
fn a_blunder_is_a_mistake_and_shows_the_safe_cell() {
    let report = report(&recorded("+O+\n121", &[(0, open(0, 0))]));
    assert_eq!(report.why_lost, Some(WhyLost::Blunder));
    let moment = &report.moments[0];
    assert_eq!(moment.kind, MomentKind::Blunder);
    assert!(!moment.reasoning.is_empty());
    let expected = RiskyMove {
        cell: Pos::new(0, 0),
        risk: Some(1.0),
        fate: Fate::CertainMine,
        alternative: Some(Alternative::SafeCell(Pos::new(0, 1))),
        cost: None,
        better: Some(Pos::new(0, 1)),
    };
    assert_eq!(risky_move(moment), &expected);
    assert_eq!(report.drills.len(), 1);
}

#[test]
fn a_coin_toss_is_bad_luck() {
    let report = report(&recorded("+O\n11", &[(0, open(0, 0))]));
    let risk = MoveRisk { chance: 0.5, is_lower_bound: false };
    assert_eq!(report.why_lost, Some(WhyLost::ForcedGuess { risk }));
    let luck = Luck { guesses: 1, with_safe_cell: 0, survival: 0.5, is_upper_bound: false };
    assert_eq!(report.luck, Some(luck));
    let guess = risky_move(&report.moments[0]);
    assert_eq!(guess.fate, Fate::Mine { risk: 0.5 });
    assert!(matches!(guess.alternative, Some(Alternative::NoSafeCell { .. })));
}

#[test]
fn a_guess_that_succeeds_is_a_moment_but_no_loss() {
    let report = report(&recorded("+O\n11", &[(0, open(0, 1))]));
    assert_eq!(report.why_lost, None);
    assert_eq!(risky_move(&report.moments[0]).fate, Fate::Safe { risk: 0.5 });
}

#[test]
fn a_mine_under_the_first_click_is_bad_luck() {
    assert_eq!(report(&recorded("+OO", &[(0, open(0, 0))])).why_lost, Some(WhyLost::FirstClick));
}

#[test]
fn a_sealed_fifty_fifty_that_is_lost_early_is_no_mistake() {
    let report = report(&recorded("+O+2O\n13+20", &[(0, open(0, 0))]));
    assert_eq!(report.why_lost, Some(WhyLost::EarlyGuess));
    let moment = &report.moments[0];
    assert_eq!(moment.kind, MomentKind::EarlyGuess);
    assert!(!moment.kind.is_mistake());
    assert_eq!(risky_move(moment).alternative, Some(Alternative::SafeCellNoBetter));
    assert_eq!(risky_move(moment).better, None);
}

#[test]
fn where_mines_move_no_guess_has_a_risk_or_a_cost() {
    let report = report(&with_moving_mines(&recorded("+O+2O\n13+20", &[(0, open(0, 0))])));
    assert_eq!(report.why_lost, None);
    assert_eq!(report.luck, None);
    let moment = &report.moments[0];
    assert_eq!(moment.kind, MomentKind::NeedlessGuess);
    assert_eq!(moment.risk(), None);
    let guess = risky_move(moment);
    assert_eq!(guess.fate, Fate::GuessAmongMovingMines);
    assert_eq!(guess.alternative, Some(Alternative::SafeCell(Pos::new(0, 4))));
    assert_eq!(guess.cost, None);
}

#[test]
fn guesses_beside_a_safe_cell_are_counted() {
    let luck = report(&read(include_bytes!("guess_was_needed.rawvf"))).luck.unwrap();
    assert!(luck.guesses > 1);
    assert_eq!(luck.with_safe_cell, luck.guesses);
}

#[test]
fn a_strict_game_is_reviewed_by_its_own_rules() {
    let events = [(0, open(0, 0)), (5, open(0, 1)), (9, flag(0, 2))];
    let session = played_under(Rules::Strict, "OO+", &events);
    let report = report(&Recording::of_session(&session).unwrap());
    assert_eq!(report.outline.last_step(), 3);
    assert!((report.luck.unwrap().survival - 2.0 / 3.0).abs() < 1e-9);
}

#[test]
fn a_paused_clock_is_no_pause_for_thought() {
    let events = [
        (0, open(0, 0)),
        (100, Event::Pause),
        (60_000, Event::Resume),
        (60_100, open(0, 2)),
        (60_200, flag(0, 1)),
        (69_200, open(0, 4)),
    ];
    let mut moments = report(&recorded("O+O+O", &events)).moments;
    moments.retain(|moment| moment.kind == MomentKind::Pause);
    let [pause] = &moments[..] else { panic!("{moments:?}") };
    assert_eq!(pause.step, 3);
    assert_eq!(pause.at, 9300);
    assert!(matches!(pause.detail, MomentDetail::Pause(gap) if gap.millis == 9000));
}

#[test]
fn the_largest_losses_of_time_come_with_their_lengths_and_places() {
    let events = [
        (0, open(0, 0)),
        (200, chord(0, 0)),
        (400, chord(0, 0)),
        (600, flag(0, 1)),
        (800, open(0, 2)),
        (1000, open(0, 4)),
        (6000, open(0, 6)),
    ];
    let savings = report(&recorded("O+O+O+O", &events)).savings;
    let found: Vec<_> =
        savings.iter().map(|saving| (saving.millis, saving.places[0].col)).collect();
    assert_eq!(found, [(4800, 6), (400, 0), (200, 1)]);
    assert!(matches!(
        savings[0].cause,
        SavingCause::Hesitations { pauses: 1, total_millis: 5000, usual_millis: 200, .. }
    ));
    assert_eq!(savings[1].cause, SavingCause::EmptyChords { empty: 2, chords: 2 });
    assert_eq!(savings[2].cause, SavingCause::UnusedFlags { clicks: 1 });
}

#[test]
fn a_detour_of_the_pointer_is_found() {
    let samples = serde_json::from_value(json!([[300, 136, 8]])).unwrap();
    let events =
        [(0, open(0, 0)), (600, Event::Pointer(samples)), (600, open(0, 2)), (600, open(0, 1))];
    let savings = report(&recorded("O+O+O+O+O", &events)).savings;
    assert_eq!(savings[0].cause, SavingCause::Detours { clicks: 1, extra_cells: 12.0 });
    assert_eq!(savings[0].millis, 514);
}

#[test]
fn the_first_click_counts_among_the_unused_flags() {
    let events = [
        (0, flag(0, 1)),
        (200, open(0, 0)),
        (400, flag(0, 3)),
        (600, open(0, 2)),
        (800, open(0, 4)),
    ];
    let savings = report(&recorded("O+O+O", &events)).savings;
    assert_eq!(savings[0].cause, SavingCause::UnusedFlags { clicks: 2 });
}
