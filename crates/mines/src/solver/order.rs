//! A better order for the groups of a wide part, on which the cost of its sweep depends.

use std::collections::HashMap;

use super::frontier::{Frontier, Group};
use super::knowledge::Knowledge;

/// The directions that a straight front may travel in, as weights on a cell's row and column.
const FRONTS: [(i64, i64); 8] =
    [(1, 256), (256, 1), (1, -256), (-256, 1), (257, 256), (257, -256), (-257, 256), (-257, -256)];

/// Puts `groups`, which make up one part, in the cheapest of several orders.
pub(super) fn improve(known: &Knowledge, groups: &mut [Group]) {
    let mut orders = vec![groups.to_vec()];
    for (down, right) in FRONTS {
        orders.push_mut(groups.to_vec()).sort_by_cached_key(|group| {
            let pos = known.pos(group.at);
            pos.row as i64 * down + pos.col as i64 * right
        });
    }
    // A winding part is best followed from an end, and each of these orders stops at one.
    let ends: Vec<_> =
        orders.iter().filter_map(|order| known.linked(order.last()?.at).next()).collect();
    let mut walk = Frontier::default();
    for end in ends {
        walk.clear(known);
        walk.add_part(known, end);
        let ranks: HashMap<_, _> = (walk.groups.iter().enumerate())
            .flat_map(|(rank, &group)| walk.cells_of(group).iter().map(move |&cell| (cell, rank)))
            .collect();
        orders.push_mut(groups.to_vec()).sort_by_cached_key(|group| ranks[&group.at]);
    }
    let costs = orders.iter().map(|order| (estimate_states(known, order), order));
    if let Some((_, best)) = costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
        groups.copy_from_slice(best);
    }
}

/// A bound on the states of a sweep: at each step, the product over the open clues of how many
/// different amounts each may still be owed.
fn estimate_states(known: &Knowledge, order: &[Group]) -> f64 {
    let mut passed = vec![0; known.spots()];
    let (mut bits, mut states) = (0.0, 0.0);
    for group in order {
        for at in known.linked(group.at) {
            let clue = known.square(at);
            let amounts = |passed: i8| {
                clue.owed.min(passed) - (clue.owed - (clue.room() - passed)).max(0) + 1
            };
            let passed = &mut passed[at as usize];
            bits -= LOG2[amounts(*passed) as usize];
            *passed += group.size as i8;
            bits += LOG2[amounts(*passed) as usize];
        }
        // Two to the power of `bits`, in steps: no library call, so the same on every platform.
        states += 2.0_f64.powi((bits as i32).min(1000)) * (1.0 + bits % 1.0);
    }
    states
}

const LOG2: [f64; 6] = [0.0, 0.0, 1.0, 1.585, 2.0, 2.322];
