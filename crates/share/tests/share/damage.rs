//! What happens to a link on its way, by accident or on purpose.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use parlor_session::InvalidLog;
use parlor_share::{LONGEST_TEXT, ReadError, read, write};
use proptest::prelude::*;

use crate::common::*;

fn text() -> String {
    write("Ada", &random_game(every_kind_of_game().remove(0), 1, 60)).unwrap()
}

/// The text around `bytes`, made as the manual describes it.
fn sealed(bytes: &[u8]) -> String {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes).unwrap();
    let data = BASE64.encode(packer.finish().unwrap());
    let mut crc = Crc::new();
    crc.update(data.as_bytes());
    format!("1/{}/{data}{:08x}", data.len(), crc.sum())
}

fn unsealed(text: &str) -> Vec<u8> {
    let data = &text[text.rfind('/').unwrap() + 1..text.len() - 8];
    let mut bytes = Vec::new();
    DeflateDecoder::new(&*BASE64.decode(data).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

fn fault(text: &str) -> ReadError {
    read(text).unwrap_err()
}

#[test]
fn a_link_outlasts_mail_and_chat() {
    let text = text();
    let lines: Vec<_> = text.as_bytes().chunks(30).map(String::from_utf8_lossy).collect();
    for changed in [
        lines.join("\r\n"),
        lines.join("\n> > "),
        lines.join("%0D%0A%20"),
        lines.join("\u{200b}"),
        text.replace('_', r"\_"),
        text.replace('/', "%2F").replace('-', "%2d"),
        format!("{text})."),
        format!("{text} Can you beat that?"),
    ] {
        assert_eq!(read(&changed).unwrap().text, text, "{changed}");
    }
}

#[test]
fn a_cut_link_says_how_much_is_missing() {
    let text = text();
    let heading = text.rfind('/').unwrap() + 1;
    let expected = text.len() - heading;
    for end in 0..text.len() {
        let wanted = match end.checked_sub(heading) {
            Some(found) => ReadError::CutShort { found, expected },
            None => ReadError::NoHeading,
        };
        assert_eq!(fault(&text[..end]), wanted);
    }
}

#[test]
fn any_changed_character_is_noticed() {
    let text = text();
    for place in text.rfind('/').unwrap() + 1..text.len() {
        let mut changed = text.clone();
        changed.replace_range(place..=place, if &text[place..=place] == "a" { "b" } else { "a" });
        assert_eq!(fault(&changed), ReadError::Changed, "character {place}");
    }
}

#[test]
fn a_heading_is_two_numbers() {
    for text in ["one/4/AAAA", "1//AAAA", "1/4x/AAAA", "1/99999999999999999999999/AAAA"] {
        assert_eq!(fault(text), ReadError::NoHeading, "{text}");
    }
}

#[test]
fn a_later_version_or_option_asks_for_a_newer_parlor() {
    assert_eq!(fault(&text().replacen('1', "2", 1)), ReadError::Newer);
    assert_eq!(fault(&sealed(&[3])), ReadError::Newer);
    assert_eq!(fault(&forged(&[9], &[])), ReadError::Newer);
    assert_eq!(fault(&forged(&[0, 9], &[])), ReadError::Newer);
    assert_eq!(fault(&forged(SMALL_BOARD, &[&[99]])), ReadError::Newer);
}

#[test]
fn sizes_are_bounded_before_anything_is_unpacked() {
    assert_eq!(fault(&format!("1/{}/", LONGEST_TEXT + 1)), ReadError::TooLong);
    assert!(matches!(fault(&format!("1/{LONGEST_TEXT}/")), ReadError::CutShort { .. }));
    assert_eq!(fault(&sealed(&vec![1; (1 << 20) + 1])), ReadError::TooLong);
    assert_eq!(fault(&sealed(&vec![1; 1 << 20])), ReadError::Malformed);
    assert_eq!(fault(&forged(SMALL_BOARD, &vec![START; 50_001])), ReadError::TooLong);
    assert_eq!(fault(&forged(SMALL_BOARD, &vec![START; 50_000])), ReadError::NotOver);
    let billions_of_samples = [20, 0xff, 0xff, 0xff, 0xff, 0x0f];
    assert_eq!(fault(&forged(SMALL_BOARD, &[&billions_of_samples])), ReadError::Malformed);
}

#[test]
fn a_short_link_cannot_hold_millions_of_cells_of_slides() {
    let row = " ".repeat(255);
    let level = format!("2 255 open\n0 0\n1 9\n{row}\n{row}\n");
    let options = postcard::to_allocvec(&(1_u8, 1_u8, "", level)).unwrap();
    let (right, left): (&[u8], &[u8]) = (&[5, 3], &[5, 1]);
    let to_and_fro = |times: usize| forged(&options, &[right, left].repeat(times));
    assert_eq!(fault(&to_and_fro(500)), ReadError::NotOver);
    let too_many = InvalidLog::TooManyCellsChanged { most: 300_000 };
    assert_eq!(fault(&to_and_fro(24_000)), ReadError::Log(too_many));
}

/// Mines, under modern rules, on a random board of 3x3 with one mine.
const SMALL_BOARD: &[u8] = &[0, 0, 0, 3, 3, 1];
const START: &[u8] = &[12];
const GIVE_UP: &[u8] = &[19];

/// A link to a game with no name, these `options`, and these spelled-out `events` at the time 0.
fn forged(options: &[u8], events: &[&[u8]]) -> String {
    let times = vec![0; events.len()];
    let heading = [&[0, 0, 0, 0], options].concat();
    forged_columns([&heading, &vec![255; events.len()], &events.concat(), &times, &times])
}

fn forged_columns(columns: [&[u8]; 5]) -> String {
    let counted = columns.map(|column| postcard::to_allocvec(column).unwrap());
    sealed(&[vec![1], counted.concat()].concat())
}

#[test]
fn a_game_must_pass_the_rules_and_be_over() {
    assert!(read(&forged(SMALL_BOARD, &[START, GIVE_UP])).is_ok());
    assert_eq!(fault(&forged(SMALL_BOARD, &[START])), ReadError::NotOver);
    assert_eq!(fault(&forged(SMALL_BOARD, &[])), ReadError::Log(InvalidLog::NothingPlayed));
    let two_mines = [8, 3, 3, 2, 0b11, 0];
    let refusal = fault(&forged(SMALL_BOARD, &[&two_mines, START, GIVE_UP]));
    assert!(matches!(refusal, ReadError::Log(InvalidLog::Chance { event: 0, .. })));
}

#[test]
fn bytes_that_parlor_never_writes_are_refused() {
    let heading = [&[0, 0, 0, 0], SMALL_BOARD].concat();
    let day_after_9999 = [0, 0, 2, 9, 9, 10, 0, 0xa1, 0x81, 0xb3, 0x01];
    for (what, text) in [
        ("too few bits", forged(SMALL_BOARD, &[&[8, 3, 3, 1, 1]])),
        ("too many bits", forged(SMALL_BOARD, &[&[8, 3, 3, 3, 1, 0, 0]])),
        ("more in the setup", forged(&[SMALL_BOARD, &[0]].concat(), &[START, GIVE_UP])),
        ("more events", forged(SMALL_BOARD, &[START, &[19, 19]])),
        ("more fine times", forged_columns([&heading, &[255], &[12], &[0, 0], &[0]])),
        ("more coarse times", forged_columns([&heading, &[255], &[12], &[0], &[0, 0]])),
        ("a click above the board", forged_columns([&heading, &[0], &[], &[0], &[0]])),
        ("no such click", forged_columns([&heading, &[250], &[], &[0], &[0]])),
        ("more after the game", sealed(&[unsealed(&text()), vec![0]].concat())),
        ("again and again", forged(&[0, 0, 5, 0, 5], &[])),
        (
            "an unreal sample",
            forged(SMALL_BOARD, &[&[&[20, 1], &[0xff; 8][..], &[1, 0, 0]].concat()]),
        ),
        ("an unreal day", forged(&day_after_9999, &[START, GIVE_UP])),
    ] {
        assert_eq!(fault(&text), ReadError::Malformed, "{what}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    /// Whoever changes a link on purpose can mend its checksum too.
    #[test]
    fn a_forged_link_is_refused_or_is_a_finished_game(
        changes in prop::collection::vec(any::<(usize, u8)>(), 100),
    ) {
        for options in every_kind_of_game() {
            let sound = unsealed(&write("Ada", &random_game(options, 1, 20)).unwrap());
            for &(place, byte) in &changes {
                let mut bytes = sound.clone();
                bytes[place % sound.len()] = byte;
                if let Ok(shared) = read(&sealed(&bytes)) {
                    assert!(shared.first.session.result().is_some());
                }
            }
        }
    }
}
