//! Divides the unknown cells into connected regions, so that the search after a guess can keep to
//! the guess's own region.

use crate::solver::{Kind, Knowledge, Spot};

/// The regions of a position, each with its cells in reading order. Two unknown cells are in the
/// same region if they touch each other or touch the same clue.
pub fn regions(known: &Knowledge) -> Vec<Vec<Spot>> {
    let mut regions = Vec::new();
    let mut has_region = vec![false; known.spots()];
    for first in known.all(Kind::Unknown) {
        if has_region[first as usize] {
            continue;
        }
        has_region[first as usize] = true;
        let mut region = vec![first];
        let mut next = 0;
        while let Some(&at) = region.get(next) {
            next += 1;
            let sharing_a_clue = known.linked(at).flat_map(|clue| known.linked(clue));
            for other in known.around(at).into_iter().chain(sharing_a_clue) {
                if known.square(other).kind == Kind::Unknown && !has_region[other as usize] {
                    has_region[other as usize] = true;
                    region.push(other);
                }
            }
        }
        region.sort_unstable();
        regions.push(region);
    }
    regions
}
