//! What a file says beside its clicks: the date, the mode and the name.

use parlor_mines::replay::Advantage::{Help, KnownBoard};
use parlor_mines::replay::{Encoding, Replay};

use super::files::{EVENTS, avf, evf, evfs, mvf, mvf_096, rawvf_with, replaced, rmv};
use super::{assert_survives_export, read};

/// Where the date of a 0.97 file begins. The level and the mode follow its seven bytes.
const MVF_DATE: usize = 74;
const GBK_NAME: &[u8] = b"\xb2\xe2\xca\xd4";

fn patched(mut file: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    file[offset..][..bytes.len()].copy_from_slice(bytes);
    file
}

fn date(file: impl AsRef<[u8]>) -> Option<String> {
    let replay = read(file);
    assert_survives_export(&replay);
    replay.played_at().map(|date| date.to_string())
}

fn rawvf_named(name: &[u8]) -> Vec<u8> {
    [b"Player: ", name, b"\r\n", rawvf_with("", "").as_bytes()].concat()
}

#[test]
fn every_binary_format_gives_its_date() {
    let evf_3 = replaced(&evf(3, b"", &EVENTS), b"start", b"1700000000999999");
    let evf_4 = replaced(&evf(4, b"", &EVENTS), &[7; 8], &1_700_000_000_999_999_u64.to_be_bytes());
    let rmv =
        |version| replaced(&rmv(version, 0, &[]), b"\x09\x09\x09\x09\x04", b"\x65\x53\xf1\0\x04");
    for file in [evfs(std::slice::from_ref(&evf_4)), evf_3, evf_4, rmv(1), rmv(2)] {
        assert_eq!(date(file).unwrap(), "2023-11-14T22:13:20Z");
    }
    assert_eq!(date(avf(52, false, &EVENTS)).unwrap(), "2025-02-01T10:00:00");
    for (year, offset) in [(b'5', MVF_DATE), (b'7', 71)] {
        let file = patched(mvf(year), offset, &[5, 22, 0x07, 0xdd, 15, 12, 19]);
        assert_eq!(date(file).unwrap(), "2013-05-22T15:12:19");
    }
}

#[test]
fn rawvf_dates_are_read_as_each_converter_writes_them() {
    for (written, expected) in [
        ("17.4.2018.19:45:57:5503", "2018-04-17T19:45:57"),
        ("2021-10-16T16:06:24", "2021-10-16T16:06:24"),
        ("2021/10/16 16:06", "2021-10-16T16:06:00"),
        ("2021-10-16T16:06:24.123456789Z", "2021-10-16T16:06:24Z"),
        ("2021-10-16T01:06:24+02:00", "2021-10-15T23:06:24Z"),
        ("2021-10-16 16:06:24 -0530", "2021-10-16T21:36:24Z"),
        ("1700000000", "2023-11-14T22:13:20Z"),
        ("1700000000000", "2023-11-14T22:13:20Z"),
        ("1700000000000000", "2023-11-14T22:13:20Z"),
    ] {
        assert_eq!(date(rawvf_with(&format!("Timestamp: {written}"), "")).unwrap(), expected);
    }
}

#[test]
fn a_date_that_is_impossible_or_unclear_is_none() {
    for written in [
        "",
        "0",
        "-5",
        "99999999999999999999999",
        "2021-02-30T10:00:00",
        "2021-02-03T24:00:00",
        "2021-02-03T10:00:00+99:00",
        "2021-02-03 4:00:00 PM",
        "2007-05-?? 10:00:00",
        "9999-01-01T10:00:00",
        "01/02/2024 10:00:00",
        "昨天: 十点",
    ] {
        assert_eq!(date(rawvf_with(&format!("Timestamp: {written}"), "")), None, "{written}");
    }
    let old_avf = replaced(&avf(45, false, &EVENTS), b"1.2.2025.", b"1.");
    let day_zero = patched(mvf(b'5'), MVF_DATE, &[5, 0, 0x07, 0xd7, 15, 12, 19]);
    for file in [old_avf, day_zero, mvf_096(), evf(3, b"", &EVENTS), evf(4, b"", &EVENTS)] {
        assert_eq!(date(file), None);
    }
}

