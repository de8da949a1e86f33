//! Sets of cells, a bit each in reading order.

use parlor_core::{Pos, Size};

use crate::win::DIRECTIONS;

pub(crate) type Cells = u64;

/// The numbers of the bits that are set, lowest first.
pub(crate) fn indices(mut cells: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (cells != 0).then_some(cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        index
    })
}

/// Each cell, as a set of one.
pub(crate) fn each(cells: Cells) -> impl Iterator<Item = Cells> + Clone {
    indices(cells).map(|index| 1 << index)
}

/// The first cell, or the empty set.
pub(crate) fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// The first two cells, or the empty set if there are fewer.
pub(crate) fn pair(cells: Cells) -> Cells {
    let second = first(cells ^ first(cells));
    if second == 0 { 0 } else { first(cells) | second }
}

pub(crate) fn several(cells: Cells) -> bool {
    cells != first(cells)
}

pub(crate) fn all(size: Size) -> Cells {
    Cells::MAX >> (Cells::BITS as usize - size.area())
}

pub(crate) fn cell_at(size: Size, pos: Pos) -> Cells {
    if size.contains(pos) { 1 << (pos.row * size.width() + pos.col) } else { 0 }
}

pub(crate) fn place_of(size: Size, cell: Cells) -> Pos {
    let index = cell.trailing_zeros() as usize;
    Pos::new(index / size.width(), index % size.width())
}

/// Every way to have `in_a_row` cells side by side.
pub(crate) fn lines(size: Size, in_a_row: usize) -> Vec<Cells> {
    let line = |start, (down, right): (isize, isize)| {
        (0..in_a_row as isize).try_fold(0, |line, steps| {
            Some(line | cell_at(size, size.step(start, down * steps, right * steps)?))
        })
    };
    size.places().flat_map(|start| DIRECTIONS.map(|step| line(start, step))).flatten().collect()
}
