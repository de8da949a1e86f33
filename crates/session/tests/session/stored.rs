//! What is stored, and so must not change.

use parlor_mines::replay::{Encoding, Name};
use parlor_session::mines::Imported;
use parlor_session::{Assist, Event, Kind, Options, Rival, Sample, streamline};
use parlor_tictactoe::{Side, Strength};

use crate::common::*;

#[test]
fn events_keep_their_json() {
    for (event, json) in [
        (Event::GiveUp, r#""give_up""#),
        (Event::Play(open(1, 2)), r#"{"play":{"open":{"row":1,"col":2}}}"#),
        (Event::Assist(Assist::KnownLayout), r#"{"assist":"known_layout"}"#),
        (
            Event::Rival(Rival { name: "Ada".into(), is_own: false, game: "1/".into() }.into()),
            r#"{"rival":{"name":"Ada","is_own":false,"game":"1/"}}"#,
        ),
        (Event::Pointer(vec![Sample { time: 300, x: 136, y: 8 }]), r#"{"pointer":[[300,136,8]]}"#),
    ] {
        assert_eq!(serde_json::to_string(&event).unwrap(), json);
        assert_eq!(serde_json::from_str::<Event>(json).unwrap(), event);
    }
}

#[test]
fn a_setup_keeps_its_json() {
    let monday = setup(Options::Streamline(streamline::Options::daily(4)));
    let json = concat!(
        r#"{"options":{"streamline":{"daily":{"day":4,"par":6}}},"#,
        r#""seed":{"value":1,"round":0,"chosen":false}}"#
    );
    assert_eq!(serde_json::to_string(&monday).unwrap(), json);
}

#[test]
fn no_two_players_have_their_statistics_under_one_name() {
    let names = |first: &str, second: &str, opponent| {
        let mut options = round(Kind::Tictactoe, opponent);
        options.names = [first.to_owned(), second.to_owned()];
        Side::ALL.map(|side| options.name(side))
    };
    assert_eq!(names("", "", None), ["Player 1", "Player 2"]);
    assert_eq!(names("Ada", "Ada", None), ["Ada", "Ada 2"]);
    assert_eq!(names("Computer", "", Some(Strength::Easy)), ["Computer (human)", "Computer"]);
}

#[test]
fn an_import_with_a_names_bytes_mends_an_import_that_lost_them() {
    let with_name = |bytes: &[u8]| Imported { player: Name::from_bytes(bytes), ..imported(BOARD) };
    let whole = with_name(b"J\xfcrgen");
    let lost = with_name(whole.player.shown(Encoding::default()).as_bytes());
    assert_eq!(lost.player.as_bytes(), "J\u{fffd}rgen".as_bytes());
    assert!(whole.mends(&lost));
    assert!(!lost.mends(&whole));
    assert!(!whole.mends(&whole));
}
