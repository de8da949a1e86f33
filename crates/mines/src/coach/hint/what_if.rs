//! Builds a proof by contradiction: supposes the opposite of the truth about a cell, and follows
//! the consequences until some [`Need`], the mines that a clue or the mine count still lacks,
//! cannot be met.

use std::collections::BTreeMap;

use parlor_core::Pos;

use super::notes::{Decided, Need};
use super::prover::Supposition;

/// With more needs than this, trying every pair of them would take too long.
const MOST_NEEDS_PAIRED: usize = 40;

/// The consequences of a wrong supposition, in order, and the conflict that they end in.
pub struct Chain {
    pub links: Vec<Link>,
    pub conflict: Conflict,
}

/// One consequence: a need that decides cells, either alone or by
/// [filling](Need::decides_by_filling) another need. The needs are given as the earlier links have
/// left them.
pub struct Link {
    pub need: Need,
    pub filled: Option<Need>,
    pub decided: Decided,
}

/// Why the supposition cannot be true.
pub enum Conflict {
    /// The need would get more mines than it asks for.
    TooManyMines(Need),
    /// The need would have too few cells left for its mines.
    TooFewMines(Need),
    /// One need would force more mines on another than the other can have.
    Overflow { forcing: Need, overfilled: Need },
    /// These needs cannot all be met, and no single need or pair that was tried shows why.
    Unsatisfiable(Vec<Need>),
}

impl Link {
    /// The one or two needs that the link reasons from.
    pub fn needs(&self) -> impl Iterator<Item = &Need> {
        std::iter::once(&self.need).chain(&self.filled)
    }
}

/// Follows `supposition`, which `needs` must rule out.
pub fn follow(supposition: Supposition, needs: &[Need]) -> Chain {
    let mut supposed = BTreeMap::from([(supposition.cell, supposition.is_mine)]);
    let mut links = Vec::new();
    loop {
        let mut link = match remaining_needs(needs, &supposed).and_then(next_link) {
            Ok(link) => link,
            Err(conflict) => return Chain { links, conflict },
        };
        supposed.extend(link.decided.cells());

        // A cell that no other need contains has no consequences, so the chain does not mention it.
        let is_other_need = |need: &&Need| link.needs().all(|own| own.clue != need.clue);
        let matters = |at: Pos| needs.iter().filter(is_other_need).any(|need| need.contains(at));
        link.decided = link.decided.cells().filter(|&(at, _)| matters(at)).collect();
        if !link.decided.is_empty() {
            links.push(link);
        }
    }
}

/// `needs` with the `supposed` cells taken out, or the conflict if a need can no longer be met. A
/// need that has no cells left is dropped.
fn remaining_needs(needs: &[Need], supposed: &BTreeMap<Pos, bool>) -> Result<Vec<Need>, Conflict> {
    let mut remaining = Vec::new();
    for need in needs {
        let mines_placed = need.cells.iter().filter(|at| supposed.get(at) == Some(&true)).count();
        let Some(mines) = need.mines.checked_sub(mines_placed) else {
            return Err(Conflict::TooManyMines(need.clone()));
        };
        let cells: Vec<Pos> =
            need.cells.iter().copied().filter(|at| !supposed.contains_key(at)).collect();
        if mines > cells.len() {
            return Err(Conflict::TooFewMines(need.clone()));
        }
        if !cells.is_empty() {
            remaining.push(Need { clue: need.clue, mines, cells });
        }
    }
    Ok(remaining)
}

/// The simplest consequence of `needs`, or the conflict that ends the chain.
fn next_link(needs: Vec<Need>) -> Result<Link, Conflict> {
    for need in &needs {
        if let Some(decided) = need.decides_alone() {
            return Ok(Link { need: need.clone(), filled: None, decided });
        }
    }
    if needs.len() <= MOST_NEEDS_PAIRED {
        let pairs = || needs.iter().flat_map(|need| needs.iter().map(move |other| (need, other)));
        for (need, other) in pairs() {
            if need.forces_on(other) > other.mines {
                return Err(Conflict::Overflow {
                    forcing: need.clone(),
                    overfilled: other.clone(),
                });
            }
        }
        for (need, other) in pairs() {
            if let Some(decided) = need.decides_by_filling(other) {
                return Ok(Link { need: need.clone(), filled: Some(other.clone()), decided });
            }
        }
    }
    Err(Conflict::Unsatisfiable(needs))
}
