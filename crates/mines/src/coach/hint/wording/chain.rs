//! Words a proof by contradiction: "If this were a mine, ... Then ... But then ...". Each link of
//! the chain gets a page of its own.

use parlor_core::{Phrase, Pos, phrase};

use super::{StepWriter, count_of_mines, outcome, total_if_disjoint};
use crate::coach::hint::notes::{Decided, Need, clues_of};
use crate::coach::hint::prover::Supposition;
use crate::coach::hint::what_if::{self, Conflict, Link};
use crate::coach::words::list;

/// Every subset of the clues is tried against the mine count, but only up to this many clues.
const MOST_CLUES_SUMMED: usize = 8;

impl StepWriter<'_> {
    /// Proves `key_cell` safe or a mine by supposing the opposite.
    pub(super) fn by_contradiction(&mut self) {
        let cell = self.key_cell;
        let opposite = Supposition { cell, is_mine: !self.key_is_mine };
        let chain = what_if::follow(opposite, self.needs);

        let mut supposed = vec![(cell, opposite.is_mine)];
        let condition = if opposite.is_mine { " were a mine, " } else { " were safe, " };
        let mut opening = phrase!["If ", cell, condition];
        for link in &chain.links {
            supposed.extend(link.decided.cells());
            let words = phrase![opening, self.describe_link(link), "."];
            self.add_page(words, clues_of(link.needs()), supposed.iter().copied().collect());
            opening = phrase!["Then "];
        }

        if !chain.links.is_empty() {
            opening = phrase!["But then "];
        }
        let words = phrase![opening, self.describe_conflict(&chain.conflict), "."];
        let clues = match &chain.conflict {
            Conflict::TooManyMines(need) | Conflict::TooFewMines(need) => clues_of([need]),
            Conflict::Overflow { forcing, overfilled } => clues_of([forcing, overfilled]),
            Conflict::Unsatisfiable(needs) => clues_of(needs),
        };
        self.add_page(words, clues, supposed.into_iter().collect());

        let proved = Decided::from_iter([(cell, self.key_is_mine)]);
        let others: Decided = self.decided.cells().filter(|&(at, _)| at != cell).collect();
        let mut words = phrase!["That cannot be, so ", outcome(&proved), "."];
        if !others.is_empty() {
            words = phrase![words, " By the same numbers, ", outcome(&others), "."];
        }
        self.conclude(words);
    }

    fn describe_link(&self, Link { need, filled, decided }: &Link) -> Phrase {
        let name = self.name(need);
        let reason = match filled {
            Some(filled) if need.is_mine_count() => {
                phrase!["the mines left would give ", self.name(filled), " all its mines"]
            }
            Some(filled) if filled.is_mine_count() => {
                phrase![name, " would take every mine that is left"]
            }
            Some(filled) if decided.mines.is_empty() => {
                phrase![name, " would give ", self.name(filled), " all its mines"]
            }
            Some(filled) => {
                let most = count_of_mines(filled.mines);
                phrase![name, " could share only ", most, " with ", self.name(filled)]
            }
            None if need.is_mine_count() && need.mines == 0 => phrase!["no mine would be left"],
            None if need.is_mine_count() => phrase!["there would be as many mines left as cells"],
            None if need.mines == 0 => phrase![name, " would have all its mines"],
            None => phrase![name, " would need all its other cells"],
        };
        phrase![reason, ", so ", supposed_outcome(decided)]
    }

    fn describe_conflict(&self, conflict: &Conflict) -> Phrase {
        match conflict {
            Conflict::TooManyMines(need) if need.is_mine_count() => {
                phrase!["there would be too many mines"]
            }
            Conflict::TooManyMines(need) => phrase![self.name(need), " would have too many mines"],
            Conflict::TooFewMines(need) if need.is_mine_count() => {
                phrase!["there would be no room for all the mines"]
            }
            Conflict::TooFewMines(need) => phrase![self.name(need), " could not get enough mines"],
            Conflict::Overflow { forcing, overfilled } if forcing.is_mine_count() => {
                phrase!["the mines left would be too many for ", self.name(overfilled)]
            }
            Conflict::Overflow { forcing, overfilled } if overfilled.is_mine_count() => {
                phrase![self.name(forcing), " would need more mines than are left"]
            }
            Conflict::Overflow { forcing, overfilled } => {
                phrase![
                    self.name(forcing),
                    " would give ",
                    self.name(overfilled),
                    " too many mines"
                ]
            }
            Conflict::Unsatisfiable(needs) => self.find_wrong_sum(needs).unwrap_or_else(|| {
                phrase!["no way of placing the other mines would suit ", self.names(needs)]
            }),
        }
    }

    /// Looks among `needs` for the fewest clues whose mines add up to a total that the mine count
    /// rules out, and describes that sum. A sum is easier to check than a bare claim.
    fn find_wrong_sum(&self, needs: &[Need]) -> Option<Phrase> {
        let (count, clue_needs) = needs.split_last()?;
        if !count.is_mine_count() || clue_needs.len() > MOST_CLUES_SUMMED {
            return None;
        }
        // A subset has one bit for each clue.
        let mut subsets: Vec<u32> = (1..1 << clue_needs.len()).collect();
        subsets.sort_by_key(|subset| subset.count_ones());
        subsets.into_iter().find_map(|subset| {
            let chosen: Vec<Need> = (0..clue_needs.len())
                .filter(|index| subset >> index & 1 == 1)
                .map(|index| clue_needs[index].clone())
                .collect();
            self.describe_wrong_sum(&chosen, count)
        })
    }

    /// Says that `clue_needs` take more mines than are left, or so few that the rest would not fit
    /// on the other cells. Returns `None` if neither is so.
    fn describe_wrong_sum(&self, clue_needs: &[Need], count: &Need) -> Option<Phrase> {
        let left = count.mines;
        if let Some(total) = total_if_disjoint(clue_needs)
            && total > left
        {
            let demand = phrase![" would need ", total, " more mines, with only ", left, " left"];
            return Some(phrase![self.names(clue_needs), demand]);
        }
        // Clues that share cells may share mines too, so their sum is only an upper bound.
        let most: usize = clue_needs.iter().map(|need| need.mines).sum();
        let is_elsewhere = |&&at: &&Pos| !clue_needs.iter().any(|need| need.contains(at));
        let room_elsewhere = count.cells.iter().filter(is_elsewhere).count();
        if most + room_elsewhere >= left {
            return None;
        }
        let limit = phrase![" could take only ", most, " of the ", left, " mines left"];
        Some(phrase![self.names(clue_needs), limit, ", and the rest would not fit elsewhere"])
    }
}

/// States what the cells would be, as in "(0,0) would be a mine, and (0,1) safe".
fn supposed_outcome(Decided { mines, safe }: &Decided) -> Phrase {
    let would_be_mines = if mines.len() == 1 { " would be a mine" } else { " would be mines" };
    if safe.is_empty() {
        phrase![list(mines, "and"), would_be_mines]
    } else if mines.is_empty() {
        phrase![list(safe, "and"), " would be safe"]
    } else {
        phrase![list(mines, "and"), would_be_mines, ", and ", list(safe, "and"), " safe"]
    }
}
