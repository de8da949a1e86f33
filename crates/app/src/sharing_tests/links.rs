//! Sharing a game, and opening its link or its file.

use parlor_core::Pos;
use parlor_review::Recording;
use parlor_session::Move;
use parlor_streamline::Direction::{Right, Up};

use super::{BOARD, LEVEL, SAFE_CELLS, adas_link};
use crate::screens::ReviewedAction;
use crate::screens::game::{Command, GameAction, GameOffer};
use crate::screens::round_review::RoundReviewAction;
use crate::screens::share::ShareAction;
use crate::testing::Visitor;
use crate::{Action, Request, Route, Screen, Visit};

fn replay_file(visitor: &mut Visitor) -> Vec<u8> {
    let action = Action::Share(ShareAction::MakeReplay);
    visitor.send(Request::Act { screen: visitor.shown.status.id, action }).unwrap().unwrap().bytes
}

fn won_round() -> Visitor {
    let mut visitor = Visitor::with_store("game=tictactoe&opponent=friend");
    for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
        visitor.command(Command::Play(Move::Place(Pos::new(row, col))));
    }
    visitor
}

#[test]
fn a_game_is_shared_only_once_it_is_over() {
    let mut ada = Visitor::with_store(BOARD);
    ada.open_cells(&SAFE_CELLS[..1], 0);
    assert!(!ada.game().allows(GameOffer::Share));
    let refusal = ada.try_act(Action::Game(GameAction::Share)).err().unwrap();
    assert_eq!(refusal.to_string(), "a game can be shared only once it is over");
}

#[test]
fn the_name_is_kept_for_the_next_game_and_through_a_reload() {
    let mut ada = Visitor::with_store(BOARD);
    ada.open_cells(&SAFE_CELLS, 1000);
    let link = ada.link_as("Ada");
    let mut ada = ada.reloaded();
    assert_eq!((ada.address(), ada.sharing().address.as_ref()), ("/share", Some(&link)));
    assert!(ada.sharing().line.to_string().ends_with("Ada cleared the board in 2.00 s."));

    ada.go(Route::parse(LEVEL).unwrap());
    ada.slide(&[Right, Up], 500);
    ada.act(Action::Game(GameAction::Share));
    assert!(ada.sharing().line.to_string().ends_with("Ada passed the level in 2 moves."));
    let too_long = ada.try_act(Action::Share(ShareAction::SetName("a".repeat(41))));
    assert!(too_long.is_err());
}

#[test]
fn a_challenge_shows_no_board_and_its_review_bears_the_name() {
    let mut bo = Visitor::with_store(&adas_link(&SAFE_CELLS));
    assert_eq!(bo.title(), "Ada challenges you");
    assert!(!serde_json::to_string(bo.screen()).unwrap().contains("tiles"));
    bo.choose("Watch the review");
    let mut bo = bo.reloaded();
    assert!(matches!(bo.screen(), Screen::MinesReview(_)));
    assert!(bo.title().ends_with("Ada"), "{}", bo.title());
    assert_eq!(bo.app.archive().games().count(), 0);

    // Passing the game on leaves it Ada's.
    bo.act(Action::Reviewed(ReviewedAction::Share));
    assert!(bo.sharing().name.is_none() && bo.sharing().file_stem == "mines-Ada");
}

#[test]
fn a_round_opens_its_review_at_once_and_leads_to_a_match_of_ones_own() {
    let mut bo = Visitor::with_store(&won_round().link_as("Ada"));
    assert!(matches!(bo.screen(), Screen::RoundReview(_)));
    assert!(bo.title().ends_with(", from Ada"), "{}", bo.title());
    bo.act(Action::RoundReview(RoundReviewAction::NewRound));
    assert!(bo.shown.status.memo.as_ref().unwrap().contains(r#""games":0"#));
}

#[test]
fn every_review_of_a_stored_game_can_share_it_after_a_reload() {
    let mut level = Visitor::with_store(LEVEL);
    level.slide(&[Right, Up], 500);
    let mut mines = Visitor::with_store(BOARD);
    mines.open_cells(&SAFE_CELLS, 500);
    for mut visitor in [level, mines, won_round()] {
        visitor.act(Action::Game(GameAction::Review));
        let mut visitor = visitor.reloaded();
        visitor.act(Action::Reviewed(ReviewedAction::Share));
        assert!(visitor.sharing().address.is_some() && visitor.sharing().name.is_some());
    }
}

#[test]
fn a_replay_file_holds_the_name_and_its_own_name_is_harmless() {
    let mut ada = Visitor::with_store(BOARD);
    ada.open_cells(&SAFE_CELLS, 1000);
    ada.link_as("../Zoë $(x)");
    assert_eq!(ada.sharing().file_stem, "mines-Zoëx");
    assert_eq!(ada.sharing().replay_extension, Some("rawvf"));
    let recording = Recording::first_in(&replay_file(&mut ada), None).unwrap();
    assert_eq!(recording.outline().player, "../Zoë $(x)");
}

#[test]
fn a_game_that_no_replay_format_holds_is_saved_with_its_link() {
    let mut ada = won_round();
    let link = ada.link_as("Ada");
    assert_eq!(ada.sharing().replay_extension, Some("txt"));
    let route = Route::of_saved_link(&replay_file(&mut ada)).unwrap();
    assert_eq!(route.address(), link);
}

#[test]
fn a_link_is_found_in_a_quoted_mail_and_in_an_escaped_address() {
    let link = adas_link(&SAFE_CELLS);
    let (start, rest) = link.split_at(5);
    let (middle, end) = rest.split_at(30);
    let mail = format!("Ada wrote:\n> Look: <https://a.org/#{start}\n> {middle}\n> {end}>.\n\nBye");
    for route in [
        Route::parse_pasted(&mail),
        Route::parse(&link.replace('/', "%2F")),
        Route::parse_place(&format!("https://a.org/#{link}")),
    ] {
        assert_eq!(Visitor::with_entropy(route.unwrap(), 1).address(), link);
    }
}

#[test]
fn a_cut_link_says_so() {
    let link = adas_link(&SAFE_CELLS);
    let visit = Visit::at(&link[..link.len() - 12]);
    let refusal = Visitor::at("/").send(Request::Visit(visit)).err().unwrap().to_string();
    assert!(refusal.starts_with("that link cannot be opened: its last 12 characters are missing"));
}
