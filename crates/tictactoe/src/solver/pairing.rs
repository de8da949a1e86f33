//! Pairing strategies.

use crate::bits::{self, Cells};

/// How hard to look for a pairing.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Many short lines can seldom be paired, so from this crowding on it is quicker not to try.
    crowding: u32,
    retries: u32,
}

pub(super) const GREEDY: Effort = Effort { crowding: 384, retries: 0 };
pub(super) const THOROUGH: Effort = Effort { crowding: 600, retries: 60 };

/// The cells of separate pairs such that every one of `needs` holds a whole pair. The blocker then
/// answers each cell with its partner, and no line is ever completed. `None` proves nothing.
pub(super) fn find(needs: &[Cells], effort: Effort) -> Option<Cells> {
    let crowding: u32 = needs.iter().map(|need| 256 >> need.count_ones().min(8)).sum();
    // As on a long, thin board.
    let is_sparse =
        || needs.len() <= needs.iter().fold(0, |all, need| all | need).count_ones() as usize;
    if needs.len() >= 64 || (crowding >= effort.crowding && !is_sparse()) {
        return None;
    }
    let mut through = [0_u64; 64];
    for (line, &need) in needs.iter().enumerate() {
        bits::indices(need).for_each(|cell| through[cell] |= 1 << line);
    }
    Pairing { needs, through, retries: effort.retries }.pair((1 << needs.len()) - 1, Cells::MAX)
}

struct Pairing<'a> {
    needs: &'a [Cells],
    /// For each cell the lines through it, a bit each.
    through: [u64; 64],
    retries: u32,
}

impl Pairing<'_> {
    /// Serves the line with least room first, by the pair that serves most others and cramps fewest.
    fn pair(&mut self, unpaired: u64, free: Cells) -> Option<Cells> {
        let rooms = bits::indices(unpaired).map(|line| self.needs[line] & free);
        let Some(room) = rooms.min_by_key(|room| room.count_ones()) else { return Some(!free) };
        let mut tried = 0;
        loop {
            // A cost and two cells in one number, so that the next to try is the next greater.
            let mut best = u32::MAX;
            for high in bits::indices(room) {
                for low in bits::indices(room & ((1 << high) - 1)) {
                    let (a, b) = (self.through[low] & unpaired, self.through[high] & unpaired);
                    let cost = 256 + (a ^ b).count_ones() - 3 * (a & b).count_ones();
                    let pair = cost << 12 | (high << 6 | low) as u32;
                    best = if pair > tried { best.min(pair) } else { best };
                }
            }
            tried = (best != u32::MAX).then_some(best)?;
            let (high, low) = (best as usize >> 6 & 63, best as usize & 63);
            let served = self.through[high] & self.through[low];
            if let Some(cells) = self.pair(unpaired & !served, free & !(1 << high | 1 << low)) {
                return Some(cells);
            }
            self.retries = self.retries.checked_sub(1)?;
        }
    }
}
