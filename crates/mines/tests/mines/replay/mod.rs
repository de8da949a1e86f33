//! Replay files.

mod details;
mod files;

use files::{EVENTS, avf, binaries, evf, evfs, mvf_096, rawvf, rawvf_with, rmv};
use parlor_core::Size;
use parlor_mines::Click::{Chord, Flag, Open};
use parlor_mines::replay::{Action, Pointer, Replay};
use parlor_mines::{Game, Rules, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{at, board, layouts};

fn read(file: impl AsRef<[u8]>) -> Replay {
    Replay::read(file.as_ref(), None).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    Replay::read(file.as_ref(), None).unwrap_err().to_string()
}

fn played(replay: &Replay) -> Game {
    let mut game = Game::from_board(replay.start().clone(), Rules::Classic);
    replay.actions().iter().for_each(|action| _ = game.click(action.click()));
    game
}

fn figures(replay: &Replay) -> (Status, u64, [usize; 3]) {
    let clicks = replay.clicks();
    (played(replay).status(), replay.millis(), [clicks.left(), clicks.right(), clicks.double()])
}

fn assert_survives_export(replay: &Replay) {
    let details = |it: &Replay| (it.played_at(), it.advantage(), it.mines_move(), it.path());
    let copy = read(replay.to_rawvf_bytes());
    assert_eq!((copy.start(), copy.name()), (replay.start(), replay.name()));
    assert_eq!(details(&copy), details(replay));
    assert_eq!((copy.actions(), figures(&copy)), (replay.actions(), figures(replay)));
}

#[test]
fn every_format_and_version_gives_the_same_game() {
    let actions = [
        (0, Open(at(0, 0))),
        (200, Flag(at(0, 1))),
        (400, Chord(at(0, 0))),
        (800, Chord(at(1, 1))),
        (1000, Open(at(0, 0))),
        (2000, Open(at(0, 3))),
    ];
    for (extension, file) in binaries().into_iter().chain([("rawvf", rawvf().into())]) {
        let others = ["dat", "rawvf", "evf", "evfs", "avf", "rmv", "mvf"].map(Some);
        for extension in [None, Some(&*extension.to_uppercase())].into_iter().chain(others) {
            let replay = Replay::read(&file, extension).unwrap();
            assert_eq!(Vec::from_iter(replay.layout().mines()), [at(0, 1), at(1, 3)]);
            assert_eq!(replay.player(), "Ada");
            assert_eq!(replay.actions(), actions.map(|(t, click)| Action::new(t, click)));
            assert_eq!(figures(&replay), (Status::Won, 2000, [4, 2, 2]));
            assert_survives_export(&replay);
        }
    }
}

#[test]
fn freesweeper_adds_thousandths() {
    // The first opening is event 1, and the win is event 16.
    assert_eq!(read(avf(0, false, &EVENTS)).millis(), 2005);
}

#[test]
fn flags_before_the_start_count_unless_all_are_taken_back() {
    let replay = read(rmv(2, 0, &[0, 1, 3, 1]));
    assert_eq!(replay.actions()[0], Action::new(0, Flag(at(1, 3))));
    assert_eq!(replay.clicks().right(), 3);
    assert_survives_export(&replay);
    assert_eq!(read(rmv(2, 0, &[0, 2, 3, 1, 3, 1])).clicks().right(), 2);
}

#[test]
fn question_marks_become_flag_toggles_or_nothing() {
    let right = "1 rc (24 8)\n1 rr (24 8)\n";
    let events = |switch| format!("-1 lc (8 8)\n-0,5 lr 1 1 (8 8)\n{switch}\n{}", right.repeat(3));
    for (header, switch, toggles) in [
        ("Marks: On", "", 2),
        ("QuestionMarks: on", "", 2),
        ("", "", 3),
        ("", "0 mt", 2),
        ("Marks: on", "0 mt (1 1)", 3),
    ] {
        let replay = read(rawvf_with(header, &events(switch)));
        assert_eq!(replay.actions()[1..], vec![Action::new(1500, Flag(at(0, 1))); toggles]);
        assert_eq!(figures(&replay), (Status::Playing, 1500, [1, 3, 0]));
        assert_survives_export(&replay);
    }
    let events = [&EVENTS[..2], &[(200, 4, 24, 8), (200, 5, 24, 8)].repeat(3)].concat();
    assert_eq!([true, false].map(|marks| read(avf(52, marks, &events)).actions().len()), [3, 4]);
}

#[test]
fn toggles_and_second_presses_are_read_and_exported() {
    let codes = [8, 10, 10, 9, 11, 10, 12, 12];
    let events = codes.map(|code| (0, code, if code == 8 { 24 } else { 8 }, 8));
    let replay = read(evf(3, b"", &events));
    assert_eq!(figures(&replay), (Status::Playing, 0, [1, 1, 2]));
    assert_survives_export(&replay);
    assert!(refusal(evf(2, b"", &events)).contains("10 is not an event code"));
}

#[test]
fn a_flag_put_down_in_mid_press_is_not_exported_as_a_chord() {
    let replay = read(evf(3, b"", &[(0, 2, 8, 8), (0, 8, 24, 8), (0, 3, 8, 8)]));
    let actions = [Flag(at(0, 1)), Open(at(0, 0))].map(|click| Action::new(0, click));
    assert_eq!(replay.actions(), actions);
    assert_survives_export(&replay);
}

#[test]
fn an_unfinished_game_lasts_to_its_last_event() {
    let replay =
        read(rawvf_with("", "1 lc (8 8)\n1 lr (8 8)\n2 sc (8 8)\n2 lr (8 8)\n4 mv (-3 0)"));
    assert_eq!(figures(&replay), (Status::Playing, 3000, [1, 0, 1]));
    assert_survives_export(&replay);
}

#[test]
fn each_game_of_a_set_is_read_even_past_a_damaged_one() {
    let games = [evf(3, b"Ada", &EVENTS), vec![3, 0], evf(4, b"Bo", &EVENTS)];
    let text = [rawvf(), "Description:\nBoard:\n".into(), rawvf_with("Player: Bo", "")]
        .join("Description:\n");
    for (file, extension) in
        [(evfs(&games), Some("evfs")), (evfs(&games), None), (text.into(), None)]
    {
        let players = Replay::read_all(&file, extension)
            .map(|game| game.ok().map(|game| game.player().to_owned()));
        assert_eq!(Vec::from_iter(players), [Some("Ada".into()), None, Some("Bo".into())]);
    }
}

#[test]
fn a_left_click_on_a_number_chords_where_the_file_says_so() {
    let events = "0 lc (8 8)\n0 lr (8 8)\n1 rc (24 8)\n1 rr (24 8)\n2 lc (8 8)\n2 lr (8 8)";
    let replay = read(rawvf_with("SuperClick: On", events).replace("Mines: 2\n", ""));
    assert_eq!((replay.actions()[2].click(), figures(&replay).2), (Chord(at(0, 0)), [1, 1, 1]));
    assert_survives_export(&replay);
}

#[test]
fn a_game_may_begin_partly_open() {
    let replay =
        read(rawvf_with("", "-0.001\nnumber1 1 1\nflag 2 1\n0.5 start\n2 mc (8 8)\n2 mr (8 8)"));
    assert_eq!(replay.start(), &board(&["1MOO", "OOO+"]));
    assert_eq!((played(&replay).board(), replay.millis()), (&board(&["1MOO", "11O+"]), 1500));
    assert_survives_export(&replay);
}

#[test]
fn mines_that_move_are_followed_and_warned_of() {
    let moved = |rows| {
        rawvf_with("", &format!("0 lc (8 8)\n0 lr (8 8)\nBoard:\n{rows}\n1 lc (24 8)\n1 lr (24 8)"))
    };
    let replay = read(moved("0000\n0*0*"));
    assert_eq!(played(&replay).board(), &board(&["11OO", "O+O+"]));
    assert!(replay.mines_move() && replay.warnings()[0].contains("line 11 moves mines"));
    assert!(refusal(moved("00*0\n000*")).starts_with("line 11: this second `Board:` changes"));

    let mut file = evf(3, b"", &EVENTS);
    assert!(!read(&file).mines_move() && read(&file).warnings().is_empty());
    file[9] = 7;
    assert!(read(&file).mines_move() && read(rmv(2, 10, &[])).mines_move());
}

#[test]
fn bytes_after_the_end_are_warned_of() {
    let file = evf(4, b"", &EVENTS);
    let warning =
        format!("the game ends at byte offset {}, and what follows was not read", file.len());
    assert_eq!(read([file, vec![7]].concat()).warnings(), [warning]);
}

#[test]
fn the_oldest_mvf_ends_with_its_time() {
    let replay = Replay::read(&mvf_096(), Some("mvf")).unwrap();
    assert_eq!((replay.player(), figures(&replay)), ("Ada", (Status::Won, 2000, [4, 2, 2])));
}

#[test]
fn names_are_decoded_and_made_safe() {
    for (bytes, name) in [
        ("王 José".as_bytes(), "王 José"),
        (b"\xb2\xe2\xca\xd4", &"\u{fffd}".repeat(4)),
        (b"J\xfcrgen", "J\u{fffd}rgen"),
        (b"a\x1b[2J", r"a\u{1b}[2J"),
        (&[b'x'; 500], &"x".repeat(64)),
    ] {
        assert_eq!(read(evf(3, bytes, &EVENTS)).player(), name);
        assert_eq!(
            read([b"Player: ", bytes, b"\n", rawvf_with("", "").as_bytes()].concat()).player(),
            name
        );
    }
    assert_eq!(read(rawvf_with("Player: a\0b", "")).player(), r"a\u{0}b");
    assert!(refusal(rawvf_with("", "\0").as_bytes()).contains("line 9: there is a zero byte"));
}

#[test]
fn rawvf_is_read_however_it_was_saved() {
    let text = rawvf();
    let marked = format!("\u{feff}{text}");
    for file in [
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', " \r\n\r\n\t").into_bytes(),
        text.replace(' ', "\t").into_bytes(),
        text.replace('.', ",").into_bytes(),
        text.replace("Events:\n", "").into_bytes(),
        text.to_uppercase().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        assert_eq!(read(file).actions(), read(&text).actions());
    }
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let patched = |mut file: Vec<u8>, offset: usize, byte| {
        file[offset] = byte;
        file
    };
    let (evf, avf) = (|| evf(3, b"", &EVENTS), || avf(52, false, &EVENTS));
    for (file, expected) in [
        (b"\x11Minesweeper Clone".to_vec(), "byte offset 18: the file ends early"),
        (b"hello".to_vec(), "byte offset 0: this is not a RAWVF"),
        (patched(evf(), 3, 0), "byte offset 3: "),
        (patched(evf(), 6, 3), "the mine count is 3, but the board has 2"),
        (patched(evf(), 7, 0), "byte offset 7: the cell size is 0"),
        (patched(evf(), 9, 11), "byte offset 8: mode 11 (recursive"),
        (patched(avf(), 10, 0), "byte offset 10: a mine is off the board"),
        (patched(patched(avf(), 12, 1), 13, 2), "byte offset 12: a mine is listed twice"),
        (rmv(1, 12, &[]), "mode 12"),
        (rmv(3, 0, &[]), "byte offset 4: RMV version 3"),
        (rawvf_with("superflag: ON", "").into(), "line 4: the rule variant SuperFlag"),
        (rawvf_with("SuperClick: maybe", "").into(), "line 4: `SuperClick` must be on or off"),
        (rawvf_with("", "number2 1 1").into(), "line 9: this cell does not agree"),
        (rawvf_with("", "number1 9 1").into(), "line 9: this cell does not agree"),
        (rawvf_with("ParlorPath: -1", "").into(), "line 4: `ParlorPath` must be a number"),
        (rawvf_with("ParlorExtraClicks: 1 2", "").into(), "line 4: `ParlorExtraClicks` must be"),
        (rawvf_with("Lives: 3", "").into(), "line 4: the rule variant Lives"),
        (rawvf_with("Mines: 3", "").into(), "line 5: the mine count is 3"),
        (rawvf_with("Width: 5", "").into(), "line 6: expected a row 5 wide"),
        (rawvf_with("", "1 lc (8").into(), "line 9: the event needs a position"),
        (rawvf_with("", "0 lc (8 8)\n1.0").into(), "line 10: the event is cut short"),
    ] {
        assert!(refusal(&file).contains(expected), "{} lacks {expected}", refusal(&file));
    }
    assert_eq!(read(rawvf_with("SuperClick: Off", "")).actions(), []);
}

#[test]
fn a_file_of_another_kind_is_refused_as_that_whatever_its_name() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06";
    let mvr = b"\x02\x88\x0b\xd9\xd9\0\x1f\x74\x62\x19\xe5\0\xc4\xb3\xb9\0";
    for file in [&png[..], mvr] {
        for extension in ["mvr", "png", "rawvf", "evf", "evfs", "avf", "rmv", "mvf"] {
            let error = Replay::read(file, Some(extension)).unwrap_err().to_string();
            assert!(error.ends_with("Parlor does not read such a file"), "{extension}: {error}");
        }
    }
}

