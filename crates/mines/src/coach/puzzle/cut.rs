//! Crops a board to the part that a puzzle needs.

use std::ops::Range;

use parlor_core::{Budget, Grid, Pos, Size};

use super::{Puzzle, Theme, cells_of_proof};
use crate::coach::{Technique, explain};
use crate::{Board, Cell, Count, Position, SolveError, Solver, Visible};

/// How many cells to leave around the cells that matter. The margins are tried in this order.
const MARGINS: [usize; 4] = [2, 3, 4, 6];

impl Puzzle {
    /// The position on `board` as a puzzle, cropped to `cell` and the reasoning nearest to that
    /// cell. The whole board is kept if cropping would change the theme. Returns `None` if only
    /// mines are covered.
    ///
    /// # Errors
    /// The numbers contradict each other, or the budget ran out.
    pub fn around(
        board: &Board,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let position = position_with_proved_flags(board, budget)?;
        let proof = explain(&position, Some(cell), budget)?;
        let Some(whole) = Self::of(position, None, budget)? else { return Ok(None) };
        let mut kept = proof.as_ref().map(cells_of_proof).unwrap_or_default();
        if board.size().contains(cell) {
            kept.push(cell);
        }
        let cropped = whole.cut(board, kept, budget)?;
        Ok(Some(cropped.unwrap_or(whole)))
    }

    /// This puzzle on a part of `board` that holds the `kept` cells, with the smallest margin that
    /// preserves the theme. Returns `None` if every margin changes the theme.
    pub(super) fn cut(
        &self,
        board: &Board,
        mut kept: Vec<Pos>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        // A guess and a count of the mines depend on every cell that might be safe.
        if matches!(self.theme, Theme::BestGuess | Theme::Technique(Technique::MineCount)) {
            let might_be_safe = |at: &Pos| {
                self.position.cells()[*at].is_covered() && self.mined.binary_search(at).is_err()
            };
            kept.extend(board.size().places().filter(might_be_safe));
        }
        for margin in MARGINS {
            let part = position_with_proved_flags(&crop(board, &kept, margin), budget)?;
            // A narrow part may be too unusual for the estimate that judged the whole's guesses.
            let keeps_answers = |puzzle: &Self| {
                self.theme != Theme::BestGuess || puzzle.focus.len() == self.focus.len()
            };
            if let Some(puzzle) = Self::of(part, Some(self.theme), budget)?.filter(keeps_answers) {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }
}

/// What the player sees of `board`, without the flags that are not provably right.
fn position_with_proved_flags(board: &Board, budget: &mut Budget) -> Result<Position, SolveError> {
    let position = Position::from(board);
    let mut solver = Solver::new();
    let risks = solver.analyze(&position, budget)?.probabilities();
    let cells = Grid::from_fn(position.size(), |at| match position.cells()[at] {
        Visible::Flag if risks[at] != Some(1.0) => Visible::Covered,
        cell => cell,
    });
    Ok(Position::new(cells, position.mines()).expect("the mines are the board's own"))
}

/// The rectangle around the `kept` cells, widened by `margin`, as a board of its own. The numbers
/// are counted again, so that a number on the new edge does not count the mines that were cut off.
fn crop(board: &Board, kept: &[Pos], margin: usize) -> Board {
    let rows = span(kept.iter().map(|at| at.row), margin, board.height());
    let cols = span(kept.iter().map(|at| at.col), margin, board.width());
    let size = Size::new(cols.len(), rows.len()).expect("a part of a board has a valid size");
    let original = |at: Pos| board.cells()[Pos::new(rows.start + at.row, cols.start + at.col)];
    Board::from(Grid::from_fn(size, |at| match original(at) {
        Cell::Adjacent(_) => {
            let mines = size.neighbours(at).filter(|&near| original(near).is_mine()).count();
            Cell::Adjacent(Count(mines as u8))
        }
        cell => cell,
    }))
}

/// The range that holds all of `indexes` with `margin` on each side, within `0..length`. With no
/// indexes, the range is the whole of `0..length`.
fn span(
    indexes: impl Iterator<Item = usize> + Clone,
    margin: usize,
    length: usize,
) -> Range<usize> {
    let first = indexes.clone().min().unwrap_or(0);
    let last = indexes.max().unwrap_or(length);
    first.saturating_sub(margin)..length.min(last + margin + 1)
}
