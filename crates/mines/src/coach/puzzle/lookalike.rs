//! Numbers that read like a pattern.

use parlor_core::Pos;

use crate::{Position, Visible};

/// Two numbers that read 1-2, or else 1-1, beside a row of covered cells, or none. The longer
/// patterns have no lookalike: they hold wherever they are seen.
pub fn find(position: &Position) -> Vec<Pos> {
    let size = position.size();
    let reads = |first: Pos, (down, right): (isize, isize), digits: &[u8]| {
        let line = (0..).zip(digits).map(|(far, &digit)| {
            let at = size.step(first, far * down, far * right)?;
            matches!(position.cells()[at], Visible::Number(count) if count.get() == digit)
                .then_some(at)
        });
        let line = line.collect::<Option<Vec<_>>>()?;
        let faces_wall = |side: isize| {
            let beside = |&at: &Pos| size.step(at, side * right, side * down);
            line.iter()
                .all(|at| beside(at).is_some_and(|near| position.cells()[near] == Visible::Covered))
        };
        (faces_wall(1) || faces_wall(-1)).then_some(line)
    };
    let ways = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let anywhere = |digits: [u8; 2]| {
        size.places().find_map(|first| ways.into_iter().find_map(|way| reads(first, way, &digits)))
    };
    anywhere([1, 2]).or_else(|| anywhere([1, 1])).unwrap_or_default()
}
