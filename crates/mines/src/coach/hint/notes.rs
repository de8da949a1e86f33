//! The board as a person reads it: the cells decided so far, and what each number still needs.

use parlor_core::{Grid, Pos};

use crate::{Position, Visible};

/// So many mines among so many cells.
#[derive(Clone, Debug)]
pub struct Need {
    /// The number that says so, or `None` for the mine count.
    pub clue: Option<Pos>,
    pub mines: usize,
    /// In reading order.
    pub cells: Vec<Pos>,
}

/// Cells that are found to be mines or safe, each in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decided {
    pub mines: Vec<Pos>,
    pub safe: Vec<Pos>,
}

impl Decided {
    /// Each cell, and whether it is a mine.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, bool)> {
        self.mines.iter().map(|&at| (at, true)).chain(self.safe.iter().map(|&at| (at, false)))
    }

    pub fn is_empty(&self) -> bool {
        self.mines.is_empty() && self.safe.is_empty()
    }

    pub fn has(&self, cell: Pos) -> bool {
        self.cells().any(|(at, _)| at == cell)
    }
}

impl FromIterator<(Pos, bool)> for Decided {
    fn from_iter<I: IntoIterator<Item = (Pos, bool)>>(cells: I) -> Self {
        let mut decided = Self::default();
        for (at, is_mine) in std::collections::BTreeMap::from_iter(cells) {
            if is_mine { &mut decided.mines } else { &mut decided.safe }.push(at);
        }
        decided
    }
}

impl Need {
    pub fn has(&self, cell: Pos) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// Its cells that `other` has too, and the rest.
    pub fn split(&self, other: &Self) -> (Vec<Pos>, Vec<Pos>) {
        self.cells.iter().partition(|&&cell| other.has(cell))
    }

    /// The fewest mines that it puts on the cells of `other`.
    pub fn forces_on(&self, other: &Self) -> usize {
        self.mines.saturating_sub(self.cells.iter().filter(|&&cell| !other.has(cell)).count())
    }

    /// What it decides if it needs all its cells, or none.
    pub fn alone(&self) -> Option<Decided> {
        let is_plain = self.mines == 0 || self.mines == self.cells.len();
        is_plain.then(|| self.cells.iter().map(|&at| (at, self.mines > 0)).collect())
    }

    /// What it decides by filling `other`: its own cells are mines, and those of `other` safe. If
    /// neither decides anything alone, this rule is all that two needs can do.
    pub fn filling(&self, other: &Self) -> Option<Decided> {
        let decided = || Decided { mines: self.split(other).1, safe: other.split(self).1 };
        (self.forces_on(other) == other.mines).then(decided).filter(|cells| !cells.is_empty())
    }
}

#[derive(Clone)]
pub struct Notes<'a> {
    pub position: &'a Position,
    /// Whether each cell is a mine, once that is decided. Uncovered cells are.
    pub is_mine: Grid<Option<bool>>,
}

impl<'a> Notes<'a> {
    /// Starts from the cells that are uncovered, and the mines of `certain` that are flagged.
    pub fn new(position: &'a Position, certain: impl Iterator<Item = Pos>) -> Self {
        let cells = position.cells();
        let mut is_mine = cells.map(|&cell| (!cell.is_covered()).then_some(cell == Visible::Mine));
        certain
            .filter(|&pos| cells[pos] == Visible::Flag)
            .for_each(|pos| is_mine[pos] = Some(true));
        Self { position, is_mine }
    }

    pub fn add(&mut self, decided: &Decided) {
        decided.cells().for_each(|(at, is_mine)| self.is_mine[at] = Some(is_mine));
    }

    /// The numbers that touch a covered cell.
    pub fn clues(&self) -> Vec<Pos> {
        let (cells, size) = (self.position.cells(), self.position.size());
        let touches_cover = |pos| size.neighbours(pos).any(|near| cells[near].is_covered());
        size.places().filter(|&pos| self.number(pos).is_some() && touches_cover(pos)).collect()
    }

    pub fn number(&self, pos: Pos) -> Option<usize> {
        match self.position.cell(pos)? {
            Visible::Number(count) => Some(count.get().into()),
            _ => None,
        }
    }

    /// What the number at `clue` still needs, if it has undecided cells.
    pub fn need(&self, clue: Pos) -> Option<Need> {
        let mut need = self.need_of(self.number(clue)?, self.position.size().neighbours(clue));
        need.cells.sort_unstable();
        (!need.cells.is_empty()).then_some(Need { clue: Some(clue), ..need })
    }

    /// What the mine count still needs.
    pub fn count(&self) -> Need {
        self.need_of(self.position.mines(), self.position.size().places())
    }

    /// The covered cells among `places` that are decided.
    pub fn known(&self, places: impl Iterator<Item = Pos>) -> Decided {
        let covered = places.filter(|&at| self.position.cells()[at].is_covered());
        covered.filter_map(|at| Some((at, self.is_mine[at]?))).collect()
    }

    /// The cells that `needs` are about, decided or not. Some may come twice.
    pub fn reach(&self, needs: &[Need]) -> Vec<Pos> {
        let size = self.position.size();
        match needs.iter().map(|need| need.clue).collect::<Option<Vec<_>>>() {
            Some(clues) => clues.into_iter().flat_map(|clue| size.neighbours(clue)).collect(),
            None => size.places().collect(),
        }
    }

    fn need_of(&self, mines: usize, places: impl Iterator<Item = Pos> + Clone) -> Need {
        let found = places.clone().filter(|&at| self.is_mine[at] == Some(true)).count();
        let cells = places.filter(|&at| self.is_mine[at].is_none()).collect();
        Need { clue: None, mines: mines - found, cells }
    }
}
