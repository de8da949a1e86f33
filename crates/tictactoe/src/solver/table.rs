//! What a search has proved so far.

use parlor_core::Budget;

pub(super) type Key = (u64, u64);

/// Starts small and doubles while the budget allows. A newer entry evicts an older one.
pub(super) struct Table<T> {
    entries: Vec<(Key, T)>,
    stores: usize,
    /// How much of the budget's memory it may take.
    percent: usize,
}

impl<T: Copy + Default> Table<T> {
    pub(super) fn new(percent: usize) -> Self {
        Self { entries: vec![Default::default(); 64], stores: 0, percent }
    }

    /// The default stands for nothing proved.
    pub(super) fn get(&self, key: Key) -> T {
        let (held, value) = self.entries[self.slot(key)];
        if held == key { value } else { T::default() }
    }

    pub(super) fn store(&mut self, key: Key, value: T, budget: &Budget) {
        self.stores += 1;
        let length = self.entries.len();
        // While it doubles, the old and the new entries are both held.
        let bytes = 3 * length * size_of::<(Key, T)>();
        if 2 * self.stores > length && bytes <= budget.memory() / 100 * self.percent {
            let old = std::mem::replace(&mut self.entries, vec![Default::default(); 2 * length]);
            old.into_iter().for_each(|entry| self.put(entry));
        }
        self.put((key, value));
    }

    fn put(&mut self, entry: (Key, T)) {
        let slot = self.slot(entry.0);
        self.entries[slot] = entry;
    }

    fn slot(&self, (first, second): Key) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (first.wrapping_mul(ODD).rotate_left(32) ^ second).wrapping_mul(ODD);
        (hash >> (64 - self.entries.len().ilog2())) as usize
    }
}