#[test]
fn a_damaged_file_gets_its_own_formats_error_whatever_its_name() {
    for (_, file) in binaries() {
        let length = file.len() - 1;
        for extension in [None, Some("evf"), Some("avf")] {
            let error = Replay::read(&file[..length], extension).unwrap_err().to_string();
            assert!(error.starts_with(&format!("byte offset {length}: the file ends")), "{error}");
        }
    }
    assert!(refusal(evf(5, b"", &EVENTS)).contains("EVF version 5 is not supported"));
}

#[test]
fn a_binary_file_cut_anywhere_is_refused_at_the_cut() {
    for (extension, file) in binaries() {
        for length in 0..file.len() {
            let error = Replay::read(&file[..length], Some(extension)).unwrap_err().to_string();
            assert!(error.starts_with(&format!("byte offset {length}: the file ends")), "{error}");
        }
    }
}

#[test]
fn a_mutated_file_is_refused_with_a_place_or_played() {
    for (extension, original) in binaries().into_iter().chain([("rawvf", rawvf().into())]) {
        // A byte is dropped, or replaced by another of the file's, or by any.
        let bytes = prop_oneof![
            1 => Just(None),
            1 => select(original.clone()).prop_map(Some),
            2 => any::<u8>().prop_map(Some),
        ];
        let edits = vec((any::<Index>(), bytes), 1..=3);
        proptest!(ProptestConfig::with_cases(1000), |(edits in edits, is_named in any::<bool>())| {
            let mut file = original.clone();
            for (place, byte) in edits {
                let offset = place.index(file.len());
                file.splice(offset..=offset, byte);
            }
            match Replay::read(&file, is_named.then_some(extension)) {
                Ok(replay) => {
                    assert!(replay.actions().is_sorted_by_key(Action::millis));
                    assert!(replay.actions().iter().all(|a| a.millis() <= replay.millis()));
                    assert_eq!(read(replay.to_rawvf()).player(), replay.player());
                    assert_survives_export(&replay);
                }
                Err(error) => {
                    let error = error.to_string();
                    assert!(error.starts_with("byte offset ") || error.starts_with("line "));
                }
            }
        });
    }
}

