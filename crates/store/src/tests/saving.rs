//! Saving and continuing games, also when the storage is busy, failing or shared.

use std::fs;

use parlor_history::storage::StorageError;
use parlor_history::{BEAT, Damage, LoadError, SaveError, Saving, Warning};

use super::*;

fn continue_latest(archive: &mut Archive, at: Millis) -> SavedSession {
    let game = archive.games().latest_unfinished(|_| true).unwrap();
    SavedSession::open(game, archive, Now::at(at)).unwrap()
}

fn not_saving(cause: Cause) -> Warning {
    let place = Place::File("parlor.db".to_owned());
    Warning::NotSaving(SaveError::Storage(StorageError { cause, place }))
}

#[test]
fn reading_creates_no_database() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    assert_eq!((archive.games().count(), archive.past().latest_of_mines()), (0, None));
    assert!(!folder.path().exists());
}

#[test]
fn a_game_whose_parlor_was_killed_comes_back_paused_a_beat_after_it_was_last_seen() {
    let folder = Folder::new();
    let mut killed = folder.archive();
    let game = begin_mines(&mut killed, 0);
    save(&game, &mut killed, 0);
    game.mark_seen(&mut killed, Now::at(5000));

    let mut archive = folder.archive();
    let continued = continue_latest(&mut archive, 60_000);
    assert!(continued.session.is_paused());
    assert_eq!(continued.session.elapsed(60_000), 5000 + BEAT);
    let options = archive.games().last_options(Kind::Mines);
    assert_eq!(options.as_ref(), Some(&game.session.setup().options));
}

#[test]
fn a_game_waits_for_a_lock_under_a_provisional_key_and_is_stored_once() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    win_tictactoe(&mut archive, 0);
    let lock = folder.lock();
    let game = begin_mines(&mut archive, 0);
    let provisional = game.slot().provisional_key();
    save(&game, &mut archive, 0);
    assert_eq!((archive.saving(), archive.take_warnings()), (Saving::Busy, vec![]));
    let second = SavedSession::load(provisional, &mut archive, Now::at(0));
    assert_eq!(second.err(), Some(LoadError::AlreadyOpen));

    game.close(&mut archive);
    let game = continue_latest(&mut archive, 500);
    save(&game, &mut archive, 3000);
    assert_eq!(archive.take_warnings(), [not_saving(Cause::Busy)]);

    drop(lock);
    archive.flush(Now::at(3050));
    assert_eq!(
        (archive.saving(), archive.take_warnings()),
        (Saving::Done, vec![Warning::SavingAgain])
    );
    assert_eq!((archive.games().real_key(provisional), archive.games().count()), (GameKey(2), 2));
}

#[test]
fn a_store_that_fails_warns_once_and_is_tried_again() {
    let folder = Folder::new();
    fs::create_dir(folder.path()).unwrap();
    let mut archive = folder.archive();
    let game = begin_mines(&mut archive, 0);
    save(&game, &mut archive, 0);
    assert_eq!(archive.take_warnings(), [not_saving(Cause::CannotOpen)]);
    archive.flush(Now::at(1000));
    assert_eq!((archive.saving(), archive.take_warnings()), (Saving::Failing, vec![]));

    fs::remove_dir(folder.path()).unwrap();
    archive.flush(Now::at(2000));
    assert_eq!((archive.saving(), archive.games().count()), (Saving::Done, 1));
}

#[test]
fn a_newer_parlors_database_and_another_programs_are_not_read() {
    for (pragma, cause) in [("user_version", Cause::Newer), ("application_id", Cause::Foreign)] {
        let folder = Folder::new();
        let mut archive = folder.archive();
        win_tictactoe(&mut archive, 0);
        folder.database().pragma_update(None, pragma, 99).unwrap();
        assert_eq!(archive.games().count(), 0);
        let warnings = archive.take_warnings();
        assert!(matches!(&warnings[..], [Warning::CannotRead(error)] if error.cause == cause));
    }
}

#[test]
fn a_damaged_game_is_reported_and_no_longer_offered() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    begin_mines(&mut archive, 0).close(&mut archive);
    archive.flush(Now::at(0));
    folder.database().execute("UPDATE events SET at = -1 WHERE seq = 1", []).unwrap();

    assert!(archive.games().latest_unfinished(|_| true).is_none());
    let error = LoadError::Damaged { key: GameKey(1), damage: Damage::EventTime { number: 1 } };
    assert_eq!(archive.take_warnings(), [Warning::GameNotLoaded(error)]);
    let mut later = folder.archive();
    assert!(later.games().latest_unfinished(|_| true).is_none());
    assert_eq!(later.take_warnings(), []);
}

#[test]
fn the_moves_of_a_parlor_that_is_behind_follow_the_other_parlors_moves() {
    let folder = Folder::new();
    let mut here = folder.archive();
    let mut game = begin_mines(&mut here, 0);
    save(&game, &mut here, 0);
    let mut elsewhere = folder.archive();
    let mut same_game = continue_latest(&mut elsewhere, 100);
    same_game.session.resume(100);
    flag(&mut same_game, 2, 200);
    save(&same_game, &mut elsewhere, 200);

    flag(&mut game, 3, 300);
    save(&game, &mut here, 300);
    assert!(game.is_overtaken(&here));
    game.reload(&mut here, Now::at(300)).unwrap();
    let is_flag = |event: &Event| matches!(event, Event::Play(Move::Flag(_)));
    assert_eq!(game.session.log().iter().filter(|entry| is_flag(&entry.event)).count(), 2);
    assert!(!game.is_overtaken(&here));
}

#[test]
fn another_parlors_moves_and_time_are_noticed_without_reading_the_log() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let mut game = begin_mines(&mut archive, 0);
    game.pause(1000);
    save(&game, &mut archive, 1000);
    game.check_writers(&mut archive);
    assert!(!game.is_overtaken(&archive));

    // Any read of this log would fail, and give a warning.
    let changes = "INSERT INTO logs VALUES (1, x'00'); UPDATE games SET events = 9, seen = 7000";
    folder.database().execute_batch(changes).unwrap();
    game.check_writers(&mut archive);
    game.count_time_on_show_elsewhere(&mut archive, Now::at(20_000));
    assert!(game.is_overtaken(&archive));
    assert_eq!(game.session.elapsed(20_000), 7000 + BEAT);
    assert_eq!(archive.take_warnings(), []);
}
