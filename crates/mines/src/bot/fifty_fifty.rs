//! Finds 50/50s that have already formed.
//!
//! A clue with two unknown cells has its one remaining mine on one of them. Such clues link cells
//! into a chain along which mines and safe cells alternate, so a chain can be filled in two ways.
//! If every cell beside the chain would show the same number either way, only a guess can tell the
//! two fillings apart.

use crate::solver::{Kind, Knowledge, Spot};

/// A chain is followed onwards from at most this many of its cells.
const MOST_CELLS_FOLLOWED: usize = 16;

/// A cell of a chain.
#[derive(Clone, Copy)]
struct ChainCell {
    at: Spot,
    /// 1 if the cell is a mine in the first filling, and -1 if it is a mine in the second.
    sign: i32,
}

/// The cells of a 50/50 that involves one of `clues`. The list is empty if there is no such 50/50.
pub(super) fn find_chain(known: &Knowledge, clues: impl Iterator<Item = Spot>) -> Vec<Spot> {
    let has_two_cells = |clue: &Spot| known.square(*clue).room() == 2;
    let mut chain = Vec::new();
    for first_clue in clues.filter(has_two_cells) {
        chain.clear();
        for (at, sign) in known.linked(first_clue).zip([1, -1]) {
            chain.push(ChainCell { at, sign });
        }
        let mut next = 0;
        while next < chain.len().min(MOST_CELLS_FOLLOWED) {
            let cell = chain[next];
            next += 1;
            for clue in known.linked(cell.at).filter(has_two_cells) {
                for partner in known.linked(clue) {
                    if chain.iter().all(|other| other.at != partner) {
                        chain.push(ChainCell { at: partner, sign: -cell.sign });
                    }
                }
            }
        }
        if is_undecidable(known, &chain) {
            return chain.iter().map(|cell| cell.at).collect();
        }
    }
    Vec::new()
}

/// Whether the two fillings of `chain` look the same from the rest of the board: both use the same
/// number of mines, and no cell beside the chain could show a different number.
fn is_undecidable(known: &Knowledge, chain: &[ChainCell]) -> bool {
    if chain.iter().map(|cell| cell.sign).sum::<i32>() != 0 {
        return false;
    }
    let sign_at = |at: Spot| chain.iter().find(|cell| cell.at == at).map_or(0, |cell| cell.sign);
    // A witness is a cell beside the chain that shows a number, or may show one later.
    let is_witness = |&at: &Spot| {
        !matches!(known.square(at).kind, Kind::Mine | Kind::Border) && sign_at(at) == 0
    };
    let mut witnesses = chain.iter().flat_map(|cell| known.around(cell.at)).filter(is_witness);
    witnesses.all(|at| known.around(at).into_iter().map(sign_at).sum::<i32>() == 0)
}