#[test]
fn every_format_tells_of_a_cheat_or_a_known_board() {
    for (code, mvf_code, word, advantage) in [
        (0, 1, "Classic NG", None),
        (1, 3, "upk", Some(KnownBoard)),
        (2, 4, "Cheat", Some(Help)),
        (3, 2, "Density", None),
    ] {
        let evf = |version, offset| patched(evf(version, b"", &EVENTS), offset, &[code]);
        for file in [
            evf(2, 8),
            evf(4, 9),
            evfs(&[evf(4, 9)]),
            rmv(1, code, &[]),
            rmv(2, code, &[]),
            patched(mvf(b'5'), MVF_DATE + 8, &[mvf_code]),
            rawvf_with(&format!("Mode: {word}"), "").into(),
        ] {
            let replay = read(file);
            assert_eq!(replay.advantage(), advantage, "{word}");
            assert_survives_export(&replay);
        }
    }
    assert_eq!(read(patched(mvf(b'5'), 27, b"8")).advantage(), Some(KnownBoard));
}

#[test]
fn a_signed_evf_win_is_fair_only_if_it_says_so() {
    // Of these files, those of versions 3 and 4 have a checksum.
    for (version, summary, advantage) in
        [(3, 0xa0, None), (3, 0x80, Some(Help)), (4, 0x88, None), (3, 0x00, None), (2, 0x80, None)]
    {
        let file = patched(evf(version, b"", &EVENTS), 1, &[summary]);
        assert_eq!(read(file).advantage(), advantage, "{version} {summary:#x}");
    }
}

#[test]
fn moving_mines_are_fair_and_come_back_from_an_export() {
    for file in [rmv(2, 10, &[]), rawvf_with("Mode: Lucky", "").into()] {
        let replay = read(file);
        assert_eq!((replay.mines_move(), replay.advantage()), (true, None));
        assert_survives_export(&replay);
    }
}

#[test]
fn a_name_keeps_its_bytes_and_is_shown_in_the_chosen_encoding() {
    let named = |file: Vec<u8>| replaced(&file, b"Ada", b"A\xb2\xe2");
    for file in [
        named(evf(3, b"Ada", &EVENTS)),
        named(evf(4, b"Ada", &EVENTS)),
        named(avf(52, false, &EVENTS)),
        named(rmv(1, 0, &[])),
        named(mvf(b'5')),
        named(mvf_096()),
        named(rawvf_named(b"Ada")),
    ] {
        let replay = read(file);
        assert_eq!(replay.name().as_bytes(), b"A\xb2\xe2");
        assert_eq!(replay.name().shown("gbk".parse().unwrap()), "A测");
        assert_survives_export(&replay);
    }
}

#[test]
fn the_encoding_applies_only_where_the_file_names_none() {
    let shown = |replay: Replay| {
        assert_survives_export(&replay);
        replay.name().shown("windows-1252".parse().unwrap())
    };
    let name = "é".as_bytes();
    assert_eq!(shown(read(evf(3, name, &EVENTS))), "Ã©");
    assert_eq!(shown(read(rawvf_named(name))), "Ã©");
    assert_eq!(shown(read(evf(4, name, &EVENTS))), "é");
    assert_eq!(shown(read(replaced(&rmv(2, 0, &[]), b"Ada", "Aé".as_bytes()))), "Aé");
    assert_eq!(shown(read([b"\xef\xbb\xbf", &rawvf_named(name)[..]].concat())), "é");
    let marked = format!("\u{feff}{}", str::from_utf8(&rawvf_named("é%41".as_bytes())).unwrap());
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(read(utf16)), "é%41");
}

#[test]
fn a_name_cannot_add_a_line_to_an_export() {
    let name = [GBK_NAME, b"\rMode: Cheat\n\x1b%41"].concat();
    let copy = read(read(evf(2, &name, &EVENTS)).to_rawvf_bytes());
    assert_eq!(copy.name().as_bytes(), [GBK_NAME, br"\rMode: Cheat\n\u{1b}%41"].concat());
    assert_eq!(copy.advantage(), None);
}

#[test]
fn a_label_must_name_an_encoding_that_a_name_can_be_in() {
    assert_eq!("latin1".parse::<Encoding>().unwrap().to_string(), "windows-1252");
    for label in ["klingon", "utf-16", "replacement"] {
        assert!(label.parse::<Encoding>().unwrap_err().to_string().contains(label));
    }
}
