//! What each cell shows in each layout of an endgame.

use parlor_core::{Budget, Exhausted};
use rustc_hash::FxHashMap;

use crate::bot::layouts::Layouts;
use crate::solver::{Knowledge, Spot};

/// What a cell shows in one layout is stored as a single bit: bit `n` if the cell touches `n` of
/// the layout's mines, or this bit if the cell is a mine. The bitwise OR over a set of layouts then
/// lists everything that the cell can show.
pub(super) const MINE_BIT: u32 = 9;
pub(super) const MINE: u16 = 1 << MINE_BIT;

/// Cells are handled in blocks of this many, which the compiler turns into vector instructions.
pub(super) const LANES: usize = 16;
pub(super) type Block = [u16; LANES];

/// A table with a row for each layout, and a column for each cell.
#[derive(Debug, Default)]
pub(super) struct Table {
    /// The cell that each column stands for.
    pub cells: Vec<Spot>,
    blocks: Vec<Block>,
    pub blocks_per_row: usize,
}

impl Table {
    /// Works out what each cell shows in each of `layouts`.
    pub fn fill(
        &mut self,
        known: &Knowledge,
        layouts: &Layouts,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cells.clone_from(&layouts.cells);
        // A cell that is known to be safe gets a column too, if its number could teach something.
        self.cells.extend(known.safe.iter().filter(|&&at| known.unknown_around(at) != 0));
        self.blocks_per_row = self.cells.len().div_ceil(LANES).max(1);
        let blocks = layouts.len() * self.blocks_per_row;
        budget.hold(blocks * size_of::<Block>())?;
        budget.spend(4 * blocks as u64)?;

        let column_of: FxHashMap<Spot, usize> = self.cells.iter().copied().zip(0..).collect();
        let columns_around = |&at: &Spot| {
            known.around(at).iter().filter_map(|near| column_of.get(near).copied()).collect()
        };
        let neighbours: Vec<Vec<usize>> = layouts.cells.iter().map(columns_around).collect();

        // Every cell starts as a zero, and each mine moves the bit of each neighbour up by one.
        self.blocks.clear();
        self.blocks.resize(blocks, [1; LANES]);
        for (layout, row) in self.blocks.chunks_mut(self.blocks_per_row).enumerate() {
            let row = row.as_flattened_mut();
            for mine in layouts.mines_of(layout) {
                row[mine] = MINE;
                for &near in &neighbours[mine] {
                    row[near] = (row[near] << 1).min(MINE);
                }
            }
        }
        Ok(())
    }

    pub fn layout_count(&self) -> usize {
        self.blocks.len() / self.blocks_per_row
    }

    /// The bit for what the cell of `column` shows in `layout`.
    #[inline]
    pub fn shown(&self, layout: u16, column: usize) -> u16 {
        self.blocks.as_flattened()[usize::from(layout) * self.blocks_per_row * LANES + column]
    }

    /// The bits for what the cells of one block show in `layout`.
    #[inline]
    pub fn block(&self, layout: u16, block: usize) -> &Block {
        &self.blocks[usize::from(layout) * self.blocks_per_row + block]
    }
}
