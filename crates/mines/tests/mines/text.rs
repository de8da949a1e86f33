use parlor_mines::Board;
use parlor_mines::formats::read_position;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{at, board, layouts, sizes};

#[test]
fn a_played_board_survives_its_text() {
    let layouts = sizes(6, 6).prop_flat_map(|size| layouts(size, size.area() / 4));
    let moves = vec((0..2_usize, 0..6_usize, 0..6_usize), 0..=40);
    proptest!(ProptestConfig::with_cases(200), |(layout in layouts, moves in moves)| {
        let mut board = Board::from(&layout);
        for (act, row, col) in moves {
            [Board::uncover_cell, Board::flag_cell][act](&mut board, at(row, col));
        }
        assert_eq!(board.to_string().parse(), Ok(board));
    });
}

#[test]
fn a_board_is_read_however_it_was_typed() {
    let forms = [
        "   \nOOO\nM+F\n",
        "\n\n000\r\nooo\r\nm+f\r\n\r\n",
        "-----\r|   |\r|OOO|\r|M+F|\r-----",
        "\n  -----  \n  |000| \n\n\t|OOO|\n  |M+F|\n  -----\n \n",
        " \n000  \nOOO \nM+F\n\t\n",
        "|   |\n|OOO|\n|M+F|\n",
        "My board:\n```\n0 0 0\nO O O\nM + F\n```",
        "> -----\n> |   |\n> |OOO|\n> |M+F|\n> -----\n\nWhat now?",
    ];
    for text in forms {
        assert_eq!(text.parse(), Ok(board(&["   ", "OOO", "M+F"])), "{text:?}");
    }
}

#[test]
fn a_bad_board_names_the_line_and_the_cause() {
    let (wide, tall) = ("O".repeat(256), "O\n".repeat(300));
    let faults = [
        ("\n\n", "there is no board in it"),
        ("O+O\nOO\n", "line 2: this row is 2 wide and the first is 3 (if spaces"),
        ("O+\n\nOO\n", "line 2: this row is 0 wide"),
        ("\nO+\nO9\n", "line 3: '9' is not a cell"),
        ("O+\nO5\n", "line 2: the cell at row 1, column 1 says 5, but the mines around it are 1"),
        (
            "O+\n O\n",
            "line 2: the cell at row 1, column 0 says 0, but the mines around it are 1 (if",
        ),
        ("O+\nO#\n", "line 2: '#' is not a cell"),
        ("----\n|O+|\n", "line 2: the frame has no bottom edge"),
        ("----\n|O+\n----\n", "line 2: a row in a frame starts and ends with '|'"),
        ("----\n|O+|\n----\n|OO|\n", "line 4: there is more text below the frame"),
        (&wide, "line 1: a side of a board is at most 255 cells"),
        (&tall, "line 256: a side of a board is at most 255 cells"),
    ];
    for (text, complaint) in faults {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error}");
    }
}

#[test]
fn a_position_needs_its_mine_count_and_possible_numbers() {
    assert_eq!(read_position("1F\n0O", Some(1)).unwrap().to_string(), "1F\n0O\n");
    let complaint = |text, mines| read_position(text, mines).unwrap_err().to_string();
    assert!(complaint("1O", None).contains("their number must be given"));
    assert!(complaint("1+", Some(2)).contains("its mine count is 1, not the 2 given"));
    assert!(
        complaint("OO3", Some(1))
            .contains("column 2 says 3, but the mines around it are at most 1")
    );
}

#[test]
fn a_position_is_read_however_it_was_pasted() {
    let clean = read_position("01OO\n12FO\nOOOO", Some(3)).unwrap();
    for text in [
        " 1OO\n12FO\nOOOO",
        "    01OO\n    12FO\n    OOOO",
        "01OO  \n12FO  \nOOOO  ",
        "\t 1OO\n\t12FO\n\tOOOO",
        "01..\n12F.\n....",
        "01xx\n12Fx\nxxxx",
        ". 1 # #\n1 2 F #\n# # # #",
        "0, 1, ?, ?,\n1, 2, F, ?,\n?, ?, ?, ?,",
        "\t1\tH\tH\n1\t2\tF\tH\nH\tH\tH\tH",
        "|   | 1 | # | # |\n|---|---|---|---|\n| 1 | 2 | F | # |\n| # | # | # | # |",
        "+---------+\n| 0 1 O O |\n| 1 2 F O |\n| O O O O |\n+---------+",
        "Mines: 4x3 with 3 mines\n   0 1 2 3\n0  . 1 # #\n1  1 2 F #\n2  # # # #\nMines left: 2",
        "   1 2 3 4\n1  0 1 O O\n2  1 2 F O\n3  O O O O",
    ] {
        assert_eq!(read_position(text, Some(3)).as_ref(), Ok(&clean), "{text}");
    }
    let map = "    0  1  2\n0   1 **>ok\n1  50 20 20\n\nSafe (1):\n  0,2";
    assert_eq!(read_position(map, Some(2)), read_position("1OO\nOOO", Some(2)));
    assert_eq!(read_position("O O O\nO 1 O", Some(1)), read_position("OOO\nO1O", Some(1)));
    assert_eq!(read_position("1*#\n###", Some(2)), read_position("1OO\nOOO", Some(2)));
}

#[test]
fn a_printed_game_gives_its_mines() {
    let under_way = "   0 1 2\n0  1 F #\nMines left: 1   Assisted: seed";
    assert_eq!(read_position(under_way, None).unwrap().mines(), 2);
    assert!(read_position(under_way, Some(1)).is_err() && under_way.parse::<Board>().is_err());
    let lost = "   0 1 2\n0  F 2 x\n1  # # @\n2  * # #\nYou lose.\nMines left: 1";
    assert_eq!(lost.parse(), Ok(board(&["M2F", "OO*", "+OO"])));
}

#[test]
fn a_text_with_two_readings_is_refused() {
    for (text, complaint) in [
        ("OOO  \nO1O  \nOOO  ", "line 1: its spaces may be zeros or only gaps"),
        ("O O\nO O", "line 1: its spaces may be zeros or only gaps"),
        ("01#\n01.", "line 2: '.' may be a zero or a covered cell"),
        ("0,1,#\n0,1,", "line 2: a cell is empty"),
        ("1O\nOO\nAnd then:\n11\nOO", "line 4: another board begins here"),
    ] {
        let error = read_position(text, Some(1)).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{text}: {error}");
    }
}
