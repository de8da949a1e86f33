//! Guesses that nothing can ever decide.

use crate::solver::{Kind, Knowledge, Spot};

/// No longer chain is looked for.
const LONGEST: usize = 16;

/// The cells of an unavoidable 50/50 that has one of `clues`, or none.
///
/// Clues with one mine in two cells link cells into a chain whose mines alternate, so that it has
/// two fillings. If every other cell would show the same number in both, only a guess tells.
pub(super) fn find_chain(known: &Knowledge, clues: impl Iterator<Item = Spot>) -> Vec<Spot> {
    let is_link = |clue: &Spot| known.square(*clue).room() == 2;
    let mut chain: Vec<(Spot, i32)> = Vec::new();
    for link in clues.filter(is_link) {
        chain.clear();
        chain.extend(known.linked(link).zip([1, -1]));
        let mut next = 0;
        while let Some(&(cell, sign)) = chain.get(next).filter(|_| next < LONGEST) {
            next += 1;
            for partner in known.linked(cell).filter(is_link).flat_map(|clue| known.linked(clue)) {
                if chain.iter().all(|&(other, _)| other != partner) {
                    chain.push((partner, -sign));
                }
            }
        }
        if is_undecidable(known, &chain) {
            return chain.iter().map(|&(cell, _)| cell).collect();
        }
    }
    Vec::new()
}

/// Whether swapping the mines of `chain` from one sign to the other changes nothing outside it.
fn is_undecidable(known: &Knowledge, chain: &[(Spot, i32)]) -> bool {
    let sign = |at: Spot| chain.iter().find(|&&(cell, _)| cell == at).map_or(0, |&(_, sign)| sign);
    let is_witness =
        |&at: &Spot| !matches!(known.square(at).kind, Kind::Mine | Kind::Border) && sign(at) == 0;
    let mut witnesses = chain.iter().flat_map(|&(cell, _)| known.around(cell)).filter(is_witness);
    chain.iter().map(|&(_, sign)| sign).sum::<i32>() == 0
        && witnesses.all(|at| known.around(at).into_iter().map(sign).sum::<i32>() == 0)
}
