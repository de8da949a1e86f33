//! Question marks. They are the player's notes, and the library's rules know nothing of them.

use std::collections::BTreeSet;

use parlor_core::Pos;

use crate::Move;

#[derive(Clone, Debug, Default)]
pub(super) struct QuestionMarks {
    /// The marked cells. A mark stays here when its cell is uncovered, so that an undo shows the
    /// mark again.
    cells: BTreeSet<Pos>,
    /// Every move that can be undone, whether or not it changed a mark.
    done: Vec<Move>,
}

impl QuestionMarks {
    pub fn contains(&self, pos: Pos) -> bool {
        self.cells.contains(&pos)
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.iter().copied()
    }

    /// Records a move that the game accepted.
    pub fn play(&mut self, played: Move) {
        match played {
            Move::Question(pos) => self.put_on(pos),
            Move::Unmark(pos) => self.take_off(pos),
            _ => {}
        }
        self.done.push(played);
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.done.pop()?;
        match played {
            Move::Question(pos) => self.take_off(pos),
            Move::Unmark(pos) => self.put_on(pos),
            _ => {}
        }
        Some(played)
    }

    fn put_on(&mut self, pos: Pos) {
        self.cells.insert(pos);
    }

    fn take_off(&mut self, pos: Pos) {
        self.cells.remove(&pos);
    }
}
