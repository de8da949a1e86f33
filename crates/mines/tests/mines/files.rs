//! `.mine`, MBF, `.board`, game IDs and links.

use parlor_core::{Pos, Rng, Size};
use parlor_mines::formats::{Format, GameId, load_board, load_position};
use parlor_mines::{Board, Layout, Level, Position, Rules};
use proptest::prelude::*;

use crate::{at, board};

fn layouts() -> impl Iterator<Item = Layout> {
    let mut rng = Rng::new(1);
    let small = (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height)));
    // As MBF, 255x254 and 254x255 begin like UTF-16.
    small.chain([(255, 254), (254, 255), (255, 255)]).map(move |(width, height)| {
        let size = Size::new(width, height).unwrap();
        let level = Level::new(size, rng.below(size.area())).unwrap();
        Layout::random(level, Rules::Classic, size.centre(), &mut rng)
    })
}

#[test]
fn every_format_is_read_back_by_name_or_by_content() {
    for board in layouts().map(|layout| Board::from(&layout)) {
        let position = Position::from(&board);
        for format in [Format::Text, Format::Mine, Format::Mbf, Format::Metasweeper, Format::Link] {
            let bytes = format.write(&board);
            for known in [Some(format), None] {
                assert_eq!(load_board(&bytes, known).as_ref(), Ok(&board), "{format:?}");
                let read = load_position(&bytes, known, Some(position.mines()));
                assert_eq!(read.as_ref(), Ok(&position), "{format:?}");
            }
        }
    }
}

#[test]
fn the_content_overrules_a_wrong_extension() {
    let whole = board(&["OO+", "+OO"]);
    let formats = [Format::Text, Format::Mine, Format::Mbf, Format::Metasweeper, Format::Link];
    let id = GameId::from(whole.layout()).to_string().into_bytes();
    for extension in ["mine", "mbf", "board", "txt"] {
        let named = Format::from_extension(extension);
        for file in formats.map(|format| format.write(&whole)).iter().chain([&id]) {
            assert_eq!(load_board(file, named).as_ref(), Ok(&whole), "{extension}");
        }
        for other in [&b"\x89PNG\r\n\x1a\n\0\0"[..], b"%PDF-1.7\n", b"\x04\x80\0\x09\x09\0\x0a"] {
            let error = load_board(other, named).unwrap_err().to_string();
            assert!(error.starts_with("this is not a Mines board: it is a"), "{error}");
        }
    }
}

#[test]
fn mbf_gives_the_column_before_the_row() {
    assert_eq!(Format::Mbf.write(&board(&["OO+", "+OO"])), [3, 2, 0, 2, 2, 0, 0, 1]);
}

#[test]
fn a_flag_in_a_mine_file_is_a_mine_on_a_board_and_an_opinion_in_a_position() {
    let whole = load_board(b"4x2x4\r\n1FMh\r\nHH?m\r\nmade by hand", None);
    assert_eq!(whole, Ok(board(&["1MMO", "OO++"])));
    assert_eq!(load_position(b"2x2x1\n1F\nFF", None, None).unwrap().to_string(), "1F\nFF\n");
    assert_eq!(Format::Mine.write(&board(&["FM2*"])), b"4x1x2\nHF2?\n");
}

#[test]
fn a_damaged_file_names_the_place_and_the_cause() {
    let refusals: [(&[u8], _, _); 11] = [
        (&[3, 2], Format::Mbf, "byte 2: the file ends"),
        (&[3, 0, 0, 0], Format::Mbf, "byte 1: a board needs"),
        (&[3, 2, 0, 2, 0, 0], Format::Mbf, "8 bytes, not 6"),
        (&[3, 2, 0, 1, 0, 2], Format::Mbf, "byte 4: the mine at row 2, column 0 is off"),
        (&[3, 2, 0, 2, 1, 1, 1, 1], Format::Mbf, "byte 6: the mine at row 1, column 1 is given"),
        (b"3x2\nHHH", Format::Mine, "line 1: expected WIDTHxHEIGHTxMINES"),
        (b"256x1x1", Format::Mine, "at most 255"),
        (b"3x2x1\nHH?", Format::Mine, "line 2: the rows end after 1 of 2"),
        (b"3x1x1\nH?", Format::Mine, "line 2: this row is 2 wide"),
        (b"3x1x1\nH9?", Format::Mine, "line 2: '9' is not a cell"),
        (b"3x1x2\nHH?", Format::Mine, "analysed and not played"),
    ];
    for (bytes, format, complaint) in refusals {
        for known in [Some(format), None].into_iter().take(if bytes.len() > 2 { 2 } else { 1 }) {
            let said = load_board(bytes, known).unwrap_err().to_string();
            assert!(said.contains(complaint), "{said}");
        }
    }
    assert!(load_position(b"3x1x1\n1HH", None, Some(2)).is_err());
}

#[test]
fn an_id_is_read_back_with_or_without_its_start() {
    for layout in layouts() {
        let started = GameId::new(layout.clone(), layout.size().centre()).unwrap();
        for id in [started, layout.into()] {
            assert_eq!(id.to_string().parse().as_ref(), Ok(&id));
            assert_eq!(format!(" {id}\r\n").to_uppercase().parse(), Ok(id));
        }
    }
}

