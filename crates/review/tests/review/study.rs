use std::time::Duration;

use parlor_core::{Budget, Exhausted};
use parlor_mines::Rules;
use parlor_mines::coach::Technique;
use parlor_review::{Choices, Loss, MomentKind, Sightings, Study, WinRates};
use parlor_session::{Event, Millis};

use crate::{open, played_under, read};

fn study(board: &str, events: &[(Millis, Event)]) -> Study {
    Study::of(&played_under(Rules::Classic, board, events), &mut Budget::new()).unwrap()
}

#[test]
fn a_study_says_why_a_game_was_not_won() {
    assert_eq!(study("+O+\n121", &[(0, open(0, 1))]).loss, None);
    assert_eq!(study("+O+\n121", &[(0, open(0, 0))]).loss, Some(Loss::Blunder));
    assert_eq!(study("+O\n11", &[(0, open(0, 0))]).loss, Some(Loss::BadLuck));
    assert_eq!(study("O+O", &[(0, open(0, 0)), (5, Event::GiveUp)]).loss, Some(Loss::GivenUp));
}

#[test]
fn a_mistake_becomes_a_drill() {
    let drills = study("+O+\n121", &[(0, open(0, 0))]).drills;
    assert_eq!(drills.len(), 1);
    assert_eq!(drills[0].cause, MomentKind::Blunder);
}

#[test]
fn only_an_unassisted_game_has_sightings() {
    let file = include_str!("guess_was_needed.rawvf");
    let sightings = |file: &str| {
        let session = read(file).to_session(1_800_000_000_000).unwrap();
        Study::of(&session, &mut Budget::new()).unwrap().sightings
    };
    let fair = sightings(file);
    assert!(!fair.is_empty());
    assert!(fair.iter().all(|tally| tally.millis == 1000 * tally.found as Millis));
    assert_eq!(sightings(&format!("Mode: UPK\n{file}")), []);
}

#[test]
fn sightings_add_up_by_technique_from_the_easiest() {
    let tally = |technique, found| Sightings { technique, found, millis: 900, missed: 1 };
    let studies = [
        vec![tally(Technique::OneTwo, 1)],
        vec![tally(Technique::AllSafe, 3), tally(Technique::OneTwo, 2)],
    ]
    .map(|sightings| Study { sightings, ..Study::default() });
    let sum = Sightings { technique: Technique::OneTwo, found: 3, millis: 1800, missed: 2 };
    assert_eq!(Sightings::total(&studies), [tally(Technique::AllSafe, 3), sum]);
    assert_eq!(sum.seconds(), 0.6);
}

#[test]
fn a_game_in_play_gives_an_empty_study() {
    assert_eq!(study("O+O", &[(0, open(0, 0))]), Study::default());
}

#[test]
fn a_study_that_runs_out_of_time_is_an_error() {
    let session = played_under(Rules::Classic, "+O+\n121", &[(0, open(0, 0))]);
    let mut budget = Budget::new().with_time(Duration::ZERO);
    assert_eq!(Study::of(&session, &mut budget), Err(Exhausted::Time));
}

#[test]
fn a_stored_study_is_written_back_byte_for_byte_without_the_figures_of_store_version_3() {
    let fields = concat!(
        r#""loss":"needless_guess","#,
        r#""sightings":[{"technique":"1-2","found":2,"millis":900,"missed":1}],"#,
        r#""drills":[{"position":"1/1OO","cause":"pause"}]"#,
    );
    let stored = format!(r#"{{"speed":1.5,"efficiency":null,{fields}}}"#);
    let study: Study = serde_json::from_str(&stored).unwrap();
    assert_eq!(serde_json::to_string(&study).unwrap(), format!("{{{fields}}}"));
}

#[test]
fn a_study_keeps_what_the_choices_were_worth() {
    let choices = |cell| study("+O+\n121", &[(0, cell)]).choices.unwrap();
    let sound = Choices { accuracy: 1.0, first_chance: 1.0, thrown_away: 0.0, is_won: Some(true) };
    assert_eq!(choices(open(0, 1)), sound);
    let blunder = Choices { accuracy: 0.0, thrown_away: 1.0, is_won: Some(false), ..sound };
    assert_eq!(choices(open(0, 0)), blunder);
}

#[test]
fn the_deserved_win_rate_leaves_luck_and_unfinished_games_out() {
    let game =
        |thrown_away, is_won| Choices { accuracy: 0.5, first_chance: 0.5, thrown_away, is_won };
    let games = [game(0.25, Some(true)), game(0.0, Some(true)), game(0.5, None)];
    let rates = WinRates { games: 2, deserved: 0.375, coach: 0.5, actual: 1.0 };
    assert_eq!(WinRates::of(&games), Some(rates));
    assert_eq!(WinRates::of(&games[2..]), None);
}

#[test]
fn a_study_that_was_stored_without_choices_is_read() {
    let study: Study =
        serde_json::from_str(r#"{"loss":"blunder","sightings":[],"drills":[]}"#).unwrap();
    assert_eq!(study, Study { loss: Some(Loss::Blunder), ..Study::default() });
}
