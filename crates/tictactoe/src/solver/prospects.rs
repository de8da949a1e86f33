//! What one side can still make of the board.

use crate::bits::{self, Cells};

/// One side's immediate chances, from what each of its open lines still needs.
pub(crate) struct Prospects {
    /// The cells that complete a line.
    pub(crate) wins: Cells,
    /// The cells that leave two different ways to complete one.
    pub(crate) forks: Cells,
    /// The cells that leave at least one.
    pub(crate) threats: Cells,
}

impl Prospects {
    pub(crate) fn of(needs: impl Iterator<Item = Cells>) -> Self {
        let (mut wins, mut forks, mut threats) = (0, 0, 0);
        let mut partner = [0_u8; 64];
        for need in needs {
            let rest = need ^ bits::first(need);
            if rest == 0 {
                wins |= need;
            } else if !bits::several(rest) {
                let (low, high) = (need.trailing_zeros() as u8, rest.trailing_zeros() as u8);
                for (cell, other) in [(low, high), (high, low)] {
                    if std::mem::replace(&mut partner[usize::from(cell)], other) != other {
                        forks |= threats & 1 << cell;
                    }
                }
                threats |= need;
            }
        }
        Self { wins, forks, threats }
    }
}

/// What each cell is worth. A line that needs n more stones adds 2^-n to each cell that it needs.
pub(crate) struct Weights {
    of_cell: [u64; 64],
    total: u64,
    /// For each cell, the cells that lie on every line through it.
    companions: [Cells; 64],
    used: Cells,
}

/// The weight of a complete line.
const WHOLE: u64 = 1 << 40;

impl Weights {
    pub(crate) fn new() -> Self {
        Self { of_cell: [0; 64], total: 0, companions: [Cells::MAX; 64], used: 0 }
    }

    pub(crate) fn add(&mut self, need: Cells) {
        // Rounding up keeps the bound sound for very long lines.
        let weight = WHOLE >> need.count_ones().min(WHOLE.ilog2());
        self.total += weight;
        self.used |= need;
        for cell in bits::indices(need) {
            self.of_cell[cell] += weight;
            self.companions[cell] &= need;
        }
    }

    pub(crate) fn of(&self, cell: Cells) -> u64 {
        self.of_cell[cell.trailing_zeros() as usize]
    }

    /// Erdős and Selfridge: a blocker who always takes the heaviest cell never lets the total
    /// grow, so lines that weigh less than a whole one after their owner's move are hopeless.
    pub(crate) fn are_too_light(&self) -> bool {
        self.total < WHOLE
            && bits::indices(self.used).all(|cell| self.total + self.of_cell[cell] < WHOLE)
    }

    /// The cells worth playing. One is not if another lies on all of its lines, since that one
    /// does all that it does. Of cells with just the same lines, the first stays.
    pub(crate) fn undominated(&self) -> Cells {
        let beats =
            |rival: usize, cell: usize| rival < cell || self.companions[rival] >> cell & 1 == 0;
        bits::indices(self.used)
            .filter(|&cell| !bits::indices(self.companions[cell]).any(|rival| beats(rival, cell)))
            .fold(0, |kept, cell| kept | 1 << cell)
    }

    /// The cells of all the lines.
    pub(crate) fn used(&self) -> Cells {
        self.used
    }

    /// The cells whose lines all pass through `cell`, which is one of them.
    pub(crate) fn dominated_by(&self, cell: Cells) -> Cells {
        let dominated =
            bits::indices(self.used).filter(|&other| self.companions[other] & cell != 0);
        dominated.fold(0, |all, other| all | 1 << other)
    }

    /// Two cells with just the same lines, or none.
    pub(crate) fn twins(&self) -> Cells {
        let twins = |cell: usize| {
            let is_twin = |&other: &usize| other != cell && self.companions[other] >> cell & 1 == 1;
            bits::indices(self.companions[cell]).find(is_twin).map(|other| 1 << cell | 1 << other)
        };
        bits::indices(self.used).find_map(twins).unwrap_or(0)
    }

    pub(crate) fn heaviest_first(&self, mut cells: Cells) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let heaviest = bits::each(cells).max_by_key(|&cell| self.of(cell))?;
            cells ^= heaviest;
            Some(heaviest)
        })
    }
}
