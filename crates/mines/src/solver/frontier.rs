//! The unknown cells that touch a clue, as connected parts made of groups.

use std::ops::Range;

use super::knowledge::{Knowledge, Spot};
use super::window::{directions, spread_from};

/// Cells that touch exactly the same clues. Only how many of them are mines matters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    /// One of the cells, whose links are the group's clues.
    pub at: Spot,
    pub size: u8,
    first_cell: u32,
}

/// Scratch space for one square.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    /// The square has been reached if this is the frontier's `visit`.
    visit: u32,
    /// A clue's cells that are in no group yet.
    ungrouped: i8,
}

#[derive(Debug, Default)]
pub(crate) struct Frontier {
    pub groups: Vec<Group>,
    cells: Vec<Spot>,
    /// The clues reached so far, part by part.
    pub clues: Vec<Spot>,
    marks: Vec<Mark>,
    visit: u32,
    open: Vec<Spot>,
}

impl Frontier {
    pub fn clear(&mut self, known: &Knowledge) {
        self.groups.clear();
        self.cells.clear();
        self.clues.clear();
        self.visit = self.visit.wrapping_add(1);
        if self.marks.len() != known.spots() || self.visit == 0 {
            self.marks = vec![Mark::default(); known.spots()];
            self.visit = 1;
        }
    }

    pub fn has_reached(&self, at: Spot) -> bool {
        self.marks[at as usize].visit == self.visit
    }

    /// How many cells the groups hold.
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn cells_of(&self, group: Group) -> &[Spot] {
        &self.cells[group.first_cell as usize..][..group.size.into()]
    }

    /// Adds the part that holds the clue at `seed`, and returns the numbers of its groups.
    ///
    /// It always finishes the clue that has fewest cells left, so the groups come in an order that
    /// keeps few clues open, which is what makes a sweep cheap.
    pub fn add_part(&mut self, known: &Knowledge, seed: Spot) -> Range<usize> {
        let first = self.groups.len();
        self.reach_clue(known, seed);
        while let Some(&clue) =
            self.open.iter().min_by_key(|&&at| self.marks[at as usize].ungrouped)
        {
            self.group_cells_of(known, clue);
            self.open.retain(|&at| self.marks[at as usize].ungrouped > 0);
        }
        first..self.groups.len()
    }

    fn reach_clue(&mut self, known: &Knowledge, at: Spot) {
        self.marks[at as usize] = Mark { visit: self.visit, ungrouped: known.square(at).room() };
        self.open.push(at);
        self.clues.push(at);
    }

    fn group_cells_of(&mut self, known: &Knowledge, clue: Spot) {
        // Each new cell with its clues, all seen from `clue` so that they can be compared.
        let (mut found, mut count) = ([(0, 0); 8], 0);
        for direction in directions(known.square(clue).links) {
            let at = known.step(clue, direction);
            found[count] = (spread_from(direction, known.square(at).links), at);
            count += usize::from(!self.has_reached(at));
        }
        let found = &mut found[..count];
        found.sort_unstable_by_key(|&(clues, _)| clues);
        for alike in found.chunk_by(|a, b| a.0 == b.0) {
            let (at, size) = (alike[0].1, alike.len() as u8);
            self.groups.push(Group { at, size, first_cell: self.cells.len() as u32 });
            for &(_, cell) in alike {
                self.marks[cell as usize].visit = self.visit;
                self.cells.push(cell);
            }
            for touched in known.linked(at) {
                if !self.has_reached(touched) {
                    self.reach_clue(known, touched);
                }
                self.marks[touched as usize].ungrouped -= size as i8;
            }
        }
    }
}
