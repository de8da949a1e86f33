//! Pairing strategies.

use crate::bits::{self, Cells};

/// Looks for separate pairs of cells such that every one of `needs` holds a whole pair. The
/// blocker then answers each cell with its partner, and no line is ever completed. The search is
/// greedy, so `false` proves nothing.
pub(super) fn exists(needs: &[Cells]) -> bool {
    // Many short lines can seldom be paired, so it is quicker not to try, unless they lie as
    // sparsely as on a long, thin board.
    let crowding: u32 = needs.iter().map(|need| 256 >> need.count_ones().min(8)).sum();
    let is_sparse =
        || needs.len() <= needs.iter().fold(0, |all, need| all | need).count_ones() as usize;
    if needs.len() >= 64 || (crowding >= 384 && !is_sparse()) {
        return false;
    }
    // Sets of lines, a bit each.
    let mut unpaired: u64 = (1 << needs.len()) - 1;
    let mut through = [0_u64; 64];
    for (line, &need) in needs.iter().enumerate() {
        bits::indices(need).for_each(|cell| through[cell] |= 1 << line);
    }
    let mut free = Cells::MAX;
    while let Some(tightest) =
        bits::indices(unpaired).map(|line| needs[line] & free).min_by_key(|room| room.count_ones())
    {
        let pairs = bits::indices(tightest).flat_map(|high| {
            bits::indices(tightest & ((1 << high) - 1)).map(move |low| (low, high))
        });
        let Some((a, b)) = pairs.max_by_key(|&(a, b)| {
            let served = (through[a] & through[b] & unpaired).count_ones() as i32;
            let cramped = ((through[a] ^ through[b]) & unpaired).count_ones() as i32;
            3 * served - cramped
        }) else {
            return false;
        };
        unpaired &= !(through[a] & through[b]);
        free &= !(1 << a | 1 << b);
    }
    true
}
