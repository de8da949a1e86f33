//! The snake on its way. The game itself is already at the end of the path.

use parlor_core::{Grid, Pos};
use parlor_play::{Board, Millis, Tile};

/// How long the snake takes to cross a cell, and the most that a whole slide takes.
pub const STEP: Millis = 25;
const LONGEST: Millis = 300;

pub struct Slide {
    path: Vec<Pos>,
    /// The board that it set out on.
    before: Grid<Tile>,
    since: Millis,
}

impl Slide {
    pub fn new(path: Vec<Pos>, before: Grid<Tile>, since: Millis) -> Self {
        Self { path, before, since }
    }

    /// Puts the snake back to where it has got by the moment `at`. False once it has arrived.
    pub fn show(&self, board: &mut Board, at: Millis) -> bool {
        let cells = self.path.len() as Millis;
        let head = 1 + at.saturating_sub(self.since) * cells / (cells * STEP).clamp(1, LONGEST);
        let Some(ahead @ [head, _, ..]) = self.path.get(head as usize..) else { return false };
        ahead.iter().for_each(|&pos| board.tiles[pos] = self.before[pos]);
        (board.tiles[*head], board.focus) = (Tile::Snake, Some(*head));
        true
    }
}
