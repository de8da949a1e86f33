//! Exports and imports.

use std::io::Cursor;

use parlor_history::{Backup, Export, FileFault, Import, ImportError, Tally};
use parlor_training::StormScore;

use super::*;

fn export(archive: &mut Archive, at: Millis) -> Vec<u8> {
    let mut export = Export::begin(archive).unwrap();
    let mut file = Vec::new();
    while let Some(piece) = export.next_piece(archive).unwrap() {
        file.extend(piece);
    }
    export.finish(archive, Now::at(at));
    file
}

fn import(archive: &mut Archive, file: &[u8]) -> Result<Tally, ImportError> {
    let mut import = Import::new(Cursor::new(file), "a file", 100_000)?;
    while import.step(archive)? {}
    Ok(import.tally().clone())
}

#[test]
fn an_export_carries_games_settings_players_and_practice_once() {
    let folder = Folder::new();
    let mut source = folder.archive();
    win_mines(&mut source, 10_000, 4000);
    import_replay(&mut source, "Ada", 2, 20_000);
    let ada = source.imports().players().remove(0);
    source.imports().set_own(&[ada.key], true).unwrap();
    source.set_setting("theme", "dark");
    source.training().practise(&StormScore { solved: 3 }, Now::at(0));
    source.training().note_help("a level".to_owned(), Now::at(0));
    let file = export(&mut source, 30_000);

    let other_folder = Folder::new();
    let mut target = other_folder.archive();
    assert_eq!(import(&mut target, &file), Ok(Tally { added: 2, practice: 1, ..Tally::default() }));
    assert_eq!(import(&mut target, &file), Ok(Tally { known: 2, ..Tally::default() }));
    assert_eq!(target.results().totals(), source.results().totals());
    assert_eq!(target.imports().players(), source.imports().players());
    assert_eq!(target.settings(), source.settings());

    win_tictactoe(&mut source, 40_000);
    assert_eq!(source.backup(), Backup { at: Some(30_000), newer_games: 1 });
}

#[test]
fn moves_that_wait_are_exported_and_bring_a_stored_game_up_to_date() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let mut game = begin_mines(&mut archive, 0);
    save(&game, &mut archive, 0);
    let lock = folder.lock();
    click(&mut game, 4, 2000);
    save(&game, &mut archive, 2000);
    let file = export(&mut archive, 2000);
    drop(lock);

    let mut later = folder.archive();
    assert_eq!(import(&mut later, &file), Ok(Tally { updated: 1, ..Tally::default() }));
    assert_eq!(later.results().totals().mines[0].best_ms, Some(2000));
}

#[test]
fn a_file_that_is_cut_short_stores_nothing() {
    let folder = Folder::new();
    let mut source = folder.archive();
    win_mines(&mut source, 10_000, 4000);
    let file = export(&mut source, 10_000);

    let other_folder = Folder::new();
    let outcome = import(&mut other_folder.archive(), &file[..file.len() - 1]);
    assert_eq!(outcome, Err(ImportError::Refused(FileFault::EndsEarly)));
    assert!(!other_folder.path().exists());
}
