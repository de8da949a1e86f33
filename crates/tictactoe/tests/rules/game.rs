use std::fmt::Debug;

use parlor_cards::{Card, Deck, Suit, Token};
use parlor_core::{Pos, Rng, Size};
use parlor_tictactoe::{LineGame, MoveError, Outcome, Side, XoPiece};
use proptest::prelude::*;

fn places(text: &str) -> Vec<Pos> {
    text.split(' ').map(|pos| pos.parse().unwrap()).collect()
}

fn after<T: Token + Clone>(mut game: LineGame<T>, moves: &str) -> LineGame<T> {
    places(moves).into_iter().for_each(|pos| game.play(pos).unwrap());
    game
}

fn tictactoe() -> LineGame<XoPiece> {
    LineGame::tictactoe(3, 3, Side::First).unwrap()
}

fn decks() -> [Deck; 2] {
    [Suit::Spades, Suit::Hearts].map(Deck::of_suit)
}

#[test]
fn a_full_board_is_a_draw_unless_the_last_move_wins() {
    let drawn = after(tictactoe(), "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2");
    assert_eq!(drawn.outcome(), Some(&Outcome::Draw));
    let won = after(tictactoe(), "0,0 0,1 0,2 1,0 1,1 1,2 2,1 2,0 2,2");
    assert_eq!(
        won.outcome(),
        Some(&Outcome::Won { side: Side::First, line: places("0,0 1,1 2,2") })
    );
}

#[test]
fn a_longer_line_wins_too_and_o_may_start() {
    let game =
        after(LineGame::tictactoe(5, 3, Side::Second).unwrap(), "0,0 4,0 0,1 4,1 0,3 4,3 0,2");
    assert!(game.board().to_string().starts_with("[-O-] [-O-] [-O-] [-O-] [   ]\n"));
    assert_eq!(
        game.outcome(),
        Some(&Outcome::Won { side: Side::Second, line: places("0,0 0,1 0,2 0,3") })
    );
}

#[test]
fn four_of_a_suit_win_whatever_their_faces() {
    let game =
        after(LineGame::mashup(4, 4, Side::First, decks()).unwrap(), "0,3 0,0 1,2 0,1 2,1 0,2 3,0");
    let rows = [
        "[A:♡] [2:♡] [3:♡] [A:♠]\n",
        "[   ] [   ] [2:♠] [   ]\n",
        "[   ] [3:♠] [   ] [   ]\n",
        "[4:♠] [   ] [   ] [   ]\n",
    ];
    assert_eq!(game.board().to_string(), rows.concat());
    assert_eq!(
        game.outcome(),
        Some(&Outcome::Won { side: Side::First, line: places("0,3 1,2 2,1 3,0") })
    );
    assert_eq!(Side::ALL.map(|side| game.tokens_left(side)), [9, 10]);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let refusal = |moves, row, col| {
        let mut game = after(tictactoe(), moves);
        let error = game.play(Pos::new(row, col)).unwrap_err();
        assert_eq!(game, after(tictactoe(), moves));
        error.to_string()
    };
    assert_eq!(refusal("1,1", 3, 0), "3,0 is off the board: rows and columns go from 0 to 2");
    assert_eq!(refusal("1,1", 1, 1), "1,1 is taken: choose a free cell");
    assert_eq!(refusal("0,0 1,0 0,1 1,1 0,2", 2, 2), "this round is over");
}

#[test]
fn impossible_sizes_name_the_limits() {
    let error = |size, k| LineGame::tictactoe(size, k, Side::First).unwrap_err().to_string();
    for size in [0, 2, 9, usize::MAX] {
        assert_eq!(error(size, 3), format!("the board's size must be from 3 to 8, not {size}"));
    }
    for k in [0, 2, 5] {
        assert!(error(4, k).ends_with(&format!("from 3 to the board's size (4), not {k}")));
    }
    let error = LineGame::mashup(6, 4, Side::First, decks()).unwrap_err();
    assert_eq!(error.to_string(), "the board's size must be from 3 to 5, not 6");
}

#[test]
fn mashup_needs_two_suits_that_last() {
    let error = |starter, decks| LineGame::mashup(5, 4, starter, decks).unwrap_err().to_string();
    let [spades, mut hearts] = decks();
    assert_eq!(error(Side::First, [spades.clone(), Deck::new()]), "deck 2 must be all of one suit");
    assert!(error(Side::First, [spades.clone(), spades.clone()]).ends_with("both are spades"));
    hearts.deal();
    assert!(LineGame::mashup(5, 4, Side::First, [spades.clone(), hearts.clone()]).is_ok());
    assert!(error(Side::Second, [spades, hearts]).starts_with("deck 2 needs at least 13 cards"));
}

#[test]
fn debug_output_shows_no_undealt_card() {
    let shown =
        |decks| format!("{:?}", LineGame::<Card>::mashup(4, 4, Side::First, decks).unwrap());
    let mut shuffled = decks();
    shuffled[0].shuffle(&mut Rng::new(1));
    assert_eq!(shown(shuffled), shown(decks()));
}

#[test]
fn tictactoe_has_its_known_number_of_games() {
    fn tally(game: &mut LineGame<XoPiece>, endings: &mut [u32; 3]) {
        match game.outcome() {
            Some(Outcome::Won { side, .. }) => endings[side.index()] += 1,
            Some(Outcome::Draw) => endings[2] += 1,
            None => {
                for pos in Size::new(3, 3).unwrap().places() {
                    if game.play(pos).is_ok() {
                        tally(game, endings);
                        game.undo();
                    }
                }
            }
        }
    }
    let mut endings = [0; 3];
    tally(&mut tictactoe(), &mut endings);
    assert_eq!(endings, [131_184, 77_904, 46_080]);
}

fn play_out_and_back<T: Token + Clone + Eq + Debug>(mut game: LineGame<T>, order: &[Pos]) {
    let mut history = Vec::new();
    for &pos in order {
        let before = game.clone();
        if game.play(pos) == Err(MoveError::Over) {
            break;
        }
        assert_eq!((before.owner(pos), game.owner(pos)), (None, Some(before.to_move())));
        assert_eq!(game.to_move(), before.to_move().other());
        history.push((pos, before));
    }
    assert!(game.outcome().is_some());
    assert_eq!(game.moves(), &order[..history.len()]);
    for (pos, before) in history.into_iter().rev() {
        assert_eq!((game.undo(), &game), (Some(pos), &before));
    }
    assert_eq!(game.undo(), None);
}

#[test]
fn every_round_ends_and_undo_restores_each_step() {
    for (size, in_a_row) in (3..=8).flat_map(|size| (3..=size).map(move |k| (size, k))) {
        let orders = Just(Vec::from_iter(Size::new(size, size).unwrap().places())).prop_shuffle();
        proptest!(ProptestConfig::with_cases(20), |(order in orders, side in 0..2_usize)| {
            let starter = Side::ALL[side];
            play_out_and_back(LineGame::tictactoe(size, in_a_row, starter).unwrap(), &order);
            if size <= 5 {
                let game = LineGame::mashup(size, in_a_row, starter, decks()).unwrap();
                play_out_and_back(game, &order);
            }
        });
    }
}
