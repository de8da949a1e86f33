//! The library, through its public API.

mod bbbv;
mod board;
mod bot;
mod files;
mod game;
mod generate;
mod hint;
mod replay;
mod review;
mod solver;
mod text;

use parlor_core::{Pos, Rng};
use parlor_mines::Board;

fn at(row: usize, col: usize) -> Pos {
    Pos::new(row, col)
}

/// The board with these rows, whose digits are taken as given.
fn board(rows: &[&str]) -> Board {
    let mut board = Board::new(rows[0].len(), rows.len(), 0, &mut Rng::new(0)).unwrap();
    board.load_board_state(rows).unwrap();
    board
}

/// Asserts that `draws` came up about equally often, and that there were `kinds` of them.
fn assert_even<T: std::hash::Hash + Eq>(draws: impl Iterator<Item = T>, kinds: usize) {
    let mut counts = std::collections::HashMap::new();
    draws.for_each(|draw| *counts.entry(draw).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);
    let mean = counts.values().sum::<f64>() / kinds as f64;
    let chi_square: f64 = counts.values().map(|count| (count - mean).powi(2) / mean).sum();
    let sigmas = (chi_square - kinds as f64) / (2.0 * kinds as f64).sqrt();
    assert!(sigmas < 4.0, "chi-square is {sigmas:.1} standard deviations high");
}
