use parlor_core::{Pos, Rng};
use parlor_mines::{Board, Cell};

use crate::{assert_even, at, board};

#[test]
fn the_worked_example() {
    let mut board = board(&["+OOO", "OOOO", "O+OO"]);
    board.uncover_cell(at(0, 3));
    assert_eq!(board, crate::board(&["+OO ", "OOOO", "O+OO"]));
    board.uncover_cell(at(1, 0));
    assert_eq!(board.cell(at(1, 0)), Cell::adjacent_to(2));
    let flags = [(2, Cell::Flag), (0, Cell::FlaggedMine), (2, Cell::Covered), (0, Cell::Mine)];
    for (row, cell) in flags {
        board.flag_cell(at(row, 0));
        assert_eq!(board.cell(at(row, 0)), Some(cell));
    }
    assert!(!board.is_game_lost());
    board.uncover_cell(at(0, 0));
    assert_eq!(board.cell(at(0, 0)), Some(Cell::UncoveredMine));
    assert!(board.is_game_lost());
}

#[test]
fn every_cell_has_its_symbol() {
    let kinds = [Cell::Covered, Cell::Mine, Cell::Flag, Cell::FlaggedMine, Cell::UncoveredMine];
    let cells: Vec<_> = kinds.into_iter().chain((0..=255).filter_map(Cell::adjacent_to)).collect();
    assert_eq!(cells.iter().map(Cell::to_string).collect::<String>(), "O+FM* 12345678");
    assert!(cells.iter().all(|&cell| Cell::from_symbol(cell.symbol()) == Some(cell)));
}

#[test]
fn a_new_board_has_exactly_its_mines() {
    for (mines, text) in [(0, "OOO"), (6, "+++")] {
        let new = Board::new(3, 2, mines, &mut Rng::new(1)).unwrap();
        assert_eq!((new.width(), new.height()), (3, 2));
        assert_eq!(new, board(&[text, text]));
    }
}

#[test]
fn impossible_boards_are_errors() {
    for (width, height, mines) in [(0, 3, 0), (3, 0, 0), (256, 1, 0), (usize::MAX, 2, 1), (2, 2, 5)]
    {
        assert!(Board::new(width, height, mines, &mut Rng::new(1)).is_err());
    }
}

#[test]
fn every_layout_is_equally_likely() {
    let mut rng = Rng::new(2);
    assert_even((0..8400).map(|_| Board::new(3, 3, 3, &mut rng).unwrap()), 84);
}

#[test]
fn nothing_happens_off_the_board() {
    let mut changed = board(&["O+", "OO"]);
    for pos in [at(2, 0), at(0, 2), at(usize::MAX, usize::MAX)] {
        changed.set_cell(pos, Cell::Flag);
        changed.uncover_cell(pos);
        changed.flag_cell(pos);
        assert_eq!((changed.cell(pos), changed.number_of_adjacent_mines(pos)), (None, None));
    }
    assert_eq!(changed, board(&["O+", "OO"]));
}

fn after(row: &str, act: fn(&mut Board, Pos)) -> Board {
    let mut board = board(&[row]);
    (0..row.len()).for_each(|col| act(&mut board, at(0, col)));
    board
}

#[test]
fn a_flag_protects_its_cell() {
    assert_eq!(after("O+FM*7", Board::uncover_cell), board(&["1*FM*7"]));
}

#[test]
fn only_covered_cells_take_a_flag() {
    assert_eq!(after("O+FM*7", Board::flag_cell), board(&["FMO+*7"]));
}

#[test]
fn mines_of_every_kind_count_but_not_the_cell_itself() {
    let board = board(&["+M*", "F+O", "OO+"]);
    assert_eq!(board.number_of_adjacent_mines(at(1, 1)), Some(4));
    assert_eq!(board.number_of_adjacent_mines(Pos::xy(0, 2)), Some(1));
}

#[test]
fn winning_needs_every_flag_right_and_everything_else_uncovered() {
    assert!(board(&["M1 "]).is_game_won());
    for row in ["+1 ", "M1O", "M1F", "*1 "] {
        assert!(!board(&[row]).is_game_won(), "{row}");
    }
}

#[test]
fn answers_follow_set_cell() {
    let mut board = board(&["M1"]);
    board.set_cell(at(0, 0), Cell::UncoveredMine);
    assert!(board.is_game_lost() && !board.is_game_won());
}

#[test]
fn revealing_uncovers_flagged_cells_too() {
    let mut revealed = board(&["FM+OO"]);
    revealed.reveal_board();
    assert_eq!(revealed, board(&["1**1 "]));
}

#[test]
fn boards_of_another_shape_differ() {
    assert_ne!(board(&["OO"]), board(&["O", "O"]));
}

#[test]
fn the_text_is_framed() {
    let text = board(&["    ", "OOOO", "OM+O"]).to_string();
    assert_eq!(text, "------\n|    |\n|OOOO|\n|OM+O|\n------\n");
}

#[test]
fn a_failed_load_names_the_row_and_changes_nothing() {
    let mut loaded = board(&["O+", "OO"]);
    let faults: [(&[&str], &str); 5] = [
        (&["++"], "the number of rows must be 2, not 1"),
        (&["++", "+++"], "row 1: its length must be 2, not 3"),
        (&["++", "+0"], "row 1: '0' is not a cell"),
        (&["+9", "++"], "row 0: '9' is not a cell"),
        (&["++", "é+"], "row 1: 'é' is not a cell"),
    ];
    for (rows, complaint) in faults {
        let error = loaded.load_board_state(rows).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error}");
        assert_eq!(loaded, board(&["O+", "OO"]));
    }
}
