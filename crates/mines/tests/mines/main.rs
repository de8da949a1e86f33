//! The library, through its public API.

mod bbbv;
mod board;
mod bot;
mod endgame;
mod estimate;
mod fewest;
mod files;
mod game;
mod generate;
mod guess;
mod hint;
mod pasted;
mod puzzle;
mod replay;
mod review;
mod solver;
mod text;

use parlor_core::{Pos, Rng, Size};
use parlor_mines::{Board, Layout, Level};
use proptest::prelude::*;
use proptest::sample::{SizeRange, subsequence};

fn at(row: usize, col: usize) -> Pos {
    Pos::new(row, col)
}

/// The board with these rows, whose digits are taken as given.
fn board(rows: &[&str]) -> Board {
    let mut board = Board::new(rows[0].len(), rows.len(), 0, &mut Rng::new(0)).unwrap();
    board.load_board_state(rows).unwrap();
    board
}

fn level(width: usize, height: usize, mines: usize) -> Level {
    Level::new(Size::new(width, height).unwrap(), mines).unwrap()
}

fn sizes(widest: usize, tallest: usize) -> impl Strategy<Value = Size> {
    (1..=widest, 1..=tallest).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

fn layouts(size: Size, mines: impl Into<SizeRange>) -> impl Strategy<Value = Layout> {
    subsequence(Vec::from_iter(size.places()), mines)
        .prop_map(move |mines| Layout::from_fn(size, |pos| mines.contains(&pos)))
}

/// Every place, in any order.
fn orders(size: Size) -> impl Strategy<Value = Vec<Pos>> {
    Just(Vec::from_iter(size.places())).prop_shuffle()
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
