use std::ops::{Index, IndexMut};

use crate::{Pos, Size};

/// A rectangle of values.
///
/// [`get`](Self::get) and [`get_mut`](Self::get_mut) take any place. Indexing is for places known
/// to be on the grid: like a slice's, it panics on others.
///
/// ```
/// use parlor_core::{Grid, Pos};
///
/// let grid = Grid::from_fn("3x2".parse()?, |pos| pos.row * 10 + pos.col);
/// assert_eq!(grid[Pos::new(1, 2)], 12);
/// assert_eq!(grid.get(Pos::new(2, 0)), None);
/// # Ok::<(), parlor_core::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid of what `value_at` gives for each place, asked in reading order.
    pub fn from_fn(size: Size, mut value_at: impl FnMut(Pos) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for row in 0..size.height() {
            values.extend((0..size.width()).map(|col| value_at(Pos::new(row, col))));
        }
        Self { size, values }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `pos`, or `None` off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.values.get(self.offset(pos)?)
    }

    /// The value at `pos` for changing, or `None` off the grid.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let offset = self.offset(pos)?;
        self.values.get_mut(offset)
    }

    /// The values, in reading order.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.values.iter()
    }

    /// Each place with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.size.places().zip(&self.values)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        self.values.chunks(self.size.width())
    }

    /// The rows for changing, from the top.
    pub fn rows_mut(&mut self) -> impl ExactSizeIterator<Item = &mut [T]> {
        self.values.chunks_mut(self.size.width())
    }

    /// A grid of the same size, with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    #[inline]
    fn offset(&self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| pos.row * self.size.width() + pos.col)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the place is on the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("the place is on the grid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
        let grid = Grid::from_fn(Size::new(2, 2).unwrap(), |pos| pos);
        assert_eq!(grid.get(Pos::new(0, 2)), None);
        assert_eq!(grid.get(Pos::new(usize::MAX, usize::MAX)), None);
        assert!(grid.iter().all(|(pos, &value)| pos == value));
    }
}
