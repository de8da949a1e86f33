//! The part of a board that a puzzle needs.

use parlor_core::{Budget, Grid, Pos, Size};

use super::{Puzzle, Theme};
use crate::coach::Technique;
use crate::{Board, Cell, Position, SolveError, Solver, Visible};

/// The margins that are tried round the cells that matter, before the whole board.
const MARGINS: [usize; 4] = [2, 3, 4, 6];

impl Puzzle {
    /// The position on `board` as a puzzle, cut to `cell` and the reasoning nearest to it. `None`
    /// if only mines are covered.
    ///
    /// # Errors
    /// The numbers contradict each other, or the budget ran out.
    pub fn around(
        board: &Board,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let whole = seen(board, budget)?;
        let proof = crate::coach::explain(&whole, Some(cell), budget)?;
        let Some(whole) = Self::of(whole, None, budget)? else { return Ok(None) };
        let focus = proof.map_or_else(Vec::new, |proof| [proof.focus(), &[proof.cell()]].concat());
        let kept =
            Vec::from_iter(focus.into_iter().chain(board.size().contains(cell).then_some(cell)));
        Ok(Some(whole.cut(board, kept, budget)?.unwrap_or(whole)))
    }

    /// The same puzzle on the smallest part of `board` that keeps its theme and the cells `kept`.
    pub(super) fn cut(
        &self,
        board: &Board,
        mut kept: Vec<Pos>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        if matches!(self.theme, Theme::BestGuess | Theme::Technique(Technique::MineCount)) {
            let is_open = |at: &Pos| {
                self.position.cells()[*at].is_covered() && self.mined.binary_search(at).is_err()
            };
            kept.extend(board.size().places().filter(is_open));
        }
        for margin in MARGINS {
            let part = seen(&window(board, &kept, margin), budget)?;
            if let Some(puzzle) = Self::of(part, Some(self.theme), budget)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }
}

/// What the player sees, less any flag that the numbers do not prove.
fn seen(board: &Board, budget: &mut Budget) -> Result<Position, SolveError> {
    let (position, mut solver) = (Position::from(board), Solver::new());
    let chances = solver.analyze(&position, budget)?.probabilities();
    let cells = Grid::from_fn(position.size(), |at| match position.cells()[at] {
        Visible::Flag if chances[at] != Some(1.0) => Visible::Covered,
        cell => cell,
    });
    Ok(Position::new(cells, position.mines()).expect("the mines are the board's own"))
}

/// The cells within `margin` of those `kept`, as a board of their own. A number on its edge no
/// longer counts the mines beyond.
fn window(board: &Board, kept: &[Pos], margin: usize) -> Board {
    let span = |along: fn(&Pos) -> usize, length: usize| {
        let (first, last) = (kept.iter().map(along).min(), kept.iter().map(along).max());
        first.unwrap_or(0).saturating_sub(margin)..length.min(last.unwrap_or(length) + margin + 1)
    };
    let (rows, cols) = (span(|at| at.row, board.height()), span(|at| at.col, board.width()));
    let size = Size::new(cols.len(), rows.len()).expect("it is part of a board");
    let old = |at: Pos| board.cells()[Pos::new(rows.start + at.row, cols.start + at.col)];
    Board::from(Grid::from_fn(size, |at| match old(at) {
        Cell::Adjacent(_) => {
            let mines = size.neighbours(at).filter(|&near| old(near).is_mine()).count();
            Cell::Adjacent(crate::Count(mines as u8))
        }
        cell => cell,
    }))
}
