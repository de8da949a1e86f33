//! The board as a person reads it: the cells decided so far, and what each clue still needs.

use std::collections::BTreeMap;

use parlor_core::{Grid, Pos};

use crate::{Position, Visible};

/// The statement that exactly `mines` of `cells` are mines. A need comes from one clue or from the
/// mine count, with the cells that are already decided taken out.
#[derive(Clone, Debug)]
pub struct Need {
    /// The clue that the need comes from, or `None` if the need comes from the mine count.
    pub clue: Option<Pos>,
    pub mines: usize,
    /// The undecided cells, in reading order.
    pub cells: Vec<Pos>,
}

/// Cells that have been found to be mines, and cells that have been found to be safe. Each list is
/// in reading order, except in a copy that was reordered for a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decided {
    pub mines: Vec<Pos>,
    pub safe: Vec<Pos>,
}

impl Decided {
    /// Each cell, and whether the cell is a mine. The mines come first.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, bool)> {
        let mines = self.mines.iter().map(|&at| (at, true));
        let safe = self.safe.iter().map(|&at| (at, false));
        mines.chain(safe)
    }

    pub fn is_empty(&self) -> bool {
        self.mines.is_empty() && self.safe.is_empty()
    }

    pub fn contains(&self, cell: Pos) -> bool {
        self.mines.contains(&cell) || self.safe.contains(&cell)
    }
}

impl FromIterator<(Pos, bool)> for Decided {
    fn from_iter<I: IntoIterator<Item = (Pos, bool)>>(cells: I) -> Self {
        let mut decided = Self::default();
        // The map sorts the cells, and drops repeats.
        for (at, is_mine) in BTreeMap::from_iter(cells) {
            if is_mine {
                decided.mines.push(at);
            } else {
                decided.safe.push(at);
            }
        }
        decided
    }
}

impl Need {
    pub fn contains(&self, cell: Pos) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    pub fn is_mine_count(&self) -> bool {
        self.clue.is_none()
    }

    /// The cells that this need and `other` have in common.
    pub fn shared_with(&self, other: &Self) -> Vec<Pos> {
        self.cells.iter().copied().filter(|&cell| other.contains(cell)).collect()
    }

    /// The cells of this need that `other` does not have.
    fn not_shared_with(&self, other: &Self) -> impl Iterator<Item = Pos> {
        self.cells.iter().copied().filter(|&cell| !other.contains(cell))
    }

    /// The fewest mines that this need must put on the cells that it shares with `other`.
    pub fn forces_on(&self, other: &Self) -> usize {
        self.mines.saturating_sub(self.not_shared_with(other).count())
    }

    /// What this need decides by itself, which happens if all its cells are mines or none is.
    pub fn decides_alone(&self) -> Option<Decided> {
        if self.mines == 0 {
            Some(Decided { mines: Vec::new(), safe: self.cells.clone() })
        } else if self.mines == self.cells.len() {
            Some(Decided { mines: self.cells.clone(), safe: Vec::new() })
        } else {
            None
        }
    }

    /// What this need decides if it *fills* `other`, which means that it forces all the mines of
    /// `other` onto their shared cells. The unshared cells of this need are then mines, and the
    /// unshared cells of `other` are safe.
    ///
    /// If neither need decides anything alone, filling is the only way for two needs to decide a
    /// cell.
    pub fn decides_by_filling(&self, other: &Self) -> Option<Decided> {
        if self.forces_on(other) != other.mines {
            return None;
        }
        let decided = Decided {
            mines: self.not_shared_with(other).collect(),
            safe: other.not_shared_with(self).collect(),
        };
        (!decided.is_empty()).then_some(decided)
    }
}

/// The clues that `needs` come from. A need from the mine count has no clue, and is left out.
pub fn clues_of<'a>(needs: impl IntoIterator<Item = &'a Need>) -> Vec<Pos> {
    needs.into_iter().filter_map(|need| need.clue).collect()
}

/// The working state of a proof: which cells of a position are *decided*, that is, known so far to
/// be safe or to be mines.
#[derive(Clone)]
pub struct Notes<'a> {
    pub position: &'a Position,
    /// Whether each cell is a mine, or `None` while the cell is undecided. Every uncovered cell is
    /// decided from the start: a number as safe, and an uncovered mine as a mine.
    pub is_mine: Grid<Option<bool>>,
}

impl<'a> Notes<'a> {
    /// Notes in which only the uncovered cells are decided.
    pub fn ignoring_flags(position: &'a Position) -> Self {
        let decide = |&cell: &Visible| (!cell.is_covered()).then_some(cell == Visible::Mine);
        Self { position, is_mine: position.cells().map(decide) }
    }

    /// Notes in which the flags on `certain_mines` are decided too. The player has found those
    /// mines already, so a hint need not prove them again.
    pub fn trusting_flags(
        position: &'a Position,
        certain_mines: impl Iterator<Item = Pos>,
    ) -> Self {
        let mut notes = Self::ignoring_flags(position);
        for mine in certain_mines {
            if position.cells()[mine] == Visible::Flag {
                notes.is_mine[mine] = Some(true);
            }
        }
        notes
    }

    pub fn add(&mut self, decided: &Decided) {
        for (at, is_mine) in decided.cells() {
            self.is_mine[at] = Some(is_mine);
        }
    }

    /// The clues that touch a covered cell, in reading order.
    pub fn clues(&self) -> Vec<Pos> {
        let size = self.position.size();
        let cells = self.position.cells();
        let touches_covered = |pos| size.neighbours(pos).any(|near| cells[near].is_covered());
        size.places().filter(|&pos| self.number(pos).is_some() && touches_covered(pos)).collect()
    }

    /// The number that the cell at `pos` shows, if the cell is a clue.
    pub fn number(&self, pos: Pos) -> Option<usize> {
        match self.position.cell(pos)? {
            Visible::Number(count) => Some(count.get().into()),
            _ => None,
        }
    }

    /// What the clue at `clue` still needs. Returns `None` if the cell is no clue, or if all its
    /// neighbours are decided.
    pub fn need(&self, clue: Pos) -> Option<Need> {
        let neighbours = self.position.size().neighbours(clue);
        let need = self.remaining_need(Some(clue), self.number(clue)?, neighbours);
        (!need.cells.is_empty()).then_some(need)
    }

    /// What the mine count still needs.
    pub fn mine_count_need(&self) -> Need {
        self.remaining_need(None, self.position.mines(), self.position.size().places())
    }

    /// The covered cells that are already decided, among the cells that `needs` are about: the
    /// neighbours of their clues, or the whole board if the mine count is one of the needs.
    pub fn decided_around(&self, needs: &[Need]) -> Decided {
        let size = self.position.size();
        let places: Vec<Pos> = if needs.iter().any(Need::is_mine_count) {
            size.places().collect()
        } else {
            clues_of(needs).into_iter().flat_map(|clue| size.neighbours(clue)).collect()
        };
        let covered = places.into_iter().filter(|&at| self.position.cells()[at].is_covered());
        covered.filter_map(|at| Some((at, self.is_mine[at]?))).collect()
    }

    /// The need for `mines` mines among `places`, with the decided cells taken out.
    fn remaining_need(
        &self,
        clue: Option<Pos>,
        mines: usize,
        places: impl Iterator<Item = Pos> + Clone,
    ) -> Need {
        let mines_found = places.clone().filter(|&at| self.is_mine[at] == Some(true)).count();
        let cells = places.filter(|&at| self.is_mine[at].is_none()).collect();
        Need { clue, mines: mines - mines_found, cells }
    }
}