#[test]
fn a_recorded_game_matches_direct_play_and_survives_export() {
    let layouts = layouts(Size::of::<5, 4>(), 0..=6);
    let clicks = vec((0..4_usize, 0..5_usize, 0..5_usize), 0..40);
    proptest!(ProptestConfig::with_cases(500), |(layout in layouts, clicks in clicks)| {
        let mut game = Game::from_board((&layout).into(), Rules::Classic);
        let mut actions = Vec::new();
        for (step, (kind, row, col)) in (0..).zip(clicks) {
            actions.push(Action::new(step * 333, [Open, Flag, Flag, Chord][kind](at(row, col))));
        }
        actions.iter().for_each(|action| _ = game.click(action.click()));
        let replay = Replay::record(layout, "A\nBoard: \u{a0}B", actions);
        assert_eq!(played(&replay).board(), game.board());
        assert_survives_export(&replay);
    });
}

#[test]
fn the_pointer_is_kept_from_the_first_opening_and_comes_back_from_an_export() {
    let layout = parlor_mines::Layout::from_fn(Size::of::<3, 1>(), |pos| pos.col == 1);
    let open = |millis, col| Action::new(millis, Open(at(0, col)));
    let bare = Replay::record(layout, "", [open(0, 0), open(900, 2)]);
    assert_eq!(Replay::read(bare.to_rawvf().as_bytes(), None).unwrap().pointer().count(), 0);
    let moves =
        [(100, 1.25), (200, 7.0), (900, 2.75), (901, 0.5)].map(|(at, x)| Pointer::new(at, x, 0.5));
    let read = Replay::read(bare.with_pointer(moves).to_rawvf().as_bytes(), None).unwrap();
    let mut places = Vec::from_iter(read.pointer().map(|at| at.point()[0]));
    places.dedup();
    assert_eq!((places, read.millis()), (vec![0.5, 1.25, 2.75], 900));
}
