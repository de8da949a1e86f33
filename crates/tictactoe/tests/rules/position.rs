use parlor_cards::{Deck, Suit};
use parlor_core::Pos;
use parlor_tictactoe::{LineGame, Position, Side};

#[test]
fn a_position_reads_the_same_however_it_is_written() {
    let plain = Position::parse("X..\n.O.\n..X\n", 3, None).unwrap();
    for text in [
        "\u{feff}\r\nx--\r\n-o-\r\n--x\r\n\r\n",
        "| X | _ | _ |\r| _ | O | _ |\r| _ | _ | X |",
        "X\t.\t.\n\n.\tO\t.\n\n.\t.\tX",
        "[7:S] [   ] [   ]\n[   ] [t:H] [   ]\n[   ] [   ] [A:S]",
        "X|.|.\n-|-|-\n.|O|.\n-|-|-\n.|.|X",
        " X |   |\n---+---+---\n   | O |\n---+---+---\n   |   | X",
        "+---+---+---+\n| X |   |   |\n+---+---+---+\n|   | O |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+",
        "|X|.|.|\n|:-:|:-:|:-:|\n|.|O|.|\n|.|.|X|",
        "_X_|___|___\n___|_O_|___\n   |   | X",
        "  | |\n X| |\n  | |\n--+-+--\n  | |\n  |O|\n  | |\n--+-+--\n  | |\n  | |X\n  | |",
        "X|-|-\n-|O|-\n-|-|X",
        "X,,\n,O,\n,,X",
        "Who wins?\n> ```\n>   X..\n>   .O.\n>   ..X\n> ```",
        "   a   b   c\n1  X |   |\n  ---+---+---\n2    | O |\n  ---+---+---\n3    |   | X",
        "     0     1     2\n 0 [-X-] [ * ] [L4 ]\n 1 [ = ] [-O-] [W11]\n 2 [ ? ] [   ] [-X-]\n\nO is to move.",
    ] {
        assert_eq!(Position::parse(text, 3, None).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn dashes_and_bars_are_cells_where_no_drawing_needs_them() {
    for (text, plain) in [
        ("X|O|X\n-|-|-\nO|X|O", "XOX\n...\nOXO"),
        ("||X||\n||O||\n||X||", ".X.\n.O.\n.X."),
        ("XO--\n----\n----", "XO..\n....\n...."),
        ("   | X |\n   | O |\n   |   |", ".X.\n.O.\n..."),
        ("X O X\nX O O\nO X X", "XOX\nXOO\nOXX"),
    ] {
        assert_eq!(
            Position::parse(text, 3, None),
            Ok(Position::parse(plain, 3, None).unwrap()),
            "{text}"
        );
    }
}

#[test]
fn both_games_print_boards_that_read_back() {
    for starter in Side::ALL {
        let decks = [Suit::Spades, Suit::Hearts].map(Deck::of_suit);
        let mut cards = LineGame::mashup(4, 4, starter, decks).unwrap();
        let mut pieces = LineGame::tictactoe(4, 4, starter).unwrap();
        for pos in [Pos::new(0, 1), Pos::new(3, 3), Pos::new(2, 0)] {
            cards.play(pos).unwrap();
            pieces.play(pos).unwrap();
        }
        assert_eq!(Position::parse(&cards.board().to_string(), 4, None), Ok(cards.position()));
        assert_eq!(Position::parse(&pieces.board().to_string(), 4, None), Ok(pieces.position()));
    }
}

#[test]
fn what_no_game_reaches_is_refused() {
    for (text, to_move, complaint) in [
        ("", None, "no board"),
        ("X..\n..\n...", None, "line 2: this row is 2 wide"),
        ("X..\n...\n\n...", None, "line 4: a blank line"),
        ("X O\nO X\nX O", None, "line 1: a space may be an empty cell"),
        ("XOX\n   \nOXO", None, "line 1: a space may be an empty cell"),
        ("X|-|-\n-|-|-\n-|O|-\n-|-|-\n-|-|-", None, "line 2: this may be a row or a line"),
        ("XX.\n...", None, "X has 2 and O has 0"),
        ("X..\n...", Some(Side::First), "must be O to move"),
        ("XXX\nOOO", None, "both have a line"),
        ("XXX\nOO.\nO..", None, "cannot be X to move"),
        ("XXX.XXX\nOO.OO.O", None, "no one move"),
        (&".........\n".repeat(8), None, "at most 64 cells"),
    ] {
        let error = Position::parse(text, 3, to_move).unwrap_err().to_string();
        assert!(error.contains(complaint), "{text}: {error}");
    }
}
