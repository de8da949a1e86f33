//! What two overlapping clues prove together.

use super::knowledge::{Knowledge, PAIRS, Spot};
use super::window::{bits, directions, offset, spread, spread_from};

/// The bit of row 2, column 2 in a window.
const CENTRE: usize = 18;

impl Knowledge {
    /// Settles all that single clues and pairs prove.
    pub fn settle_singles_and_pairs(&mut self) -> Result<(), crate::Contradiction> {
        loop {
            self.settle_single_clues().map_err(|clue| self.contradiction(clue))?;
            if !self.settle_a_pair() {
                return Ok(());
            }
        }
    }

    /// Settles what one pair of clues proves. False if no pair proves anything. The single clues
    /// must have been settled.
    pub fn settle_a_pair(&mut self) -> bool {
        while let Some(&at) = self.unpaired.last() {
            if let Some((safe, mined)) = self.find_pair(at) {
                for bit in bits(safe | mined) {
                    let (down, right) = offset(bit, 3);
                    self.settle(self.shifted(at, down, right), mined >> bit & 1 == 1);
                }
                return true;
            }
            self.unpaired.pop();
            self.squares[at as usize].unseen_by &= !PAIRS;
        }
        false
    }

    /// The safe cells and mines that the clue at `at` proves with some other, in a window with
    /// `at` at row 3, column 3.
    fn find_pair(&self, at: Spot) -> Option<(u64, u64)> {
        let clue = self.square(at);
        let cells = spread(clue.links) << CENTRE;
        let overlapping = directions(clue.links)
            .map(|direction| spread_from(direction, self.square(self.step(at, direction)).links))
            .fold(0, |all, clues| all | clues);
        bits(overlapping & !(1 << CENTRE)).find_map(|bit| {
            let (down, right) = offset(bit, 2);
            let other = self.square(self.shifted(at, down, right));
            let others = spread(other.links) << bit;
            // If one clue owes so many more that all its own cells must be mines, the shared ones
            // hold all that the other is owed.
            let (own, theirs) = (cells & !others, others & !cells);
            let excess = i32::from(clue.owed - other.owed);
            if cells == others {
                None
            } else if excess == own.count_ones() as i32 {
                Some((theirs, own))
            } else if -excess == theirs.count_ones() as i32 {
                Some((own, theirs))
            } else {
                None
            }
        })
    }
}
