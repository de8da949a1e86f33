use parlor_core::Pos;
use parlor_tictactoe::XoPiece::{self, Empty, O, X};
use parlor_tictactoe::{SquareBoard, check_win};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Every run of equal pieces, found by writing out each row, column and diagonal in full.
fn runs(board: &SquareBoard<XoPiece>) -> Vec<Vec<Pos>> {
    let size = board.size();
    let places = || (0..size * size).map(|index| Pos::new(index / size, index % size));
    let mut runs = Vec::new();
    for family in 0..4 {
        for number in 0..2 * size {
            let on_line =
                |&Pos { row, col }: &Pos| [row, col, row + col, size + row - col][family] == number;
            let line: Vec<_> = places().filter(on_line).collect();
            runs.extend(line.chunk_by(|&a, &b| board.piece(a) == board.piece(b)).map(Vec::from));
        }
    }
    runs.retain(|run| board.piece(run[0]) != Some(&Empty));
    runs
}

#[test]
fn it_agrees_with_listing_every_run() {
    let boards = (1..=8_usize, 0..8_usize).prop_flat_map(|(size, gaps)| {
        vec(vec(select([vec![Empty; gaps], vec![X, X, O]].concat()), size), size)
    });
    proptest!(ProptestConfig::with_cases(2400), |(rows in boards)| {
        let board = SquareBoard::from_fn(rows.len(), |pos| rows[pos.row][pos.col]).unwrap();
        let mut runs = runs(&board);
        for in_a_row in 0..=board.size() + 1 {
            runs.retain(|run| run.len() >= in_a_row);
            match check_win(&board, in_a_row) {
                Some(line) => assert!(runs.contains(&line), "{line:?} on\n{board}"),
                None => assert!(runs.is_empty(), "{in_a_row} in a row on\n{board}"),
            }
        }
    });
}

#[test]
fn empty_tokens_never_win() {
    assert_eq!(check_win(&SquareBoard::new(3, Empty).unwrap(), 3), None);
}
