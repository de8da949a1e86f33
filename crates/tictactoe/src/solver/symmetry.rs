//! The turns and reflections of a board.

use parlor_core::{Pos, Size};

use super::table::Key;
use crate::bits::{self, Cells};

/// Where each cell lands under each of them.
pub(super) struct Symmetry(Vec<[Cells; 8]>);

impl Symmetry {
    pub(super) fn new(size: Size) -> Self {
        let image = |pos: Pos, symmetry: usize| {
            let row = if symmetry & 1 == 0 { pos.row } else { size.height() - 1 - pos.row };
            let col = if symmetry & 2 == 0 { pos.col } else { size.width() - 1 - pos.col };
            let transpose = symmetry & 4 != 0 && size == size.transposed();
            bits::cell_at(size, if transpose { Pos::new(col, row) } else { Pos::new(row, col) })
        };
        Self(size.places().map(|pos| std::array::from_fn(|each| image(pos, each))).collect())
    }

    /// The stones in whichever orientation sorts first.
    pub(super) fn key(&self, attacker: Cells, defender: Cells) -> Key {
        let [attacker, defender] = [attacker, defender].map(|stones| {
            bits::indices(stones).fold([0; 8], |images: [Cells; 8], cell| {
                std::array::from_fn(|each| images[each] | self.0[cell][each])
            })
        });
        attacker.into_iter().zip(defender).fold((Cells::MAX, Cells::MAX), Key::min)
    }
}