#[test]
fn a_file_with_an_id_has_its_start_uncovered() {
    assert_eq!(load_board(b"\n4x2:0,1,10\n", None), Ok(board(&["  1+", "  1O"])));
}

#[test]
fn an_id_never_starts_on_a_mine_or_off_the_board() {
    let complaint = |id: &str| id.parse::<GameId>().unwrap_err().to_string();
    assert_eq!(complaint("4x2:3,0,u10"), "the start, at row 0, column 3, is on a mine");
    assert_eq!(complaint("4x2:0,2,u10"), "the start, at row 2, column 0, is off the 4x2 board");
    assert_eq!(complaint("4x2:m1"), "4x2 takes 2 hex digits, not 1");
    assert!(GameId::new(board(&["O"]).layout(), at(usize::MAX, 0)).is_err());
}

#[test]
fn an_id_may_have_tathams_parameters_but_a_seed_is_refused() {
    let plain = "4x4:0,0,u0010".parse::<GameId>();
    for id in [
        "4:0,0,u0010",
        "4x4n1a:0,0,u0010",
        "https://games.example/mines.html#4x4n1%3A0,0,u0010",
        "https://parlor.example/#id=4x4:0,0,u0010&rules=modern",
    ] {
        assert_eq!(id.parse().as_ref(), Ok(plain.as_ref().unwrap()), "{id}");
    }
    for seed in ["9x9n10#777", "9x9n10:r10,u,0123"] {
        assert!(load_board(seed.as_bytes(), None).unwrap_err().cause().contains("random seed"));
    }
}

#[test]
fn a_link_is_a_board_or_a_position() {
    let whole = board(&["+OO", "OO+"]);
    assert!(Format::Link.write(&whole).ends_with(b"?b=32&m=gg\n"));
    for link in ["?m=gg&b=32", "See [this](https://sweeper.example/#/editor?b=0302&amp;m=GG)."] {
        assert_eq!(load_board(link.as_bytes(), None).as_ref(), Ok(&whole), "{link}");
    }
    assert!(
        load_board(b"?b=32&m=g", None).unwrap_err().cause().contains("must be 2 for 3x2, not 1")
    );

    // The numbers leave out the certain mine and the flag.
    let link = b"https://sweeper.example/?board=3x2x2&analysis=adacaaacbObl2S";
    assert_eq!(load_position(link, None, None).unwrap().to_string(), "2O2\n3FO\n");
    assert!(load_board(link, None).unwrap_err().cause().contains("analysed and not played"));
}

#[test]
fn metasweepers_board_may_have_either_part_and_emoji() {
    let file = |parts: &str| {
        format!("# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 4\nmines: 2\n{parts}").into_bytes()
    };
    assert_eq!(load_board(&file("[real]\n1*2*\n[view]\n#X2@"), None), Ok(board(&["F*2+"])));
    assert_eq!(load_board(&file("[real]\n1️⃣💣2️⃣💣\n[view]\n❓🚩2️⃣⬜"), None), Ok(board(&["OM2+"])));
    assert_eq!(load_position(&file("[view]\nUF2?"), None, None).unwrap().to_string(), "OF2O\n");
    assert!(load_board(&file("[view]\nUF2?"), None).unwrap_err().cause().contains("no [real]"));
    assert!(load_board(&file("[real]\n1*2*\n[view]\nUU1U"), None).is_err());
    assert_eq!(load_board(b"1+O", Format::from_extension("board")), Ok(board(&["1+O"])));
}

#[test]
fn a_pasted_file_is_told_from_a_row_that_looks_like_its_header() {
    let seen = |text: &str| load_position(text.as_bytes(), None, Some(2)).unwrap().to_string();
    assert_eq!(seen("Look:\n```\n3x1x2\nH2H\n```"), "O2O\n");
    assert_eq!(seen("1x1x1\nxxxxx"), "1O1O1\nOOOOO\n");
    assert_eq!(seen("Try this\n> 3x1:1,0,ua\nGood luck"), "O2O\n");
}

#[test]
fn no_damage_to_a_file_makes_a_reader_panic() {
    let whole = board(&["1+OO", "OOM2", "OO+O"]);
    let id = GameId::new(whole.layout(), Pos::default()).unwrap().to_string().into_bytes();
    let files = [Format::Mine, Format::Mbf, Format::Metasweeper, Format::Link]
        .map(|format| format.write(&whole));
    for file in files.into_iter().chain([id]) {
        let damage = (0..file.len(), any::<u8>(), 1..=2 * file.len());
        proptest!(ProptestConfig::with_cases(2000), |((index, byte, length) in damage)| {
            let mut bytes = file.clone();
            bytes[index] = byte;
            bytes.truncate(length);
            if let Ok(board) = load_board(&bytes, None) {
                let mines = Some(board.layout().level().mines());
                assert_eq!(load_position(&bytes, None, mines), Ok(Position::from(&board)));
            }
        });
    }
}
