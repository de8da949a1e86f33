//! One question, asked depth first: can the attacker force a line within so many of its moves?

use parlor_core::{Budget, Exhausted};

use super::pairing;
use super::prospects::{Prospects, Weights};
use super::table::Table;
use crate::Position;
use crate::bits::{self, Cells};

/// More moves than any game gives a side.
pub(crate) const UNLIMITED: u8 = 33;

/// How many of the defender's moves get a quick look before any gets a search.
const LIKELY_DEFENCES: usize = 4;

pub(crate) struct Search {
    board: Cells,
    lines: Vec<Cells>,
    table: Table,
    /// Scratch space for the attacker's needs.
    needs: Vec<Cells>,
}

impl Search {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.size();
        let lines = bits::lines(size, position.in_a_row());
        Self { board: bits::all(size), lines, table: Table::new(size), needs: Vec::new() }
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
        let mut entry = self.table.get(self.table.key(attacker, defender));
        budget.spend(16)?;
        if moves <= entry.too_few || moves >= entry.enough {
            return Ok(moves >= entry.enough);
        }
        let wins = self.winning_move(attacker, defender, moves, budget)?.is_some();
        *(if wins { &mut entry.enough } else { &mut entry.too_few }) = moves;
        self.table.store(entry, budget);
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

        // Both bounds ignore the defender's own lines, which can only help the defender.
        self.needs.clear();
        self.needs.extend(needs(&self.lines, attacker, defender, moves));
        budget.spend(8 * self.needs.len() as u64)?;
        let mut weights = Weights::new();
        self.needs.iter().for_each(|&need| weights.add(need));
        if weights.are_too_light() || pairing::exists(&self.needs) {
            return Ok(None);
        }
        needs(&self.lines, defender, attacker, moves - 1).for_each(|need| weights.add(need));
        for cell in weights.heaviest_first(weights.undominated()) {
            if self.saving_move(attacker | cell, defender, moves - 1, budget)?.is_none() {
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
        if moves <= self.table.get(self.table.key(attacker, defender)).too_few {
            return Ok(true);
        }
        self.needs.clear();
        self.needs.extend(needs(&self.lines, attacker, defender, moves));
        budget.spend(2 * self.needs.len() as u64)?;
        Ok(pairing::exists(&self.needs))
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
    fn completions(&self, mine: Cells, theirs: Cells) -> Cells {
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
fn needs(lines: &[Cells], mine: Cells, theirs: Cells, moves: u8) -> impl Iterator<Item = Cells> {
    let open = lines.iter().filter(move |&line| line & theirs == 0);
    open.map(move |line| line & !mine).filter(move |need| need.count_ones() <= moves.into())
}
