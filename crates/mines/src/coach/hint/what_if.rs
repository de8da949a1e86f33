//! Supposes a mine, and follows it one number at a time until something breaks.

use std::collections::BTreeMap;

use parlor_core::Pos;

use super::notes::Need;

/// A need that decides its remaining `cells`.
pub struct Link<'a> {
    pub need: &'a Need,
    pub cells: Vec<Pos>,
    pub are_mines: bool,
}

pub enum End<'a> {
    TooMany(&'a Need),
    TooFew(&'a Need),
    /// These needs, reduced by the chain, cannot all be met, though each can.
    Clash(Vec<Need>),
}

/// What follows from a mine on `cell`, which `needs` rule out with none to spare.
pub fn follow(cell: Pos, needs: &[Need]) -> (Vec<Link<'_>>, End<'_>) {
    let mut supposed = BTreeMap::from([(cell, true)]);
    let mut chain = Vec::new();
    'chain: loop {
        let mut left = Vec::new();
        for need in needs {
            let placed = need.cells.iter().filter(|at| supposed.get(at) == Some(&true)).count();
            let cells: Vec<Pos> =
                need.cells.iter().copied().filter(|at| !supposed.contains_key(at)).collect();
            match need.mines.checked_sub(placed) {
                None => return (chain, End::TooMany(need)),
                Some(mines) if mines > cells.len() => return (chain, End::TooFew(need)),
                Some(mines) if !cells.is_empty() => {
                    left.push((need, Need { mines, cells, ..*need }))
                }
                Some(_) => {}
            }
        }
        for (need, rest) in &left {
            if rest.mines == 0 || rest.mines == rest.cells.len() {
                let are_mines = rest.mines > 0;
                supposed.extend(rest.cells.iter().map(|&at| (at, are_mines)));
                // Cells that no other need has lead nowhere, unless they are mines to be counted.
                let matters = |at: &Pos| {
                    needs.iter().any(|other| other.clue != need.clue && other.cells.contains(at))
                };
                let cells = rest.cells.iter().copied().filter(matters).collect();
                chain.push(Link { need, cells, are_mines });
                continue 'chain;
            }
        }
        return (chain, End::Clash(left.into_iter().map(|(_, rest)| rest).collect()));
    }
}
