//! Picks the few cells that are worth the time of a look-ahead. The `bot` module defines the terms
//! used here, such as *live*, *frontier* and *outside*.

use parlor_core::Pos;

use super::effort::Effort;
use super::long_term_risk::LongTermRisk;
use crate::solver::{Chances, Engine, Kind, Knowledge, Spot};

/// What an outside neighbour adds to a cell's [`crowding`], on top of the 1 for being unknown. The
/// weight is more than 8, so both counts can be read back from the sum.
const OUTSIDE_WEIGHT: u8 = 16;

/// The live cells that are nearly as safe as the safest live cell, up to the numbers that `effort`
/// allows. The frontier cells come first, from the safest, and then the outside cells, from the
/// least crowded.
pub(super) fn shortlist(
    known: &Knowledge,
    engine: &Engine,
    chances: &Chances,
    long_term_risk: &LongTermRisk,
    effort: &Effort,
) -> Vec<Spot> {
    let safety = |at: Spot| 1.0 - chances.mine(at);
    let crowding = crowding(known);
    let mut cells: Vec<Spot> =
        engine.frontier_odds().map(|(at, _)| at).filter(|&at| !known.is_dead(at)).collect();
    let has_outside = known.unknown > engine.survey.frontier.cell_count();
    let outside_safety = if has_outside { 1.0 - engine.odds.outside } else { 0.0 };
    let best_safety = cells.iter().map(|&at| safety(at)).fold(outside_safety, f64::max);

    let least_safety = best_safety * effort.frontier_cutoff;
    cells.retain(|&at| safety(at) + long_term_risk.scanned_stake(known, at) >= least_safety);
    cells.sort_unstable_by_key(|&at| guess_order(chances, &crowding, at));
    cells.truncate(effort.frontier_candidates);

    if has_outside && outside_safety >= best_safety * effort.outside_cutoff {
        cells.extend(outside_cells(known, &crowding).take(effort.outside_candidates));
    }
    cells
}

/// A sort key that puts the safest cell first, and the least crowded among equally safe cells.
pub(super) fn guess_order(chances: &Chances, crowding: &[u8], at: Spot) -> (u64, u8, Spot) {
    // The last bits are dropped, so that risks that differ only by rounding count as equal.
    let risk = chances.mine(at).to_bits() >> 16;
    (risk, crowding[at as usize], at)
}

/// The outside cells that have an unknown neighbour, from the least crowded.
///
/// Two cells whose unknown neighbours are all outside cells are equally good guesses if they have
/// the same number of such neighbours, as untouched corners do. Only the first of them is listed.
fn outside_cells(known: &Knowledge, crowding: &[u8]) -> impl Iterator<Item = Spot> {
    let mut ranked = Vec::new();
    let mut is_count_listed = [false; 9];
    for at in known.all(Kind::Unknown) {
        let crowding = crowding[at as usize];
        if known.square(at).links != 0 || crowding == 0 {
            continue;
        }
        let outside_neighbours = usize::from(crowding / OUTSIDE_WEIGHT);
        let unknown_neighbours = usize::from(crowding % OUTSIDE_WEIGHT);
        if outside_neighbours == unknown_neighbours {
            if is_count_listed[unknown_neighbours] {
                continue;
            }
            is_count_listed[unknown_neighbours] = true;
        }
        ranked.push((crowding, at));
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, at)| at)
}

/// The crowding of each spot: 1 for each unknown neighbour, and [`OUTSIDE_WEIGHT`] more for each
/// neighbour that is an outside cell. The number of a less crowded cell is likelier to prove
/// another cell safe.
pub(super) fn crowding(known: &Knowledge) -> Vec<u8> {
    let weight = |at| {
        let square = known.square(at);
        if square.kind == Kind::Unknown {
            1 + OUTSIDE_WEIGHT * u8::from(square.links == 0)
        } else {
            0
        }
    };
    let weights: Vec<u8> = (0..known.spots() as Spot).map(weight).collect();
    // The neighbour in one direction is at the same offset from every spot. So each direction is
    // one addition of two slices, which the compiler turns into vector instructions.
    let first = known.spot(Pos::default());
    let mut sums = vec![0; known.spots()];
    for near in known.around(first) {
        for (sum, weight) in sums[first as usize..].iter_mut().zip(&weights[near as usize..]) {
            *sum += weight;
        }
    }
    sums
}
