//! The parts into which the unknown cells fall.

use crate::solver::{Kind, Knowledge, Spot};

/// Unknown cells that touch each other, or one clue, lie in one region. Each is in reading order.
pub fn regions(known: &Knowledge) -> Vec<Vec<Spot>> {
    let (mut regions, mut is_met) = (Vec::new(), vec![false; known.spots()]);
    let mut is_new = |&at: &Spot| {
        known.square(at).kind == Kind::Unknown && !std::mem::replace(&mut is_met[at as usize], true)
    };
    for first in known.all(Kind::Unknown) {
        let (mut region, mut next) = (Vec::from_iter(Some(first).filter(&mut is_new)), 0);
        while let Some(&at) = region.get(next) {
            next += 1;
            let by_clues = known.linked(at).flat_map(|clue| known.linked(clue));
            region.extend(known.around(at).into_iter().chain(by_clues).filter(&mut is_new));
        }
        region.sort_unstable();
        regions.extend(Some(region).filter(|region| !region.is_empty()));
    }
    regions
}
