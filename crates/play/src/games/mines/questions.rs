//! Question marks. They are the player's notes, and the rules know nothing of them.

use std::collections::BTreeSet;

use parlor_core::Pos;

use crate::{Board, Move, Tile};

#[derive(Default)]
pub struct QuestionMarks {
    cells: BTreeSet<Pos>,
    /// Every move that can be undone.
    done: Vec<Move>,
}

impl QuestionMarks {
    pub fn contains(&self, pos: Pos) -> bool {
        self.cells.contains(&pos)
    }

    /// Takes in a move that was accepted.
    pub fn play(&mut self, played: Move) {
        self.toggle(played);
        self.done.push(played);
    }

    /// Takes back the last move, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        self.done.pop().inspect(|&played| self.toggle(played))
    }

    pub fn add_to(&self, board: &mut Board) {
        for &pos in &self.cells {
            if board.tiles[pos] == Tile::Covered {
                board.tiles[pos] = Tile::Question;
            }
        }
    }

    fn toggle(&mut self, played: Move) {
        if let Move::Question(pos) | Move::Unmark(pos) = played
            && !self.cells.remove(&pos)
        {
            self.cells.insert(pos);
        }
    }
}
