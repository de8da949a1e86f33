//! Games from live rooms, on their way into the player's history.

use parlor_core::Pos;
use parlor_mines::Rules;
use parlor_session::mines::Source;
use parlor_session::{Event, Move, Now, Options, Seed, Session, Setup};

use super::{MINE, SAFE_CELLS, adas_link};
use crate::testing::Visitor;
use crate::{HandOver, Reply, Request, address_of_game};

/// The address of a round in which these `cells` were opened. A mine is taken back and flagged.
fn round(cells: &[Pos]) -> String {
    let options = Options::mines(Rules::Modern, Source::Room("4x2:0,0,u02".to_owned()));
    let mut session = Session::new(Setup { options, seed: Seed::new(None, 0) }).unwrap();
    session.apply(Event::Start, 1000).unwrap();
    for (second, &cell) in (2..).zip(cells) {
        session.apply(Event::Play(Move::Open(cell)), second * 1000).unwrap();
        if cell == MINE {
            session.apply(Event::Undo, second * 1000).unwrap();
            session.apply(Event::Play(Move::Flag(cell)), second * 1000).unwrap();
        }
    }
    address_of_game("Ada", &session).unwrap()
}

fn hand_over(visitor: &mut Visitor, address: &str) -> HandOver {
    match visitor.app.handle(Request::KeepRace(address.to_owned()), Now::at(9000)).reply {
        Reply::HandedOver(outcome) => outcome,
        _ => panic!("a game that is handed over gets its answer"),
    }
}

#[test]
fn a_rooms_game_is_stored_once_and_sets_no_ordinary_record() {
    let mut ada = Visitor::with_store("/");
    for _ in 0..2 {
        assert_eq!(hand_over(&mut ada, &round(&SAFE_CELLS)), HandOver::Kept);
    }
    let archive = ada.app.archive();
    assert_eq!(archive.games().count(), 1);
    assert!(archive.imports().batches().is_empty());
    let totals = archive.results().totals();
    assert!(totals.mines.is_empty());
    assert_eq!(totals.rooms[0].best_ms, Some(3000));
}

#[test]
fn a_round_that_was_left_after_a_mine_is_lost_and_cannot_be_continued() {
    let mut ada = Visitor::with_store("/");
    assert_eq!(hand_over(&mut ada, &round(&[MINE])), HandOver::Kept);
    assert_eq!(ada.app.archive().results().totals().rooms[0].results.unassisted.lost, 1);
    assert!(ada.app.archive().games().latest_unfinished(|_| true).is_none());
}

#[test]
fn a_game_waits_for_a_store_that_can_take_it_and_for_a_parlor_that_can_read_it() {
    let address = round(&SAFE_CELLS);
    assert_eq!(hand_over(&mut Visitor::at("/"), &address), HandOver::Later);
    let newer = address.replacen("/1/", "/2/", 1);
    assert_eq!(hand_over(&mut Visitor::with_store("/"), &newer), HandOver::Later);
}

#[test]
fn only_a_sound_game_from_a_room_is_stored() {
    let mut ada = Visitor::with_store("/");
    for address in [&adas_link(&SAFE_CELLS), &round(&SAFE_CELLS)[..40], "nonsense"] {
        assert!(matches!(hand_over(&mut ada, address), HandOver::Refused(_)), "{address}");
    }
    assert_eq!(ada.app.archive().games().count(), 0);
}

#[test]
fn a_challenge_says_that_a_rooms_game_survived_a_mine() {
    let mut bo = Visitor::with_store(&round(&[&[MINE], &SAFE_CELLS[..]].concat()));
    bo.choose("Race");
    let shown = parlor_text::Language::current().to_json(&bo.shown).unwrap();
    assert!(shown.contains("and survived 1 mine there"), "{shown}");
}
