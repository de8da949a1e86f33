//! One question, asked depth first: can the attacker force a line within so many of its moves?

use std::num::NonZeroU8;

use parlor_core::{Budget, Exhausted};

use super::blocking::Blocking;
use super::pairing;
use super::prospects::{Prospects, Weights};
use super::symmetry::Symmetry;
use super::table::Table;
use crate::Position;
use crate::bits::{self, Cells};

/// More moves than any game gives a side.
pub(crate) const UNLIMITED: u8 = 33;

/// How many of the defender's moves get a quick look before any gets a search.
const LIKELY_DEFENCES: usize = 4;

/// The room for [`Search::echoes`].
const ECHO_BITS: u32 = 14;

/// What is known of the number of moves that the attacker, on turn, needs to win.
#[derive(Clone, Copy, Default)]
struct Bounds {
    too_few: u8,
    enough: Option<NonZeroU8>,
    /// With less leeway than this, no win was found.
    leeway_tried: u8,
}

pub(crate) struct Search {
    board: Cells,
    pub(super) lines: Vec<Cells>,
    pub(super) symmetry: Symmetry,
    table: Table<Bounds>,
    pub(super) blocking: Blocking,
    /// Scratch space for the attacker's needs.
    needs: Vec<Cells>,
    /// By a hash of the attacker's stones, the cell that last won with them. It often wins against
    /// other defences too.
    echoes: Vec<u8>,
    /// If it is set, how far the attacker may stray from its most promising moves. A win that is
    /// found is real, but a failure may be no proof.
    pub(super) leeway: Option<u8>,
    /// Rises whenever a failure is no proof.
    pub(super) doubts: u64,
}

