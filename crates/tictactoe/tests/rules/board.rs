use parlor_cards::{Card, Deck, Token};
use parlor_core::Pos;
use parlor_tictactoe::XoPiece::{Empty, O, X};
use parlor_tictactoe::{SquareBoard, check_win};

#[test]
fn a_board_shows_its_tokens_and_its_coordinates() {
    let mut board = SquareBoard::new(2, Empty).unwrap();
    assert!(board.set_piece(X, Pos::new(0, 0)) && board.set_piece(O, Pos::new(1, 0)));
    assert_eq!(board.to_string(), "[-X-] [   ]\n[-O-] [   ]\n");
    assert_eq!(board.coordinates(), "[0,0] [0,1]\n[1,0] [1,1]\n");
    assert_eq!((board.size(), board.piece(Pos::new(1, 0))), (2, Some(&O)));
}

#[test]
fn a_new_board_is_filled_with_its_token() {
    assert_eq!(SquareBoard::new(2, O).unwrap().to_string(), "[-O-] [-O-]\n[-O-] [-O-]\n");
    for size in [0, 256, usize::MAX] {
        assert!(SquareBoard::new(size, Empty).is_err(), "{size}");
    }
}

#[test]
fn a_taken_or_missing_cell_is_refused() {
    let mut board = SquareBoard::new(3, Empty).unwrap();
    board.set_piece(X, Pos::new(1, 1));
    let before = board.clone();
    for pos in [Pos::new(1, 1), Pos::new(0, 3), Pos::new(usize::MAX, 0)] {
        assert!(!board.set_piece(O, pos));
        assert_eq!(board, before);
    }
    assert_eq!(board.piece(Pos::new(0, 3)), None);
}

#[test]
fn pieces_match_cards_only_when_both_are_empty() {
    for piece in [X, O, Empty] {
        for other in [X, O, Empty] {
            assert_eq!(piece.matches(&other), piece == other);
        }
        for card in Deck::new().cards().chain([Card::EMPTY]) {
            assert_eq!(piece.matches(&card), piece == Empty && card == Card::EMPTY);
            assert_eq!(card.matches(&piece), piece.matches(&card));
        }
    }
}

#[test]
fn one_board_holds_both_kinds_of_token() {
    let mut board = SquareBoard::<Box<dyn Token>>::from_fn(3, |_| Box::new(Empty)).unwrap();
    let deck = Deck::new();
    let mut spades = deck.cards().map(Box::new);
    board.set_piece(Box::new(X), Pos::new(0, 0));
    board.set_piece(spades.next().unwrap(), Pos::new(0, 1));
    board.set_piece(spades.next().unwrap(), Pos::new(0, 2));
    assert!(board.to_string().starts_with("[-X-] [A:♠] [2:♠]\n"));
    assert_eq!(check_win(&board, 3), None);
    assert_eq!(check_win(&board, 2), Some(vec![Pos::new(0, 1), Pos::new(0, 2)]));
}
