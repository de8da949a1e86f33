//! A game in which the bot can be measured: a position, and hidden mines that fit it.

use parlor_core::{Budget, Grid, Pos, Rng};

use crate::flood::flood;
use crate::{Count, Layout, Position, SolveError, Solver, Visible};

/// The state of a [play-out](super::play_out): the position that the bot sees, and the hidden mines
/// behind it.
#[derive(Clone, Debug)]
pub struct World {
    position: Position,
    mined: Grid<bool>,
    /// The uncovered cells, in the order in which they were uncovered.
    opened: Vec<Pos>,
    position_hash: u64,
    /// The seed for replacing the layout. Clones of a world share the seed, so that two play-outs
    /// of one world have the same luck.
    seed: u64,
}

/// The share of an uncovered cell in the hash of a position. The shares are added up, so the hash
/// does not depend on the order in which the cells were uncovered.
fn hash_of_cell(cell: Pos, number: usize) -> u64 {
    let packed = ((cell.row << 8 | cell.col) << 4 | number) as u64 + 1;
    let mixed = packed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
}

impl World {
    /// A world in which `layout` lies behind `position`. The two must agree.
    pub fn new(position: &Position, layout: &Layout, rng: &mut Rng) -> Self {
        let mut world = Self {
            position: position.clone(),
            mined: Grid::from_fn(layout.size(), |at| layout.is_mine(at)),
            opened: Vec::new(),
            position_hash: 0,
            seed: rng.next_u64(),
        };
        for (at, cell) in position.cells().iter() {
            if let Visible::Number(count) = cell {
                world.note_opened(at, count.get().into());
            }
        }
        world
    }

    /// What the bot sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The uncovered cells, in the order in which they were uncovered.
    pub fn opened(&self) -> &[Pos] {
        &self.opened
    }

    /// A hash of the uncovered cells and their numbers.
    pub fn position_hash(&self) -> u64 {
        self.position_hash
    }

    /// Whether every safe cell is uncovered.
    pub fn is_won(&self) -> bool {
        self.opened.len() == self.position.level().safe_cells()
    }

    /// Uncovers `cell` and any opening that starts there. Returns false, and changes nothing, if
    /// the cell is a mine.
    pub fn open(&mut self, cell: Pos) -> bool {
        if self.mined[cell] {
            return false;
        }
        let size = self.position.size();
        flood(size, [cell], |at| {
            if !self.position.cells()[at].is_covered() {
                return false;
            }
            let number = size.neighbours(at).filter(|&near| self.mined[near]).count();
            self.position.uncover(at, Count(number as u8));
            self.note_opened(at, number);
            number == 0
        });
        true
    }

    /// Uncovers `cell`, which must not be a certain mine. If it is a mine in this world, the mines
    /// are first laid again so that it is not.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn open_and_survive(
        &mut self,
        cell: Pos,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        if self.mined[cell] {
            self.make_safe(cell, solver, budget)?;
        }
        self.open(cell);
        Ok(())
    }

    fn note_opened(&mut self, cell: Pos, number: usize) {
        self.opened.push(cell);
        self.position_hash = self.position_hash.wrapping_add(hash_of_cell(cell, number));
    }

    /// Replaces the layout with a random one in which `cell` is safe. The outside cells change as
    /// little as possible, so that two play-outs of one world still meet the same difficulties.
    fn make_safe(
        &mut self,
        cell: Pos,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let size = self.position.size();
        let rng = &mut Rng::stream(self.seed, (cell.row * size.width() + cell.col) as u64);
        let drawn = solver.draw(&self.position, Some((cell, false)), rng, budget)?;

        // The frontier cells and `cell` itself take their mines from the drawn layout.
        let mut is_redrawn = Grid::filled(size, false);
        is_redrawn[cell] = true;
        for near in self.opened.iter().flat_map(|&at| size.neighbours(at)) {
            is_redrawn[near] = true;
        }
        let mut outside = Vec::new();
        // How many more mines the outside cells have now than they have in the drawn layout.
        let mut surplus = 0_isize;
        for at in size.places().filter(|&at| self.position.cells()[at].is_covered()) {
            if is_redrawn[at] {
                self.mined[at] = drawn.is_mine(at);
            } else {
                surplus += isize::from(self.mined[at]) - isize::from(drawn.is_mine(at));
                outside.push(at);
            }
        }

        // The outside cells lose or gain just enough mines to keep the total right.
        let removes_mines = surplus > 0;
        outside.retain(|&at| self.mined[at] == removes_mines);
        for &at in rng.sample(&mut outside, surplus.unsigned_abs()).iter() {
            self.mined[at] = !removes_mines;
        }
        Ok(())
    }
}
