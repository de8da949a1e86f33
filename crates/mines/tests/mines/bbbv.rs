//! 3BV, against clicking.

use parlor_core::Size;
use parlor_mines::{Board, Game, Layout, Rules, Status};
use proptest::prelude::*;

use crate::{board, layouts, sizes};

#[test]
fn bbbv_is_the_clicks_of_a_player_who_takes_the_zeros_first() {
    let layouts = sizes(12, 12).prop_flat_map(|size| layouts(size, 0..=size.area() / 3));
    proptest!(ProptestConfig::with_cases(500), |(layout in layouts)| {
        let mut game = Game::from_board(Board::from(&layout), Rules::Classic);
        let mut safe: Vec<_> = layout.size().places().filter(|&pos| !layout.is_mine(pos)).collect();
        safe.sort_by_key(|&pos| game.board().number_of_adjacent_mines(pos));
        let mut clicks = 0;
        for pos in safe {
            clicks += usize::from(!game.uncover(pos).is_empty());
            assert_eq!(game.board().bbbv_solved(), clicks, "\n{}", game.board());
            assert_eq!(game.board().bbbv_seen(), clicks, "\n{}", game.board());
        }
        assert_eq!((game.status(), layout.bbbv()), (Status::Won, clicks));
    });
}

#[test]
fn an_opening_is_solved_by_its_zeros_and_not_by_its_edge() {
    assert_eq!(board(&["F 1+O"]).bbbv_solved(), 0);
    assert_eq!(board(&["  O+O"]).bbbv_solved(), 1);
}

#[test]
fn the_bbbv_seen_does_not_give_away_a_covered_zero() {
    let beside_a_zero = board(&["OO1+O"]);
    let beside_a_number = board(&["+O1+O"]);
    assert_eq!((beside_a_zero.bbbv_solved(), beside_a_number.bbbv_solved()), (0, 1));
    assert_eq!((beside_a_zero.bbbv_seen(), beside_a_number.bbbv_seen()), (1, 1));
}

#[test]
fn the_largest_opening_is_one_click() {
    assert_eq!(Layout::from_fn(Size::of::<255, 255>(), |_| false).bbbv(), 1);
}
