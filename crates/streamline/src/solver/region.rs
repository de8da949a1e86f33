//! The free places that are joined to the goal, a bit for each.

/// Each row begins a word, and ends in a clear bit. The first row and the last are clear.
#[derive(Clone)]
pub struct Region {
    bits: Vec<u64>,
    /// The places in a row, the last of them never free.
    width: usize,
    goal: usize,
}

impl Region {
    pub fn new(
        width: usize,
        height: usize,
        goal: usize,
        free: impl Iterator<Item = usize>,
    ) -> Self {
        let mut region = Self { bits: vec![0; height * width.div_ceil(64)], width, goal };
        for place in free {
            let (word, bit) = region.locate(place);
            region.bits[word] |= bit;
        }
        region.without([].into_iter())
    }

    pub fn words(&self) -> usize {
        self.bits.len()
    }

    pub fn contains(&self, place: usize) -> bool {
        let (word, bit) = self.locate(place);
        self.bits[word] & bit != 0
    }

    /// What is still joined to the goal once `taken` are not free.
    pub fn without(&self, taken: impl Iterator<Item = usize>) -> Self {
        let mut free = self.bits.clone();
        taken.map(|place| self.locate(place)).for_each(|(word, bit)| free[word] &= !bit);
        let (across, (word, bit)) = (self.width.div_ceil(64), self.locate(self.goal));
        let (mut bits, mut grown) = (vec![0; free.len()], Vec::with_capacity(free.len()));
        bits[word] = spread(bit, free[word]);
        grown.push(word);
        while let Some(word) = grown.pop() {
            let own = bits[word];
            for (next, seeds) in [
                (word - across, own),
                (word + across, own),
                (word - 1, own << 63),
                (word + 1, own >> 63),
            ] {
                let new = seeds & free[next] & !bits[next];
                if new != 0 {
                    bits[next] |= spread(new, free[next]);
                    grown.push(next);
                }
            }
        }
        Self { bits, ..*self }
    }

    /// A hash of the region with the snake at `head`. It is wide enough that two never collide in practice.
    pub fn fingerprint(&self, head: usize) -> u128 {
        const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
        let mix =
            |hash: u128, word: u64| (hash ^ u128::from(word)).wrapping_mul(ODD).rotate_left(61);
        self.bits.iter().copied().fold(mix(0, head as u64), mix)
    }

    fn locate(&self, place: usize) -> (usize, u64) {
        let (row, col) = (place / self.width, place % self.width);
        (row * self.width.div_ceil(64) + col / 64, 1 << (col % 64))
    }
}

/// The runs of `free` bits that hold any of `seeds`. A carry runs up each to its end, and
/// shifts that double run down it.
fn spread(seeds: u64, free: u64) -> u64 {
    let (mut run, mut open) = ((free.wrapping_add(seeds) ^ free) & free | seeds, free);
    for shift in [1, 2, 4, 8, 16, 32] {
        (run, open) = (run | run >> shift & open, open & open >> shift);
    }
    run
}
