//! A store that is locked, full, read-only or newer never stops a game, and loses no move.

use parlor_history::storage::{Cause, Place};
use parlor_store::{Home, Store};

use super::*;
use crate::store::Folder;

fn stored_events(folder: &TempDir) -> i64 {
    database(folder).query_row("SELECT sum(events) FROM games", [], |row| row.get(0)).unwrap()
}

#[test]
fn moves_and_whole_games_wait_while_another_program_holds_the_lock() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    let other_program = lock(&folder);
    for command in [FLAG, Command::New, FIRST_CLICK] {
        parlor.press(command);
    }
    parlor.leave();
    assert_eq!(parlor.app.saving(), Saving::Busy);
    assert!(parlor.take_warnings().is_empty());
    parlor.app.retry(Now::at(3000));
    assert!(parlor.take_warnings()[0].contains("locked by another program"));

    drop(other_program);
    assert_eq!(parlor.app.retry(Now::at(3050)), Saving::Done);
    assert_eq!(stored_events(&folder), 8);
    assert!(parlor.take_warnings()[0].contains("saved again"));
    assert_eq!(parlor.losses().unassisted, 1);
    assert!(parlor.resume().board.hidden);
}

#[test]
fn a_store_that_fails_from_the_start_warns_once_and_is_tried_again() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("parlor.db");
    fs::create_dir(&obstacle).unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    parlor.press(FLAG);
    let warnings = parlor.take_warnings();
    assert_eq!(warnings.iter().filter(|warning| warning.contains("not being saved")).count(), 1);
    fs::remove_dir(obstacle).unwrap();
    assert_eq!(parlor.app.retry(Now::default()), Saving::Done);
    assert_eq!(stored_events(&folder), 3);
}

/// A folder whose connections run a pragma first.
struct Limited {
    folder: Folder,
    pragma: &'static str,
}

impl Home for Limited {
    fn place(&self) -> Place {
        self.folder.place()
    }

    fn exists(&self) -> bool {
        true
    }

    fn connect(&self) -> Result<Connection, Cause> {
        self.folder.connect().inspect(|connection| connection.execute_batch(self.pragma).unwrap())
    }
}

#[test]
fn a_full_or_read_only_store_says_what_to_do_and_the_game_goes_on() {
    for (pragma, advice) in [
        ("PRAGMA max_page_count = 1", "Free some space."),
        ("PRAGMA query_only = 1", "Make both writable."),
    ] {
        let folder = TempDir::new().unwrap();
        Parlor::new(&folder).begun();
        let home = Limited { folder: Folder(folder.path().to_owned()), pragma };
        let mut parlor = Parlor::over(Box::new(Store::new(home)), false);
        parlor.resume();
        // The first press only shows the paused board, so the flag ends up on.
        for _ in 0..300 {
            parlor.press(FLAG);
        }
        assert_eq!(mines_left(&parlor.game()), 98);
        let warnings = parlor.take_warnings();
        assert!(matches!(&warnings[..], [only] if only.contains(advice)), "{warnings:?}");
    }
}

#[test]
fn a_newer_parlors_migration_is_noticed_by_reads_too() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    database(&folder).pragma_update(None, "user_version", 99).unwrap();
    assert_eq!(parlor.latest_unfinished(), None);
    assert!(parlor.take_warnings()[0].contains("a newer Parlor"));
}
