//! Small sets of cells near one another, as bits.
//!
//! A cell's links are a byte, one bit a direction. To compare the links of nearby cells, they are
//! spread into a *window*: a `u64` read as eight rows of eight cells.

/// The directions, in reading order.
pub(super) const AROUND: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[inline]
pub(super) const fn opposite(direction: usize) -> usize {
    7 - direction
}

/// The directions whose bits are set in `links`.
#[inline]
pub(crate) fn directions(links: u8) -> impl Iterator<Item = usize> {
    bits(links.into())
}

/// The numbers of the set bits, from the lowest.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// How many bits of `links` are set. A table, since baseline x86-64 has no instruction for it.
#[inline]
pub(super) fn count(links: u8) -> i8 {
    const COUNTS: [i8; 256] = {
        let (mut counts, mut links) = ([0; 256], 0_usize);
        while links < 256 {
            counts[links] = links.count_ones() as i8;
            links += 1;
        }
        counts
    };
    COUNTS[usize::from(links)]
}

/// `links` as a 3x3 square in the top left corner of a window.
#[inline]
pub(super) fn spread(links: u8) -> u64 {
    let links = u64::from(links);
    links & 0b111 | (links & 0b1000) << 5 | (links & 0b1_0000) << 6 | (links & 0b1110_0000) << 11
}

/// The `links` of a cell's neighbour in `direction`, in a window with that cell at row 2, column 2.
#[inline]
pub(super) fn spread_from(direction: usize, links: u8) -> u64 {
    const SHIFTS: [u8; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
    spread(links) << SHIFTS[direction & 7]
}

/// How far down and right `bit` is from the cell at row and column `centre`.
#[inline]
pub(super) fn offset(bit: usize, centre: i32) -> (i32, i32) {
    (bit as i32 / 8 - centre, bit as i32 % 8 - centre)
}
