//! A game stays the same in a file, in an export and at a table.

use parlor_core::{Pos, Size};
use parlor_mines::{Board, Level, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use parlor_mines::Layout;

use super::*;
use crate::Options;
use crate::games::mines::{Imported, Source};
use crate::games::{Seed, Setup};
use crate::log::{Chance, Event};
use crate::table::Table;

/// 2023-11-14T22:13:20Z.
const DATE: Millis = 1_700_000_000_000;
const FILE_TIME: Millis = 1_800_000_000_000;
const SIZE: Size = Size::of::<5, 4>();

fn read(file: impl AsRef<[u8]>) -> Recording {
    Recording::first_in(file.as_ref(), None).unwrap()
}

/// A game that is won in a second, with these lines in its header.
fn won(header: &[u8]) -> Recording {
    let game =
        b"\nWidth: 3\nHeight: 1\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n1 lc (40 8)\n1 lr (40 8)";
    read([header, game].concat())
}

fn review(game: &Recording) -> Value {
    json!(game.review_json(&mut Budget::new()).unwrap())
}

/// With the time, it is how the store knows a game again.
fn layout_of(game: &Recording) -> Layout {
    game.start.game().unwrap().board().layout()
}

/// The table as it comes back from the store.
fn stored(table: &Table) -> Table {
    let text = serde_json::to_string(&(table.setup(), table.log())).unwrap();
    let (setup, log) = serde_json::from_str(&text).unwrap();
    Table::restore(setup, log).unwrap()
}

/// Exports and imports `game` in turn, twice over.
fn assert_stays_the_same(game: &Recording) {
    let facts = |game: &Recording| (review(game), layout_of(game), game.name.clone());
    let (expected, mut copy) = (facts(game), game.clone());
    for _ in 0..2 {
        copy = read(copy.to_rawvf().unwrap());
        assert_eq!(facts(&copy), expected);
        copy = read(copy.to_rawvf().unwrap());
        assert_eq!(facts(&copy), expected);
        match copy.to_table(FILE_TIME) {
            Ok(table) => {
                assert_eq!(table.result().unwrap().elapsed, game.millis);
                copy = Recording::of_table(&stored(&table)).unwrap();
                assert_eq!(facts(&copy), expected);
            }
            // A game in which nothing was played is not stored.
            Err(_) => assert_eq!(expected.0["moves"], json!([])),
        }
    }
}

fn layouts() -> impl Strategy<Value = Layout> {
    vec(0..SIZE.area(), 1..6)
        .prop_map(|mines| Layout::from_fn(SIZE, |pos| mines.contains(&(5 * pos.row + pos.col))))
}

/// What a player does in one go.
fn acts() -> impl Strategy<Value = Vec<Event>> {
    type MoveAt = fn(Pos) -> Move;
    let moves: [&[MoveAt]; 5] = [
        &[Move::Open],
        &[Move::Flag],
        &[Move::Chord],
        &[Move::Flag, Move::Question],
        &[Move::Flag, Move::Question, Move::Unmark],
    ];
    let clicks = (select(moves.to_vec()), 0..4_usize, 0..5_usize).prop_map(|(moves, row, col)| {
        Vec::from_iter(moves.iter().map(|played| Event::Play(played(Pos::new(row, col)))))
    });
    let others = vec![
        vec![Event::Undo],
        vec![Event::Undo, Event::Redo],
        vec![Event::Hint],
        vec![Event::Pause, Event::Resume],
        vec![Event::Pointer(vec![Sample(100, 9, 9), Sample(200, 70, 30), Sample(300, 500, 0)])],
    ];
    prop_oneof![3 => clicks, 1 => select(others)]
}

#[test]
fn a_players_own_game_stays_the_same() {
    let acts = vec((acts(), 0..900_u64), 0..14);
    proptest!(ProptestConfig::with_cases(300), |(layout in layouts(), kind in 0..3, acts in acts)| {
        let level: Level = layout.level();
        let lay = Event::Chance(Chance::Mines(layout.clone()));
        let (source, first_events) = match kind {
            0 => (Source::Random(level), vec![lay]),
            1 => (Source::Daily { level, grade: None, day: 0 }, vec![lay, Event::Start]),
            _ => (Source::Board(Board::from(&layout).to_string()), vec![]),
        };
        let options = Options::mines(Rules::Modern, source);
        let mut table = Table::new(Setup { options, seed: Seed::new(None, 0) }).unwrap();
        let mut at = DATE;
        for (events, delay) in [(first_events, 0)].into_iter().chain(acts) {
            for event in events {
                at += delay;
                let _ = table.apply(event, at);
            }
        }
        table.give_up(at + 500);
        if let Some(result) = table.result() {
            let game = Recording::of_table(&table).unwrap();
            assert_eq!((layout_of(&game), game.millis), (layout, result.elapsed));
            assert_eq!(review(&game)["fair"], result.assist.is_none());
            assert!(game.played_at.is_some());
            assert_stays_the_same(&game);
        }
    });
}

#[test]
fn a_game_from_a_file_stays_the_same() {
    let headers: Vec<&[u8]> = vec![
        b"SquareSize: 24",
        b"Marks: On",
        b"SuperClick: On",
        b"Mode: UPK Lucky",
        b"Player: \xb2\xe2",
        b"Timestamp: 17.4.2018.19:45:57:5503",
    ];
    let headers = proptest::sample::subsequence(headers, 0..=6);
    let codes = select(vec!["mv", "lc", "lr", "lc lr", "rc rr", "rc", "rr", "mc mr", "mt"]);
    let events = vec((codes, 0..90_u64, -9..110, -9..90), 0..30);
    proptest!(ProptestConfig::with_cases(300), |(layout in layouts(), headers in headers, events in events)| {
        let mut text = "\nWidth: 5\nHeight: 4\nBoard:\n".to_owned();
        for row in 0..4 {
            text.extend((0..5).map(|col| if layout.is_mine(Pos::new(row, col)) { '*' } else { '0' }));
            text.push('\n');
        }
        let mut hundredths = 0;
        for (codes, delay, x, y) in events {
            hundredths += delay;
            for code in codes.split(' ') {
                text += &format!("{}.{:02} {code} ({x} {y})\n", hundredths / 100, hundredths % 100);
            }
        }
        assert_stays_the_same(&read([headers.join(&b'\n'), text.into_bytes()].concat()));
    });
}

#[test]
fn a_table_is_dated_by_the_replay_or_else_by_its_file() {
    let span = |game: Recording| {
        let table = game.to_table(FILE_TIME).unwrap();
        (table.log()[0].at, table.log().last().unwrap().at)
    };
    let dated = || won(b"Timestamp: 2023-11-14T22:13:20Z");
    assert_eq!(span(dated()), (DATE, DATE + 1000));
    assert_eq!(span(dated().without_future_date(DATE)), (DATE, DATE + 1000));
    for undated in [won(b""), dated().without_future_date(DATE - 86_400_000)] {
        assert_eq!(review(&undated)["played_at"], Value::Null);
        assert_eq!(span(undated), (FILE_TIME - 1000, FILE_TIME));
    }
}

#[test]
fn only_a_fair_game_on_fixed_mines_is_stored_unassisted() {
    for (mode, is_fair, is_assisted) in [
        ("Classic", true, false),
        ("UPK", false, true),
        ("Cheat", false, true),
        ("Lucky", true, true),
    ] {
        let game = won(format!("Mode: {mode}").as_bytes());
        let table = game.to_table(FILE_TIME).unwrap();
        assert_eq!(table.result().unwrap().assist.is_some(), is_assisted, "{mode}");
        for game in [game, Recording::of_table(&table).unwrap()] {
            let conclusion = game.outline().unwrap().summary.conclusion;
            assert_eq!(review(&game)["fair"], is_fair, "{mode}");
            assert_eq!(conclusion.contains("was assisted"), !is_fair, "{conclusion}");
        }
    }
}

#[test]
fn a_game_that_an_earlier_release_imported_still_reads() {
    let game = won(b"Player: Ada").to_imported().unwrap();
    let clicks = json!({ "left": 2, "right": 0, "double": 0 });
    let old = json!({ "board": game.board, "millis": 1000, "player": "Ada", "clicks": clicks, "mines_move": false });
    let old: Imported = serde_json::from_value(old).unwrap();
    assert_eq!(old, game);
    for header in [&b"Mode: UPK"[..], b"Timestamp: 1700000000", b"Player: Ada\xb2\xe2"] {
        assert_ne!(old, won(&[b"Player: Ada\n", header].concat()).to_imported().unwrap());
    }
}

#[test]
fn a_stored_name_is_made_safe_as_it_is_read() {
    for stored in [json!("a\nb"), json!([97, 10, 98])] {
        assert_eq!(serde_json::from_value::<Name>(stored).unwrap().as_bytes(), br"a\nb");
    }
}
