//! The practice log, and the studies of games.

use parlor_core::Budget;
use parlor_history::{NewStudies, UnstudiedGames};
use parlor_review::{Loss, Study};
use parlor_session::DAY;
use parlor_training::StormScore;

use super::*;

#[test]
fn practice_counts_while_it_waits_and_is_stored_later() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    archive.training().practise(&StormScore { solved: 3 }, Now::at(0));
    let lock = folder.lock();
    archive.training().practise(&StormScore { solved: 8 }, Now::at(1));
    assert_eq!(archive.training().storm().best(), Some(8));
    assert_eq!(folder.archive().training().storm().best(), Some(3));
    drop(lock);
    archive.flush(Now::at(2));
    assert_eq!(folder.archive().training().storm().best(), Some(8));
}

#[test]
fn games_are_studied_by_a_job_and_a_damaged_game_gets_an_empty_study() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    win_mines(&mut archive, 10_000, 4000);
    lose_mines(&mut archive, 20_000, 1000);
    win_tictactoe(&mut archive, 30_000);
    folder.database().execute("UPDATE games SET setup = 'damaged' WHERE id = 1", []).unwrap();
    assert_eq!(archive.studies().count_unstudied(), 2);

    // A job and its result cross to a Web Worker and back as text.
    let order = serde_json::to_string(&archive.studies().unstudied(10).unwrap()).unwrap();
    let games: UnstudiedGames = serde_json::from_str(&order).unwrap();
    let result = serde_json::to_string(&games.study(&mut Budget::new()).unwrap()).unwrap();
    let studies: NewStudies = serde_json::from_str(&result).unwrap();
    archive.studies().keep(&studies).unwrap();

    assert!(archive.studies().unstudied(10).is_none());
    let latest = archive.studies().latest();
    assert_eq!((latest[0].loss, &latest[1]), (Some(Loss::Blunder), &Study::default()));
    assert_eq!(archive.training().deck().counts(30_000).due, 1);
}

#[test]
fn a_log_that_cannot_be_unpacked_does_not_stop_the_studies_of_other_games() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    lose_mines(&mut archive, 10_000, 1000);
    win_mines(&mut archive, 20_000, 4000);
    let damage = "UPDATE logs SET packed = x'ff' WHERE game = 2";
    assert_eq!(folder.database().execute(damage, []).unwrap(), 1);

    let games = archive.studies().unstudied(10).unwrap();
    archive.studies().keep(&games.study(&mut Budget::new()).unwrap()).unwrap();
    let latest = archive.studies().latest();
    assert_eq!((&latest[0], latest[1].loss), (&Study::default(), Some(Loss::Blunder)));
}

#[test]
fn help_with_a_level_counts_for_a_day() {
    let folder = Folder::new();
    folder.archive().training().note_help("a level".to_owned(), Now::at(0));
    let mut archive = folder.archive();
    assert!(archive.training().was_helped("a level", Now::at(DAY - 1)));
    assert!(!archive.training().was_helped("a level", Now::at(DAY)));
    assert!(!archive.training().was_helped("another level", Now::at(0)));
}
