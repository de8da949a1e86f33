//! A game stays the same in a file, in an export and in a session.

use std::error::Error;
use std::time::Duration;

use parlor_core::{Budget, Exhausted, Pos, Size};
use parlor_mines::replay::Name;
use parlor_mines::{Board, Layout, Rules, SolveError};
use parlor_review::{Caveat, Recording, RecordingError};
use parlor_session::mines::{Imported, Source};
use parlor_session::{Chance, DAY, Event, Kind, Millis, Move, Options, Seed, Session, Setup, line};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::{chord, flag, new_session, open, played_under, read, recorded, review_json};

/// 2023-11-14T22:13:20Z.
const DATE: Millis = 1_700_000_000_000;
const FILE_TIME: Millis = 1_800_000_000_000;
const SIZE: Size = Size::of::<5, 4>();
/// A replay of a game that is won in a second.
const WON: &[u8] =
    b"\nWidth: 3\nHeight: 1\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n1 lc (40 8)\n1 lr (40 8)";

/// The game that is won in a second, with these lines in its header.
fn won(header: &[u8]) -> Recording {
    read([header, WON].concat())
}

fn layout_of(game: &Recording) -> Layout {
    game.outline().game_before(0).board().layout()
}

/// The session as it comes back from the store.
fn stored(session: &Session) -> Session {
    let text = serde_json::to_string(&(session.setup(), session.log())).unwrap();
    let (setup, log) = serde_json::from_str(&text).unwrap();
    Session::restore(setup, log).unwrap()
}

fn imported(game: &Recording) -> Imported {
    match &game.to_session(FILE_TIME).unwrap().setup().options {
        Options::Mines(options) if let Source::Imported(imported) = &options.source => {
            (**imported).clone()
        }
        other => panic!("{other:?} is not an imported game"),
    }
}

/// Exports and imports `game` in turn, twice over.
fn assert_stays_the_same(game: &Recording) {
    let facts = |game: &Recording| (review_json(game), layout_of(game), json!(game)["name"].take());
    let expected = facts(game);
    let mut copy = game.clone();
    for _ in 0..2 {
        copy = read(copy.to_rawvf().unwrap());
        assert_eq!(facts(&copy), expected);
        copy = read(copy.to_rawvf().unwrap());
        assert_eq!(facts(&copy), expected);
        match copy.to_session(FILE_TIME) {
            Ok(session) => {
                assert_eq!(session.result().unwrap().elapsed, game.outline().pace.elapsed);
                copy = Recording::of_session(&stored(&session)).unwrap();
                assert_eq!(facts(&copy), expected);
            }
            // A game in which nothing was played is not stored.
            Err(_) => assert_eq!(review_json(game)["moves"], json!([])),
        }
    }
}

fn layouts() -> impl Strategy<Value = Layout> {
    vec(0..SIZE.area(), 1..6)
        .prop_map(|mines| Layout::from_fn(SIZE, |pos| mines.contains(&(5 * pos.row + pos.col))))
}

/// The events of one thing that a player does.
fn deeds() -> impl Strategy<Value = Vec<Event>> {
    type MoveAt = fn(Pos) -> Move;
    let moves: [&[MoveAt]; 5] = [
        &[Move::Open],
        &[Move::Flag],
        &[Move::Chord],
        &[Move::Flag, Move::Question],
        &[Move::Flag, Move::Question, Move::Unmark],
    ];
    let clicks = (select(moves.to_vec()), 0..4_usize, 0..5_usize).prop_map(|(moves, row, col)| {
        Vec::from_iter(moves.iter().map(|move_at| Event::Play(move_at(Pos::new(row, col)))))
    });
    let samples = serde_json::from_value(json!([[100, 9, 9], [200, 70, 30], [300, 500, 0]]));
    let others = vec![
        vec![Event::Undo],
        vec![Event::Undo, Event::Redo],
        vec![Event::Hint],
        vec![Event::Pause, Event::Resume],
        vec![Event::Pointer(samples.unwrap())],
    ];
    prop_oneof![3 => clicks, 1 => select(others)]
}

