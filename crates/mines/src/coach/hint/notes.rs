//! The board as a person reads it: the mines found so far, and what each number still needs.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::{Grid, Pos};

use crate::{Position, Visible};

/// So many mines among so many cells.
#[derive(Clone, Debug)]
pub struct Need {
    /// The number that says so, or `None` for the mine count.
    pub clue: Option<Pos>,
    pub mines: usize,
    pub cells: Vec<Pos>,
}

impl Need {
    /// Its cells that `other` has too, and the rest. Cells are always in reading order.
    pub fn split(&self, other: &Self) -> (Vec<Pos>, Vec<Pos>) {
        self.cells.iter().partition(|cell| other.cells.binary_search(cell).is_ok())
    }

    /// The fewest mines that it puts on the cells of `other`.
    pub fn forces_on(&self, other: &Self) -> usize {
        self.mines.saturating_sub(self.split(other).1.len())
    }
}

/// A step that finds mines: `need` has no room elsewhere, given what `limit` lets their shared
/// cells hold.
#[derive(Clone, Debug)]
pub struct Step {
    pub need: Need,
    pub limit: Option<Need>,
    pub mines: Vec<Pos>,
}

impl Step {
    pub fn clues(&self) -> Vec<Pos> {
        self.limit.iter().chain([&self.need]).filter_map(|need| need.clue).collect()
    }
}

pub struct Notes<'a> {
    pub position: &'a Position,
    /// The numbers that touch a covered cell.
    pub clues: Vec<Pos>,
    pub is_mine: Grid<bool>,
    pub steps: Vec<Step>,
    /// The step that found each mine that the player had not.
    found_by: BTreeMap<Pos, usize>,
}

impl<'a> Notes<'a> {
    /// Starts from the mines that are uncovered, and those of `certain` that are flagged.
    pub fn new(position: &'a Position, certain: impl Iterator<Item = Pos>) -> Self {
        let cells = position.cells();
        let mut is_mine = cells.map(|&cell| cell == Visible::Mine);
        certain.for_each(|pos| is_mine[pos] = cells[pos] == Visible::Flag);
        let is_clue = |&pos: &Pos| {
            matches!(cells[pos], Visible::Number(_))
                && cells.size().neighbours(pos).any(|near| cells[near].is_covered())
        };
        let clues = cells.size().places().filter(is_clue).collect();
        Self { position, clues, is_mine, steps: Vec::new(), found_by: BTreeMap::new() }
    }

    pub fn number(&self, pos: Pos) -> Option<usize> {
        match self.position.cell(pos)? {
            Visible::Number(count) => Some(count.get().into()),
            _ => None,
        }
    }

    pub fn mines_around(&self, clue: Pos) -> Vec<Pos> {
        self.position.size().neighbours(clue).filter(|&near| self.is_mine[near]).collect()
    }

    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.position.size().places().filter(|&pos| self.is_mine[pos])
    }

    /// What the number at `clue` still needs, if it has undecided cells.
    pub fn need(&self, clue: Pos) -> Option<Need> {
        let mines = self.number(clue)? - self.mines_around(clue).len();
        let mut cells = self.undecided(self.position.size().neighbours(clue));
        cells.sort();
        (!cells.is_empty()).then_some(Need { clue: Some(clue), mines, cells })
    }

    /// What the mine count still needs.
    pub fn count(&self) -> Need {
        let mines = self.position.mines() - self.mines().count();
        Need { clue: None, mines, cells: self.undecided(self.position.size().places()) }
    }

    /// Notes the mines of `step`, and says whether any was new.
    pub fn add(&mut self, step: Step) -> bool {
        let new: Vec<Pos> = self.undecided(step.mines.iter().copied());
        for &mine in &new {
            self.is_mine[mine] = true;
            self.found_by.insert(mine, self.steps.len());
        }
        if !new.is_empty() {
            self.steps.push(step);
        }
        !new.is_empty()
    }

    /// Forgets all but the first `steps` steps.
    pub fn rewind(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.found_by.retain(|&mine, &mut step| {
            self.is_mine[mine] = step < steps;
            step < steps
        });
    }

    /// The steps that found the mines round `clues`, and those that they rest on, in order.
    pub fn steps_behind(&self, clues: &[Pos]) -> Vec<&Step> {
        let mut wanted = BTreeSet::new();
        let mut open: Vec<_> = clues.iter().map(|&clue| (clue, self.steps.len())).collect();
        while let Some((clue, before)) = open.pop() {
            for mine in self.mines_around(clue) {
                if let Some(&index) = self.found_by.get(&mine)
                    && index < before
                    && wanted.insert(index)
                {
                    let step = &self.steps[index];
                    let needs = step.limit.iter().chain([&step.need]);
                    // A step does not rest on cells that it took to be undecided.
                    let reduced = needs.filter(|need| {
                        need.clue.and_then(|clue| self.number(clue)) != Some(need.mines)
                    });
                    open.extend(reduced.filter_map(|need| Some((need.clue?, index))));
                }
            }
        }
        wanted.into_iter().map(|index| &self.steps[index]).collect()
    }

    /// The covered mines that `steps` find, and those taken off their needs or off `needs`, sorted.
    pub fn mines_used(&self, steps: &[&Step], needs: &[Need]) -> Vec<Pos> {
        let mut used = BTreeSet::from_iter(steps.iter().flat_map(|step| &step.mines).copied());
        for need in steps.iter().flat_map(|step| step.limit.iter().chain([&step.need])).chain(needs)
        {
            let mines =
                need.clue.map_or_else(|| self.mines().collect(), |at| self.mines_around(at));
            // A mine among its own cells was found later, so it was not taken off.
            used.extend(mines.into_iter().filter(|mine| need.cells.binary_search(mine).is_err()));
        }
        used.into_iter().filter(|&at| self.position.cells()[at].is_covered()).collect()
    }

    fn undecided(&self, places: impl Iterator<Item = Pos>) -> Vec<Pos> {
        places.filter(|&at| self.position.cells()[at].is_covered() && !self.is_mine[at]).collect()
    }
}
