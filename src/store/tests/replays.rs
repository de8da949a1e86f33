//! Imported replays: whose they are, and deleting them.

use std::io::Cursor;

use parlor_app::screens::imports::{ImportsAction, ImportsModel};
use parlor_app::{Action, FileLabel, Receipt, Reply, Screen, Upload};
use parlor_history::PlayerKey;
use parlor_text::Date;

use super::*;

/// A game that is won after `seconds`, or is lost then by a blunder.
pub(super) fn replay(player: &str, seconds: u32, ending: Ending) -> Vec<u8> {
    let x = if ending == Ending::Won { 72 } else { 40 };
    let clicks = format!("0 lc (8 8)\n0 lr (8 8)\n{seconds} lc ({x} 8)\n{seconds} lr ({x} 8)\n");
    format!("Player: {player}\nWidth: 5\nHeight: 1\nBoard:\n00*00\n{clicks}").into_bytes()
}

/// The receipt for the last of `files`, which a page sends together.
fn upload(parlor: &mut Parlor, files: &[&[u8]]) -> Receipt {
    parlor.time += 1;
    let mut receipts = Vec::new();
    for file in files {
        let label = FileLabel {
            name: "a.avf".to_owned(),
            written: 0,
            chosen: parlor.time,
            files: files.len(),
            is_for_review: false,
        };
        let mut upload = Upload::new(label, Cursor::new(file));
        let response = loop {
            if let Some(response) = parlor.app.upload_more(&mut upload, parlor.now()) {
                break response;
            }
        };
        let Reply::Imported(receipt) = response.reply else { panic!("an import has a receipt") };
        receipts.push(*receipt);
    }
    receipts.pop().unwrap()
}

/// How many mistakes are known, of how many, as the progress screen says it. `None` if there are no
/// mistakes.
fn drills(parlor: &mut Parlor) -> Option<String> {
    Some(parlor.progress().figures.pop()?.value.to_string())
}

fn charted_times(parlor: &mut Parlor) -> Vec<Millis> {
    let Screen::Statistics(statistics) = parlor.open(Route::Statistics) else { unreachable!() };
    statistics.recent_times.map(|recent| recent.times).unwrap_or_default()
}

fn imported_totals(parlor: &mut Parlor) -> Value {
    let row = json!(parlor.totals())["imported"][0].take();
    json!(["won", "lost", "best_streak", "best_ms"].map(|field| &row[field]))
}

fn question(screen: Screen) -> Option<String> {
    let Screen::Imports(ImportsModel { question, .. }) = screen else { panic!("another screen") };
    question.map(|question| question.words.to_string())
}

pub(super) fn key_of(name: &str) -> PlayerKey {
    PlayerKey(json!(name).to_string())
}

#[test]
fn only_the_users_own_names_count_in_drills_and_charts() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.import_replays(&[
        &replay("Ada", 9, Ending::Won),
        &replay("Bo", 2, Ending::Won),
        &replay("Bo", 3, Ending::Lost),
    ]);
    assert_eq!(drills(&mut parlor), None);
    assert!(charted_times(&mut parlor).is_empty());

    let first = question(parlor.visit("/progress/imports"));
    assert_eq!(first.unwrap(), "Are the 2 games by “Bo” yours?");
    let second = question(parlor.act(Action::Imports(ImportsAction::Disown(key_of("Bo")))));
    assert_eq!(second.unwrap(), "Is the game by “Ada” yours?");
    assert_eq!(question(parlor.act(Action::Imports(ImportsAction::Claim(key_of("Ada"))))), None);
    assert_eq!(drills(&mut parlor), None);
    assert_eq!(charted_times(&mut parlor), [9000]);

    // An answer can be changed, either way.
    for (answer, expected) in [
        (ImportsAction::Claim(key_of("Bo")), Some("0 of 1")),
        (ImportsAction::Disown(key_of("Bo")), None),
    ] {
        parlor.open(Route::Imports(Some(key_of("Bo"))));
        parlor.act(Action::Imports(answer));
        assert_eq!(drills(&mut parlor).as_deref(), expected);
    }
}

#[test]
fn the_answers_hold_for_later_games_and_travel_with_an_export() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [mut here, mut there] = folders.each_ref().map(Parlor::new);
    here.import_replays(&[&replay("Ada", 9, Ending::Won)]);
    here.claim_all_replays();
    here.time = DAY;
    here.import_replays(&[&replay("Ada", 8, Ending::Won)]);
    there.import(&here.export().unwrap()).unwrap();
    assert_eq!(charted_times(&mut there), [9000, 8000]);
}

#[test]
fn a_game_an_import_or_a_player_is_deleted_after_a_question_and_the_totals_follow() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    for (player, seconds, ending) in [
        ("Ada", 9, Ending::Won),
        ("Ada", 3, Ending::Lost),
        ("Bo", 2, Ending::Won),
        ("Cy", 5, Ending::Won),
    ] {
        parlor.time += DAY;
        parlor.import_replays(&[&replay(player, seconds, ending)]);
    }
    let Screen::Deletion(deletion) = parlor.visit("/progress/delete/game/2") else {
        unreachable!()
    };
    let question = deletion.headline.to_string();
    assert!(question.contains("Lost after 3.000 s") && question.contains("by “Ada”"), "{question}");
    assert_eq!(imported_totals(&mut parlor), json!([3, 1, 2, 2000]));

    assert_eq!(parlor.delete("game/2"), "Deleted 1 game.");
    assert_eq!(imported_totals(&mut parlor), json!([3, 0, 3, 2000]));
    parlor.delete(&format!("import/{}", 3 * DAY));
    assert_eq!(imported_totals(&mut parlor), json!([2, 0, 2, 5000]));
    parlor.delete("player/%22Cy%22");
    assert_eq!(imported_totals(&mut parlor), json!([1, 0, 1, 9000]));
}

#[test]
fn a_date_mends_a_stored_game_and_a_file_without_one_does_not_take_it_away() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).at(20_000 * DAY);
    let plain = replay("Ada", 9, Ending::Won);
    let dated = [b"Timestamp: 17.7.2012.12:08:03:3338\n", &plain[..]].concat();
    parlor.import_replays(&[&plain, &dated, &plain]);
    let Screen::History(history) = parlor.visit("/progress/games") else { unreachable!() };
    let dates: Vec<_> = history.rows.iter().map(|row| Date::of_moment(row.game.ended)).collect();
    assert_eq!(dates, [Date::parse("2012-07-17").unwrap()]);
}

#[test]
fn the_page_is_told_how_many_were_added_known_and_refused() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let refused = upload(&mut parlor, &[b"\x89PNG\r\n\x1a\n", b""]);
    assert_eq!(refused.summary.to_string(), "Added 0 games. 2 files were refused.");
    assert!(!refused.has_games && refused.fault.is_some());

    let won = replay("Ada", 9, Ending::Won);
    let mixed = upload(&mut parlor, &[&won, b"nothing", &won]).summary.to_string();
    assert_eq!(mixed, "Added 1 game. 1 game was here already. 1 file was refused.");
}

#[test]
fn the_setting_says_how_a_name_of_no_known_encoding_is_shown() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let nameless = replay("", 9, Ending::Won);
    parlor.import_replays(&[&[b"Player: J\xfcrgen", &nameless["Player: ".len()..]].concat()]);
    let archive = parlor.app.archive();
    assert_eq!(archive.imports().players()[0].name, "J\u{fffd}rgen");
    archive.set_setting("encoding", "windows-1252");
    assert_eq!(archive.imports().players()[0].name, "Jürgen");
}