#[test]
fn a_players_own_game_stays_the_same() {
    let deeds = vec((deeds(), 0..900_u64), 0..14);
    proptest!(ProptestConfig::with_cases(300), |(layout in layouts(), kind in 0..3, deeds in deeds)| {
        let level = layout.level();
        let lay = Event::Chance(Chance::Mines(layout.clone()));
        let (source, first_events) = match kind {
            0 => (Source::Random(level), vec![lay]),
            1 => (Source::Daily { level, grade: None, day: 0 }, vec![lay, Event::Start]),
            _ => (Source::Board(Board::from(&layout).to_string()), vec![]),
        };
        let mut session = new_session(Rules::Modern, source);
        let mut at = DATE;
        for (events, delay) in [(first_events, 0)].into_iter().chain(deeds) {
            for event in events {
                at += delay;
                let _ = session.apply(event, at);
            }
        }
        session.give_up(at + 500);
        if let Some(result) = session.result() {
            let game = Recording::of_session(&session).unwrap();
            assert_eq!(layout_of(&game), layout);
            assert_eq!(game.outline().pace.elapsed, result.elapsed);
            assert_eq!(review_json(&game)["fair"], result.assist.is_none());
            assert!(review_json(&game)["played_at"].is_string());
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
    let headers = subsequence(headers, 0..=6);
    let codes = select(vec!["mv", "lc", "lr", "lc lr", "rc rr", "rc", "rr", "mc mr", "mt"]);
    let events = vec((codes, 0..90_u64, -9..110, -9..90), 0..30);
    proptest!(ProptestConfig::with_cases(300), |(layout in layouts(), headers in headers, events in events)| {
        let mut text = "\nWidth: 5\nHeight: 4\nBoard:\n".to_owned();
        for row in 0..4 {
            for col in 0..5 {
                text.push(if layout.is_mine(Pos::new(row, col)) { '*' } else { '0' });
            }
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
fn an_export_reads_back_with_its_wasted_clicks() {
    let events = [
        (0, flag(0, 1)),
        (50, open(0, 0)),
        (70, open(0, 0)),
        (900, chord(0, 0)),
        (1284, open(0, 2)),
    ];
    assert_stays_the_same(&recorded("O++\nOOO", &events));
}

#[test]
fn a_session_is_dated_by_the_replay_or_else_by_its_file() {
    let span = |game: Recording| {
        let session = game.to_session(FILE_TIME).unwrap();
        session.log()[0].at..session.log().last().unwrap().at
    };
    let dated = || won(b"Timestamp: 2023-11-14T22:13:20Z");
    assert_eq!(span(dated()), DATE..DATE + 1000);
    assert_eq!(span(dated().without_future_date(DATE)), DATE..DATE + 1000);
    for undated in [won(b""), dated().without_future_date(DATE - DAY)] {
        assert_eq!(review_json(&undated)["played_at"], Value::Null);
        assert_eq!(span(undated), FILE_TIME - 1000..FILE_TIME);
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
        let session = game.to_session(FILE_TIME).unwrap();
        assert_eq!(session.result().unwrap().assist.is_some(), is_assisted, "{mode}");
        for game in [game, Recording::of_session(&session).unwrap()] {
            let caveats = game.outline().caveats;
            let says_assisted = caveats.iter().any(|caveat| matches!(caveat, Caveat::Assisted(_)));
            assert_eq!(review_json(&game)["fair"], is_fair, "{mode}");
            assert_eq!(says_assisted, !is_fair, "{mode}");
        }
    }
}

#[test]
fn a_game_that_an_earlier_release_imported_still_reads() {
    let game = imported(&won(b"Player: Ada"));
    let old = json!({
        "board": game.board,
        "millis": 1000,
        "player": "Ada",
        "clicks": { "left": 2, "right": 0, "double": 0 },
        "mines_move": false,
    });
    let old: Imported = serde_json::from_value(old).unwrap();
    assert_eq!(old, game);
    for header in [&b"Mode: UPK"[..], b"Timestamp: 1700000000", b"Player: Ada\xb2\xe2"] {
        assert_ne!(old, imported(&won(&[b"Player: Ada\n", header].concat())));
    }
}

#[test]
fn a_stored_name_is_made_safe_as_it_is_read() {
    for stored in [json!("a\nb"), json!([97, 10, 98])] {
        assert_eq!(serde_json::from_value::<Name>(stored).unwrap().as_bytes(), br"a\nb");
    }
}

#[test]
fn a_games_own_encoding_is_stored_and_outranks_the_usual_one() {
    let game = won(b"Player: \xb2\xe2").with_encoding("gbk".parse().unwrap());
    let stored = Recording::of_session(&game.to_session(FILE_TIME).unwrap()).unwrap();
    assert_eq!(stored.with_usual_encoding("big5".parse().unwrap()).outline().player, "测");
}

#[test]
fn the_first_game_of_a_file_says_how_many_games_there_are() {
    let file = won(b"").to_rawvf().unwrap().repeat(3);
    assert_eq!(Recording::all_in(&file, None).count(), 3);
    assert_eq!(read(file).outline().caveats, [Caveat::FirstOfSeveral { games: 3 }]);
}

#[test]
fn a_file_that_is_no_replay_gives_the_librarys_error() {
    let error = Recording::all_in(b"", None).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "byte offset 0: the file is empty");
    assert_eq!(Recording::first_in(b"", None).unwrap_err(), error);
}

#[test]
fn a_review_that_runs_out_of_time_gives_the_librarys_error() {
    let game = recorded("+O+\n121", &[(0, open(0, 0))]);
    let error = game.review_json(&mut Budget::new().with_time(Duration::ZERO)).unwrap_err();
    assert_eq!(error, SolveError::Exhausted(Exhausted::Time));
    // The Python package chooses its exception by this source.
    assert_eq!(error.source().unwrap().downcast_ref(), Some(&Exhausted::Time));
}

#[test]
fn a_game_in_play_keeps_its_mines_secret() {
    let session = played_under(Rules::Classic, "O+O", &[(0, open(0, 0))]);
    assert_eq!(Recording::of_session(&session).unwrap_err(), RecordingError::NotOver);
}

#[test]
fn only_a_game_of_mines_has_a_recording() {
    let options = Options::Tictactoe(line::Options::new(Kind::Tictactoe, None, None));
    let session = Session::new(Setup { options, seed: Seed::new(None, 0) }).unwrap();
    assert_eq!(Recording::of_session(&session).unwrap_err(), RecordingError::NotMines);
}

#[test]
fn a_strict_game_is_not_exported() {
    let session = played_under(Rules::Strict, "O+", &[(0, open(0, 1))]);
    let game = Recording::of_session(&session).unwrap();
    assert_eq!(game.to_rawvf(), Err(RecordingError::StrictRules));
}

#[test]
fn a_game_that_cannot_be_stored_says_why() {
    let unplayed = read("Width: 3\nHeight: 1\nBoard:\n0*0\n0 rc (8 8)\n0 rr (8 8)");
    assert_eq!(unplayed.to_session(FILE_TIME).err(), Some(RecordingError::NothingUncovered));
    assert_eq!(won(b"").to_session(Millis::MAX).err(), Some(RecordingError::ImpossiblyLong));
}
