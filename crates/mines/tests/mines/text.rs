use parlor_mines::Board;
use parlor_mines::formats::read_position;
use proptest::{collection::vec, prelude::*};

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
        ("O+ \n", "line 1: the cell at row 0, column 2 says 0, but the mines around it are 1 (if"),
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
