//! What each move reports.

use parlor_core::{Budget, Pos};
use parlor_session::{Change, Effect, Event, Game, Kind, Move, Options, deal, line};
use parlor_streamline::Direction;
use parlor_tictactoe::Strength;

use crate::common::*;

fn change(effect: Effect, cells: &[(usize, usize)]) -> Change {
    Change { effect, cells: cells.iter().map(|&(row, col)| Pos::new(row, col)).collect() }
}

#[test]
fn an_opening_lists_its_cells_from_the_click_outwards() {
    let mut session = start(given_board("OOOO+O"));
    let opened = change(Effect::Opened, &[(0, 0), (0, 1), (0, 2), (0, 3)]);
    assert_eq!(play(&mut session, open(0, 0)), Ok(opened));
}

#[test]
fn a_flag_goes_on_becomes_a_question_mark_and_comes_off() {
    let mut session = start(given_board(BOARD));
    let corner = Pos::new(0, 0);
    for (played, effect) in [
        (Move::Flag(corner), Effect::Flagged),
        (Move::Flag(corner), Effect::Unflagged),
        (Move::Flag(corner), Effect::Flagged),
        (Move::Question(corner), Effect::Marked),
        (Move::Unmark(corner), Effect::Unflagged),
    ] {
        assert_eq!(play(&mut session, played), Ok(change(effect, &[(0, 0)])));
    }
    assert_eq!(session.apply(Event::Undo, 0), Ok(change(Effect::Undone, &[(0, 0)])));
    assert_eq!(Vec::from_iter(mines(&session).question_marks()), [corner]);
    assert_eq!(mines(&session).clicks(), 5);
}

#[test]
fn a_click_on_a_mine_explodes() {
    let mut session = start(given_board(BOARD));
    assert_eq!(play(&mut session, open(1, 2)), Ok(change(Effect::Exploded, &[(1, 2)])));
}

#[test]
fn a_chord_beside_a_wrong_flag_explodes() {
    let mut session = after(given_board(BOARD), &[open(0, 0), flag(0, 2)]);
    assert_eq!(play(&mut session, chord(0, 1)), Ok(change(Effect::Exploded, &[(1, 2)])));
}

#[test]
fn laying_mines_reports_nothing_unless_the_board_opens_by_itself() {
    let lay = |options| {
        let mut session = start(options);
        let rng = session.setup().seed.rng();
        let chance = session.game().draw_chance(Some(open(0, 0)), rng, &mut Budget::new());
        session.apply(Event::Chance(chance.unwrap()), 0).unwrap()
    };
    assert_eq!(lay(random_board()), Change::nothing());
    let daily = lay(daily_board());
    assert_eq!(daily.effect, Effect::Opened);
    assert_eq!(daily.cells[0], Pos::new(4, 4));
}

#[test]
fn a_slide_reports_its_path_and_an_undo_reports_the_way_back() {
    let mut session = start(level_files(&[LEVEL]));
    let slid = change(Effect::Slid, &[(1, 0), (1, 1), (1, 2)]);
    assert_eq!(play(&mut session, Move::Slide(Direction::Right)), Ok(slid));
    let undone = change(Effect::Undone, &[(1, 2), (1, 1), (1, 0)]);
    assert_eq!(session.apply(Event::Undo, 0), Ok(undone));
}

#[test]
fn an_undo_takes_back_the_computers_reply_and_then_the_move() {
    let mut session = start(Options::Tictactoe(round(Kind::Tictactoe, Some(Strength::Easy))));
    let mut placed = play(&mut session, place(1, 1)).unwrap();
    assert_eq!(placed.effect, Effect::Placed);
    assert_eq!(placed.cells.len(), 2);
    placed.cells.reverse();
    assert_eq!(session.apply(Event::Undo, 0).unwrap().cells, placed.cells);
}

#[test]
fn the_dealer_turns_every_card_down_and_then_one_card_up() {
    let mut session = start(Options::Deal(deal::Options::default()));
    let shuffled = play(&mut session, Move::Deal).unwrap();
    assert_eq!(shuffled.effect, Effect::Shuffled);
    assert_eq!(shuffled.cells.len(), 52);
    assert_eq!(play(&mut session, Move::Deal), Ok(change(Effect::Dealt, &[(0, 0)])));
    let Game::Deal(dealer) = session.game() else { panic!("not the dealer") };
    assert_eq!(dealer.face_up().len(), 1);
    assert_eq!(dealer.cards_left(), 51);
}

#[test]
fn a_round_shown_outside_a_session_has_the_sessions_cards() {
    let options = line::Options { opening: vec![Pos::new(0, 0)], ..round(Kind::Mashup, None) };
    let mut session = start(Options::Mashup(options.clone()));
    settle(&mut session, None, 0);
    let Game::Line(played) = session.game() else { panic!("not a round") };
    let shown = line::Round::dealt(Kind::Mashup, options, session.setup().seed.rng()).unwrap();
    assert_eq!(shown.board_text(), played.board_text());
}

#[test]
fn the_pace_of_a_game_under_way_gives_nothing_away() {
    // The 1 touches a zero that is still covered, so uncovering the 1 solves no true 3BV.
    let mut session = after(given_board("OOO+O"), &[open(0, 2)]);
    let pace = mines(&session).pace(500);
    assert_eq!(pace.bbbv, None);
    assert_eq!(pace.solved, 1);
    assert_eq!(pace.bbbv_per_second(), Some(2.0));

    play(&mut session, open(0, 3)).unwrap();
    let pace = mines(&session).pace(0);
    assert_eq!(pace.bbbv, Some(2));
    assert_eq!(pace.efficiency(), Some(0.0));
    assert_eq!(pace.bbbv_per_second(), None);
}
