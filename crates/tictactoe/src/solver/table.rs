//! What the search has proved so far, shared among a position's turns and reflections.

use parlor_core::{Budget, Pos, Size};

use crate::bits::{self, Cells};

/// The attacker's and the defender's stones, in whichever orientation sorts first.
pub(super) type Key = (Cells, Cells);

/// Bounds on the number of moves that the attacker, on turn, needs to win.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: Key,
    pub(super) too_few: u8,
    pub(super) enough: u8,
}

impl Entry {
    const fn unproved(key: Key) -> Self {
        Self { key, too_few: 0, enough: u8::MAX }
    }
}

/// Starts small and doubles while the budget allows. A newer entry evicts an older one.
pub(super) struct Table {
    /// Where each cell lands under each symmetry.
    images: Vec<[Cells; 8]>,
    entries: Vec<Entry>,
    stores: usize,
}

impl Table {
    pub(super) fn new(size: Size) -> Self {
        let image = |pos: Pos, symmetry: usize| {
            let row = if symmetry & 1 == 0 { pos.row } else { size.height() - 1 - pos.row };
            let col = if symmetry & 2 == 0 { pos.col } else { size.width() - 1 - pos.col };
            let transpose = symmetry & 4 != 0 && size == size.transposed();
            bits::cell_at(size, if transpose { Pos::new(col, row) } else { Pos::new(row, col) })
        };
        let images = size.places().map(|pos| std::array::from_fn(|each| image(pos, each)));
        Self { images: images.collect(), entries: vec![Entry::unproved((0, 0)); 256], stores: 0 }
    }

    pub(super) fn key(&self, attacker: Cells, defender: Cells) -> Key {
        let [attacker, defender] = [attacker, defender].map(|stones| {
            bits::indices(stones).fold([0; 8], |images: [Cells; 8], cell| {
                std::array::from_fn(|each| images[each] | self.images[cell][each])
            })
        });
        attacker.into_iter().zip(defender).fold((Cells::MAX, Cells::MAX), Key::min)
    }

    pub(super) fn get(&self, key: Key) -> Entry {
        let entry = self.entries[self.slot(key)];
        if entry.key == key { entry } else { Entry::unproved(key) }
    }

    pub(super) fn store(&mut self, entry: Entry, budget: &Budget) {
        self.stores += 1;
        let length = self.entries.len();
        // While it doubles, the old and the new entries are both held.
        if 2 * self.stores > length && budget.hold(3 * length * size_of::<Entry>()).is_ok() {
            let old =
                std::mem::replace(&mut self.entries, vec![Entry::unproved((0, 0)); 2 * length]);
            old.into_iter().for_each(|entry| self.put(entry));
        }
        self.put(entry);
    }

    fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }

    fn slot(&self, (attacker, defender): Key) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (attacker.wrapping_mul(ODD).rotate_left(32) ^ defender).wrapping_mul(ODD);
        (hash >> (64 - self.entries.len().ilog2())) as usize
    }
}
