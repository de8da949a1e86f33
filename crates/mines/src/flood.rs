//! The flood fill by which an opening spreads from zero to zero.

use parlor_core::{Pos, Size};

/// Calls `visit` on each of `starts`, and then on the neighbours of every cell for which `visit`
/// returned true. Cells nearer to the starts are visited first, and the neighbours of one cell are
/// visited in reading order.
///
/// A cell is visited again from each neighbour that the flood spreads from. Every caller already
/// records which cells it has dealt with, so the flood keeps no such record: `visit` must return
/// true at most once for each cell.
#[inline]
pub(crate) fn flood(
    size: Size,
    starts: impl IntoIterator<Item = Pos>,
    mut visit: impl FnMut(Pos) -> bool,
) {
    let mut spreading = Vec::new();
    for start in starts {
        if visit(start) {
            spreading.push(start);
        }
    }
    let mut next = 0;
    while let Some(&pos) = spreading.get(next) {
        next += 1;
        for near in size.neighbours(pos) {
            if visit(near) {
                spreading.push(near);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::{Grid, Rng};

    use super::*;

    /// How many steps it takes to reach each cell, found by going over the whole board once for
    /// each step.
    fn slow_distances(is_zero: &Grid<bool>, starts: &[Pos]) -> Grid<Option<usize>> {
        let size = is_zero.size();
        let mut distances = Grid::from_fn(size, |pos| starts.contains(&pos).then_some(0));
        for distance in 0..size.area() {
            for pos in size.places() {
                let is_next = size
                    .neighbours(pos)
                    .any(|near| is_zero[near] && distances[near] == Some(distance));
                if is_next && distances[pos].is_none() {
                    distances[pos] = Some(distance + 1);
                }
            }
        }
        distances
    }

    #[test]
    fn a_flood_reaches_the_cells_that_a_slow_search_reaches_and_the_nearest_first() {
        let mut rng = Rng::new(1);
        for _ in 0..1000 {
            let size = Size::new(1 + rng.below(10), 1 + rng.below(10)).unwrap();
            let zeros_in_ten = rng.below(11);
            let is_zero = Grid::from_fn(size, |_| rng.below(10) < zeros_in_ten);
            let starts: Vec<Pos> = (0..rng.below(4))
                .map(|_| Pos::new(rng.below(size.height()), rng.below(size.width())))
                .collect();

            let mut reached = Vec::new();
            flood(size, starts.iter().copied(), |pos| {
                if reached.contains(&pos) {
                    return false;
                }
                reached.push(pos);
                is_zero[pos]
            });

            let distances = slow_distances(&is_zero, &starts);
            for (pos, distance) in distances.iter() {
                assert_eq!(reached.contains(&pos), distance.is_some(), "{pos} in {is_zero:?}");
            }
            assert!(reached.is_sorted_by_key(|&pos| distances[pos]), "{reached:?} in {is_zero:?}");
        }
    }
}
