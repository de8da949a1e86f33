//! Exports and imports, whole and damaged.

use std::io::{Cursor, Read, Write};

use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use parlor_app::words::Worded;
use parlor_core::Rng;
use parlor_history::Import;
use parlor_review::Recording;
use parlor_session::streamline;
use parlor_text::Language;

use super::*;

fn gzipped(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

fn text_of(file: &[u8]) -> String {
    let mut text = String::new();
    MultiGzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

fn export_of(games: &[Value]) -> Vec<u8> {
    let lines = [json!({"parlor": 3, "settings": []})].into_iter().chain(games.to_vec());
    gzipped(&String::from_iter(lines.map(|line| format!("{line}\n"))))
}

fn game(options: Value, events: Vec<(i64, Value)>) -> Value {
    let setup = json!({"options": options, "seed": {"value": 1, "round": 0, "chosen": false}});
    let events = Vec::from_iter(events.into_iter().map(|(at, event)| (at, event.to_string())));
    json!({"setup": setup.to_string(), "events": events})
}

/// A game on a row of thirteen cells with a mine in every other one, with these times and columns.
fn clicks(clicks: &[(i64, usize)]) -> Value {
    let source = json!({"random": {"size": "13x1", "mines": 6}});
    let mut events = vec![(clicks[0].0, json!({"chance": {"mines": ["13x1", "5550"]}}))];
    let open = |&(at, col): &(i64, usize)| (at, json!({"play": {"open": {"row": 0, "col": col}}}));
    events.extend(clicks.iter().map(open));
    game(json!({"mines": {"rules": "classic", "source": source}}), events)
}

/// A game that is won in six seconds.
fn won_at(start: i64) -> Value {
    clicks(&[0, 1, 2, 3, 4, 5, 6].map(|step| (start + 1000 * step, 2 * step as usize)))
}

fn lost_at(start: i64) -> Value {
    clicks(&[(start, 0), (start + 1000, 1)])
}

fn round(names: [&str; 2], wins: u32) -> Value {
    let options = json!({"tictactoe": {
        "size": 3, "in_a_row": 3, "names": names, "starter": "first", "opponent": null,
        "wins": [wins, 0], "games": wins
    }});
    let place = |(row, col)| (5, json!({"play": {"place": {"row": row, "col": col}}}));
    game(options, [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)].map(place).into())
}

#[test]
fn times_and_clicks_that_no_play_gives_set_no_record() {
    for (what, times, last_column) in [
        ("standing still", [7; 8], 12),
        ("running backwards", [9, 8, 7, 6, 5, 4, 3, 2], 12),
        ("one step back", [1, 2, 900, 3, 4, 5, 6, 7], 12),
        ("off the board", [1, 2, 3, 4, 5, 6, 7, 8], 99),
    ] {
        let folder = TempDir::new().unwrap();
        let mut parlor = Parlor::new(&folder);
        let moves = Vec::from_iter(times.into_iter().zip([0, 2, 4, 6, 8, 10, last_column, 12]));
        let file = export_of(&[clicks(&moves)]);
        assert!(parlor.import(&file).unwrap().contains("counted as assisted"), "{what}");
        let row = parlor.totals().mines.remove(0);
        assert_eq!((row.best_ms, row.results.assisted.won), (None, 1), "{what}");
        assert_eq!(parlor.import(&file).unwrap(), "Added 0 games. 1 game was here already.");
    }
}

#[test]
fn a_slip_that_a_person_typed_in_an_earlier_release_costs_no_record() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let moves = Vec::from_iter((1..).map(|step| 1000 * step).zip([0, 2, 44, 4, 6, 8, 10, 12]));
    assert_eq!(parlor.import(&export_of(&[clicks(&moves)])).unwrap(), "Added 1 game.");
    assert_eq!(parlor.totals().mines[0].best_ms, Some(7000));
}

#[test]
fn a_game_from_the_future_does_not_stay_the_latest_of_the_streak() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.import(&export_of(&[won_at(1_000_000_000_000)])).unwrap();
    parlor.import(&export_of(&[lost_at(5000)])).unwrap();
    assert_eq!(parlor.totals().games[0].results.streak, 0);
}

#[test]
fn one_levels_solution_earns_no_star_under_another_levels_number() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let slides = ["down", "left"].map(|way| (5, json!({"play": {"slide": way}})));
    let games = [1, 20].map(|number| {
        let mut level = json!(streamline::Options::campaign(1));
        level["campaign"]["number"] = json!(number);
        game(json!({"streamline": level}), slides.to_vec())
    });
    parlor.import(&export_of(&games)).unwrap();
    let campaign = parlor.totals().campaign;
    assert_eq!([campaign[0].best_moves, campaign[19].best_moves], [Some(2), None]);
}

#[test]
fn a_game_past_a_limit_is_left_out_and_the_others_are_kept() {
    let folder = TempDir::new().unwrap();
    let long_name = "n".repeat(41);
    let games = [
        round([&long_name, ""], 0),
        round(["", ""], u32::MAX),
        won_at(i64::MAX - 9000),
        won_at(-9),
        won_at(0),
    ];
    let said = Parlor::new(&folder).import(&export_of(&games)).unwrap();
    assert_eq!(said, "Added 1 game. 4 games were damaged, and left out.");
}

