//! Supposes that a cell is what it is not, and follows that until something breaks.

use std::collections::BTreeMap;

use parlor_core::Pos;

use super::notes::{Decided, Need};

/// With more needs than this, they are not tried in pairs.
const MOST_PAIRED: usize = 40;

/// A need that decides cells, alone or by filling another. Both are as the chain has left them.
pub struct Link {
    pub need: Need,
    pub filled: Option<Need>,
    pub decided: Decided,
}

pub enum End {
    TooMany(Need),
    TooFew(Need),
    /// The first puts more mines on the second than that can have.
    Overflow(Need, Need),
    /// These needs cannot all be met, though any two can.
    Clash(Vec<Need>),
}

/// What follows if `cell` is a mine or is safe, which `needs` rule out.
pub fn follow(cell: Pos, as_mine: bool, needs: &[Need]) -> (Vec<Link>, End) {
    let mut supposed = BTreeMap::from([(cell, as_mine)]);
    let mut chain = Vec::new();
    loop {
        let mut link = match what_is_left(needs, &supposed).and_then(next_link) {
            Ok(link) => link,
            Err(end) => return (chain, end),
        };
        supposed.extend(link.decided.cells());
        // Cells that no other need has lead nowhere.
        let is_own = |need: &Need| {
            [&link.need].into_iter().chain(&link.filled).any(|own| own.clue == need.clue)
        };
        let matters = |&(at, _): &(Pos, bool)| needs.iter().any(|it| !is_own(it) && it.has(at));
        link.decided = link.decided.cells().filter(matters).collect();
        chain.extend((!link.decided.is_empty()).then_some(link));
    }
}

/// What is left of `needs`, unless one is broken.
fn what_is_left(needs: &[Need], supposed: &BTreeMap<Pos, bool>) -> Result<Vec<Need>, End> {
    let mut left = Vec::new();
    for need in needs {
        let placed = need.cells.iter().filter(|at| supposed.get(at) == Some(&true)).count();
        let cells =
            Vec::from_iter(need.cells.iter().copied().filter(|at| !supposed.contains_key(at)));
        match need.mines.checked_sub(placed) {
            None => return Err(End::TooMany(need.clone())),
            Some(mines) if mines > cells.len() => return Err(End::TooFew(need.clone())),
            Some(mines) => {
                left.extend((!cells.is_empty()).then_some(Need { mines, cells, ..*need }))
            }
        }
    }
    Ok(left)
}

fn next_link(needs: Vec<Need>) -> Result<Link, End> {
    let alone =
        |need: &Need| Some(Link { decided: need.alone()?, need: need.clone(), filled: None });
    if let Some(link) = needs.iter().find_map(alone) {
        return Ok(link);
    }
    let paired = if needs.len() > MOST_PAIRED { &[] } else { &needs[..] };
    let pairs = || paired.iter().flat_map(|one| paired.iter().map(move |other| (one, other)));
    if let Some((one, other)) = pairs().find(|(one, other)| one.forces_on(other) > other.mines) {
        return Err(End::Overflow(one.clone(), other.clone()));
    }
    let filling = |(one, other): (&Need, &Need)| {
        Some(Link { decided: one.filling(other)?, need: one.clone(), filled: Some(other.clone()) })
    };
    let link = pairs().find_map(filling);
    link.ok_or(End::Clash(needs))
}
