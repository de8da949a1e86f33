use parlor_core::{Grid, Pos};

use super::engine::Engine;
use super::knowledge::{Kind, Knowledge};
use crate::Position;

/// The exact chance of a mine on each covered cell of a [`Position`].
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    probabilities: Grid<Option<f64>>,
}

impl Analysis {
    /// Writes down what `engine` has weighed, in the memory of the `old` analysis if that fits.
    pub(super) fn new(
        old: Option<Self>,
        position: &Position,
        known: &Knowledge,
        engine: &Engine,
    ) -> Self {
        let reused = old.map(|old| old.probabilities).filter(|old| old.size() == position.size());
        let mut probabilities = reused.unwrap_or_else(|| Grid::filled(position.size(), None));
        for (row, (chances, cells)) in
            probabilities.rows_mut().zip(position.cells().rows()).enumerate()
        {
            let squares = &known.squares[known.spot(Pos::new(row, 0)) as usize..];
            for ((chance, cell), square) in chances.iter_mut().zip(cells).zip(squares) {
                *chance = cell.is_covered().then_some(match square.kind {
                    Kind::Unknown => engine.odds.outside,
                    Kind::Mine => 1.0,
                    _ => 0.0,
                });
            }
        }
        for (at, chance) in engine.frontier_odds() {
            probabilities[known.pos(at)] = Some(chance);
        }
        Self { probabilities }
    }

    /// Each cell's chance of being a mine, or `None` where it is uncovered. It is exactly 0 or 1
    /// only for a cell that is certain, however nearly certain another may be.
    pub fn probabilities(&self) -> &Grid<Option<f64>> {
        &self.probabilities
    }

    /// The covered cells that are certainly safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Pos> {
        self.covered().filter_map(|(pos, chance)| (chance == 0.0).then_some(pos))
    }

    /// The covered cells that are certainly mines, in reading order.
    pub fn mined(&self) -> impl Iterator<Item = Pos> {
        self.covered().filter_map(|(pos, chance)| (chance == 1.0).then_some(pos))
    }

    /// The first of the cells least likely to be a mine, or `None` if only mines are covered.
    pub fn safest(&self) -> Option<Pos> {
        let possible = self.covered().filter(|&(_, chance)| chance < 1.0);
        possible.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pos, _)| pos)
    }

    fn covered(&self) -> impl Iterator<Item = (Pos, f64)> {
        self.probabilities.iter().filter_map(|(pos, chance)| Some((pos, (*chance)?)))
    }
}