#[test]
fn no_text_of_an_export_reaches_the_terminal_as_an_escape() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let escape = "\u{1b}[2J";
    let replay = json!({"mines": {"rules": "classic", "source": {"imported": {
        "board": "O+", "millis": 0, "player": escape, "mines_move": false,
        "clicks": {"left": 1, "right": 0, "double": 0}
    }}}});
    let replay = game(replay, vec![(5, json!({"play": {"open": {"row": 0, "col": 0}}}))]);
    let unknown = game(json!({escape: 1}), Vec::new());
    let file = export_of(&[replay, round([escape, ""], 0), unknown]);
    let mut import = Import::new(Cursor::new(file), escape, 5).unwrap();
    while import.step(parlor.app.archive()).unwrap() {}
    assert_eq!((import.tally().added, import.tally().damaged), (2, 1));

    let game = parlor.app.archive().games().load(GameKey(1)).unwrap();
    let game = Recording::of_session(game.session()).unwrap();
    let all_that_is_shown = (
        import.tally().first_damage.as_ref().map(Worded::message),
        game.review_json(&mut Default::default()).unwrap(),
        ["/statistics", "/progress/imports", "/progress/games"].map(|place| parlor.visit(place)),
    );
    let shown = Language::current().to_json(&all_that_is_shown).unwrap();
    // A player's key holds the name as JSON, where the escape has a second backslash.
    assert!(!shown.replace(r"\\u001b", "").contains(r"\u001b"), "{shown}");
}

#[test]
fn a_fault_anywhere_in_the_file_stores_nothing() {
    let whole = export_of(&[won_at(0), lost_at(9000)]);
    let cut = whole[..whole.len() - 1].to_vec();
    let mut altered = whole.clone();
    altered[whole.len() - 6] ^= 1;
    for (file, complaint) in [
        (cut, "ends too early"),
        (altered, "is damaged"),
        ([whole.clone(), gzipped("{\n")].concat(), "line 4 is damaged"),
        ([whole.clone(), gzipped(&" ".repeat(17 << 20))].concat(), "line 4: a line is at most"),
        ([whole.clone(), gzipped("{\"parlor\": 99}")].concat(), "a newer Parlor"),
        (gzipped(&format!("{}", won_at(0))), "not an export"),
        (gzipped(""), "not an export"),
    ] {
        let folder = TempDir::new().unwrap();
        let said = Parlor::new(&folder).import(&file).unwrap_err();
        assert!(said.contains(complaint) && !folder.path().join("parlor.db").exists(), "{said}");
    }
}

#[test]
fn two_exports_joined_end_to_end_are_both_read() {
    let folder = TempDir::new().unwrap();
    let joined = [export_of(&[won_at(0)]), export_of(&[won_at(0), won_at(9000)])].concat();
    let said = Parlor::new(&folder).import(&joined).unwrap();
    assert_eq!(said, "Added 2 games. 1 game was here already.");
}

#[test]
fn the_totals_are_right_after_every_step_of_an_import() {
    let rng = &mut Rng::new(1);
    let mut pick =
        || (10_000 * (rng.next_u64() % 1_000_000) as i64, !rng.next_u64().is_multiple_of(4));
    let results = Vec::from_iter((0..500).map(|_| pick()));
    let games = results.iter().map(|&(at, is_won)| if is_won { won_at(at) } else { lost_at(at) });
    let folder = TempDir::new().unwrap();
    let mut importer = Parlor::new(&folder);
    let mut import =
        Import::new(Cursor::new(export_of(&Vec::from_iter(games))), "", 999 * DAY).unwrap();
    let mut sizes_seen = Vec::new();
    for is_more in std::iter::repeat_with(|| import.step(importer.app.archive()).unwrap()) {
        if let Some(row) = Parlor::new(&folder).totals().games.first() {
            let mut stored = results[..row.results.unassisted.played as usize].to_vec();
            stored.sort();
            let runs =
                Vec::from_iter(stored.split(|&(_, is_won)| !is_won).map(|run| run.len() as u32));
            let streaks = (runs.last().copied(), runs.iter().max().copied());
            assert_eq!((Some(row.results.streak), Some(row.results.best_streak)), streaks);
            sizes_seen.push(stored.len());
        }
        if !is_more {
            break;
        }
    }
    assert_eq!(sizes_seen, [200, 400, 500]);
}

#[test]
fn a_practice_log_longer_than_a_line_is_exported_and_read_back() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let mut here = Parlor::new(&folders[0]).begun();
    let fill = "WITH RECURSIVE times(at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM times LIMIT 340)
                INSERT INTO practice SELECT 'drill', at, hex(zeroblob(25000)) FROM times";
    database(&folders[0]).execute(fill, []).unwrap();
    let said = Parlor::new(&folders[1]).import(&here.export().unwrap()).unwrap();
    assert_eq!(said, "Added 1 game and 340 training results.");
}

#[test]
fn moves_that_wait_are_exported_even_if_the_store_cannot_be_read() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    database(&folder).pragma_update(None, "user_version", 99).unwrap();
    assert!(parlor.export().is_err());
    parlor.press(FLAG);
    let text = text_of(&parlor.export().unwrap());
    assert!(
        text.lines().count() == 2 && text.contains("chance") && text.contains("flag"),
        "{text}"
    );
    assert!(parlor.take_warnings().pop().unwrap().starts_with("The export has only 1 game"));
}

#[test]
fn the_menu_says_when_the_last_backup_was_made() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun().at(DAY);
    assert_eq!(parlor.home().backup.summary.to_string(), "You have made no backup yet.");
    parlor.export().unwrap();
    assert_eq!(
        parlor.home().backup.summary.to_string(),
        "Your last backup was less than a day ago."
    );
    parlor.import(&export_of(&[won_at(0)])).unwrap();
    assert!(parlor.home().backup.summary.to_string().ends_with("It lacks 1 newer game."));
}