impl Search {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.size();
        Self {
            board: bits::all(size),
            lines: bits::lines(size, position.in_a_row()),
            symmetry: Symmetry::new(size),
            table: Table::new(76),
            blocking: Blocking::new(),
            needs: Vec::new(),
            echoes: vec![0; 1 << ECHO_BITS],
            leeway: None,
            doubts: 0,
        }
    }

    /// Whether the attacker, on turn, wins within `moves`.
    pub(crate) fn wins(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let moves = self.in_reach(attacker, defender, moves);
        let key = self.symmetry.key(attacker, defender);
        let (mut bounds, doubts) = (self.table.get(key), self.doubts);
        budget.spend(16)?;
        if moves <= bounds.too_few || bounds.enough.is_some_and(|enough| moves >= enough.get()) {
            return Ok(moves > bounds.too_few);
        }
        if self.leeway.is_some_and(|leeway| leeway < bounds.leeway_tried) {
            self.doubts += 1;
            return Ok(false);
        }
        let wins = self.winning_move(attacker, defender, moves, budget)?.is_some();
        match self.leeway {
            _ if wins => (bounds.enough, self.doubts) = (NonZeroU8::new(moves), doubts),
            Some(leeway) if self.doubts > doubts => bounds.leeway_tried = leeway + 1,
            _ => bounds.too_few = moves,
        }
        self.table.store(key, bounds, budget);
        Ok(wins)
    }

    /// A move with which the attacker wins within `moves`, this one included.
    pub(crate) fn winning_move(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<Cells>, Exhausted> {
        budget.spend(self.lines.len() as u64)?;
        let own = self.prospects(attacker, defender);
        if moves >= 1 && own.wins != 0 {
            return Ok(Some(bits::first(own.wins)));
        }
        let blocks = self.completions(defender, attacker);
        if moves <= 1 || bits::several(blocks) {
            return Ok(None);
        }
        let forks = if blocks == 0 { own.forks } else { own.forks & blocks };
        if forks != 0 || moves == 2 {
            return Ok((forks != 0).then_some(bits::first(forks)));
        }
        if blocks != 0 {
            let saved = self.saving_move(attacker | blocks, defender, moves - 1, budget)?;
            return Ok(saved.is_none().then_some(blocks));
        }
        if let Some(cell) = self.win_by_threats(attacker, defender, moves, Cells::MAX, budget)? {
            return Ok(Some(cell));
        }

        // Both bounds ignore the defender's own lines, which can only help the defender.
        self.needs.clear();
        self.needs.extend(needs(&self.lines, attacker, defender, moves));
        budget.spend(8 * self.needs.len() as u64)?;
        let mut weights = Weights::new();
        self.needs.iter().for_each(|&need| weights.add(need));
        if weights.are_too_light() || pairing::find(&self.needs, pairing::GREEDY).is_some() {
            return Ok(None);
        }
        needs(&self.lines, defender, attacker, moves - 1).for_each(|need| weights.add(need));
        self.try_each_move(attacker, defender, moves, &weights, budget)
    }

    fn try_each_move(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u8,
        weights: &Weights,
        budget: &mut Budget,
    ) -> Result<Option<Cells>, Exhausted> {
        let slot = (attacker.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - ECHO_BITS)) as usize;
        let (cells, leeway) = (weights.undominated(), self.leeway);
        let echo = cells & 1_u64.unbounded_shl(self.echoes[slot].wrapping_sub(1).into());
        for (rank, cell) in
            (0_u32..).zip(bits::each(echo).chain(weights.heaviest_first(cells ^ echo)))
        {
            // The cost grows by 2 each time that the rank doubles.
            let cost = (10 * (rank + 2).pow(2) / 28).ilog2() as u8;
            if leeway.is_some_and(|leeway| leeway < cost) {
                self.doubts += 1;
                break;
            }
            self.leeway = leeway.map(|leeway| leeway - cost);
            let defence = self.saving_move(attacker | cell, defender, moves - 1, budget);
            self.leeway = leeway;
            if defence?.is_none() {
                self.echoes[slot] = cell.trailing_zeros() as u8 + 1;
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The first of a chain of threats that ends in a fork. Each lies on a line with the one
    /// before, whose open cells are `near`.
    fn win_by_threats(
        &self,
        attacker: Cells,
        defender: Cells,
        moves: u8,
        near: Cells,
        budget: &mut Budget,
    ) -> Result<Option<Cells>, Exhausted> {
        budget.spend(2 * self.lines.len() as u64)?;
        let own = self.prospects(attacker, defender);
        if moves < 2 || own.threats & near == 0 {
            return Ok(None);
        }
        let allowed = match self.completions(defender, attacker) {
            0 => near,
            blocks if bits::several(blocks) => return Ok(None),
            block => block,
        };
        if own.forks & allowed != 0 {
            return Ok(Some(bits::first(own.forks & allowed)));
        }
        for cell in bits::each(own.threats & allowed) {
            let defender = defender | self.completions(attacker | cell, defender);
            let open = self.lines.iter().filter(|&line| line & cell != 0 && line & defender == 0);
            let near = open.fold(0, |all, line| all | line);
            if self.win_by_threats(attacker | cell, defender, moves - 1, near, budget)?.is_some() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// A move with which the defender, on turn, outlasts the attacker's next `moves`. On a full
    /// board that is the empty set.
    pub(crate) fn saving_move(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<Cells>, Exhausted> {
        budget.spend(self.lines.len() as u64)?;
        let wins = self.completions(defender, attacker);
        if wins != 0 {
            return Ok(Some(bits::first(wins)));
        }
        let blocks = self.completions(attacker, defender);
        if blocks != 0 {
            let block = bits::first(blocks);
            return Ok((!self.wins(attacker, defender | block, moves, budget)?).then_some(block));
        }
        budget.spend(2 * self.lines.len() as u64)?;
        let weights = self.weights(attacker, defender, moves);
        let cells = weights.undominated();
        if cells == 0 {
            return Ok(Some(bits::first(self.free(attacker, defender))));
        }
        for cell in weights.heaviest_first(cells).take(LIKELY_DEFENCES) {
            if self.plainly_holds(attacker, defender | cell, moves, budget)? {
                return Ok(Some(cell));
            }
        }
        for cell in weights.heaviest_first(cells) {
            if !self.wins(attacker, defender | cell, moves, budget)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the table or a pairing shows, with no search, that the attacker on turn fails.
    fn plainly_holds(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(self.lines.len() as u64)?;
        let moves = self.in_reach(attacker, defender, moves);
        if moves <= self.table.get(self.symmetry.key(attacker, defender)).too_few {
            return Ok(true);
        }
        self.needs.clear();
        self.needs.extend(needs(&self.lines, attacker, defender, moves));
        budget.spend(2 * self.needs.len() as u64)?;
        Ok(pairing::find(&self.needs, pairing::GREEDY).is_some())
    }

    /// As many of `moves` as the board has room for, with the attacker on turn.
    fn in_reach(&self, attacker: Cells, defender: Cells, moves: u8) -> u8 {
        moves.min(self.free(attacker, defender).count_ones().div_ceil(2) as u8)
    }

    /// Whether playing `cell` wins within `moves`, this one included.
    pub(crate) fn move_wins(
        &mut self,
        mine: Cells,
        theirs: Cells,
        cell: Cells,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        Ok(self.completions(mine, theirs) & cell != 0
            || self.saving_move(mine | cell, theirs, moves - 1, budget)?.is_none())
    }

    /// The `wins` of [`Self::prospects`], found without a branch.
    pub(super) fn completions(&self, mine: Cells, theirs: Cells) -> Cells {
        let missing = self.lines.iter().map(|line| line & !mine);
        missing.fold(0, |cells, need| cells | if bits::several(need) { 0 } else { need }) & !theirs
    }

    pub(crate) fn prospects(&self, mine: Cells, theirs: Cells) -> Prospects {
        Prospects::of(self.lines.iter().filter(|&line| line & theirs == 0).map(|line| line & !mine))
    }

    /// The weights of the lines that either side could complete within `moves`.
    pub(crate) fn weights(&self, mine: Cells, theirs: Cells, moves: u8) -> Weights {
        let mut weights = Weights::new();
        needs(&self.lines, mine, theirs, moves).for_each(|need| weights.add(need));
        needs(&self.lines, theirs, mine, moves).for_each(|need| weights.add(need));
        weights
    }

    pub(crate) fn free(&self, mine: Cells, theirs: Cells) -> Cells {
        self.board & !(mine | theirs)
    }
}

/// The cells missing from each line that `mine` could complete within `moves`.
pub(super) fn needs(
    lines: &[Cells],
    mine: Cells,
    theirs: Cells,
    moves: u8,
) -> impl Iterator<Item = Cells> {
    let open = lines.iter().filter(move |&line| line & theirs == 0);
    open.map(move |line| line & !mine).filter(move |need| need.count_ones() <= moves.into())
}
