//! The few cells that are worth a look ahead.

use parlor_core::Pos;

use super::effort::Effort;
use super::risk::LongTermRisk;
use crate::solver::{Chances, Engine, Kind, Knowledge, Spot};

/// The live cells that are nearly as safe as the safest: all of those on the frontier, and the most
/// promising off it.
pub(super) fn shortlist(
    known: &Knowledge,
    engine: &Engine,
    chances: &Chances,
    risk: &LongTermRisk,
    effort: &Effort,
) -> Vec<Spot> {
    let safety = |at: Spot| 1.0 - chances.mine(at);
    let crowding = crowding(known);
    let mut frontier: Vec<_> =
        engine.frontier_odds().map(|(at, _)| at).filter(|&at| !known.is_dead(at)).collect();
    let has_outside = known.unknown > engine.survey.frontier.cell_count();
    let outside = if has_outside { 1.0 - engine.odds.outside } else { 0.0 };
    let best = frontier.iter().map(|&at| safety(at)).fold(outside, f64::max);

    frontier.retain(|&at| safety(at) + risk.surveyed(known, at) >= best * effort.frontier_cutoff);
    // Without their last bits, chances that differ only by rounding are a tie.
    frontier
        .sort_unstable_by_key(|&at| (chances.mine(at).to_bits() >> 16, crowding[at as usize], at));
    frontier.truncate(effort.frontier_candidates);

    if has_outside && outside >= best * effort.outside_cutoff {
        let is_candidate = |&at: &Spot| known.square(at).links == 0 && crowding[at as usize] > 0;
        let mut ranked: Vec<_> = known
            .all(Kind::Unknown)
            .filter(is_candidate)
            .map(|at| (crowding[at as usize], at))
            .collect();
        // Cells that touch only fresh ones, as corners do, are alike if they touch as many.
        let mut met = [false; 9];
        ranked.retain(|&(crowding, _)| {
            let (fresh, all) = (crowding / FRESH, crowding % FRESH);
            fresh != all || !std::mem::replace(&mut met[usize::from(all)], true)
        });
        ranked.sort_unstable();
        frontier.extend(ranked.iter().take(effort.outside_candidates).map(|&(_, at)| at));
    }
    frontier
}

const FRESH: u8 = 16;

/// For each cell, its unknown neighbours, plus `FRESH` for each of them that touches no clue. The
/// lower, the likelier the cell's number settles something.
pub(super) fn crowding(known: &Knowledge) -> Vec<u8> {
    let weight = |at| match known.square(at) {
        square if square.kind != Kind::Unknown => 0,
        square => 1 + FRESH * u8::from(square.links == 0),
    };
    let weights: Vec<u8> = (0..known.spots() as Spot).map(weight).collect();
    let first = known.spot(Pos::default());
    let mut sums = vec![0; known.spots()];
    for near in known.around(first) {
        for (sum, weight) in sums[first as usize..].iter_mut().zip(&weights[near as usize..]) {
            *sum += weight;
        }
    }
    sums
}
