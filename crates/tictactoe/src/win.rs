use std::iter;

use parlor_cards::Token;
use parlor_core::Pos;

use crate::SquareBoard;

/// The fewest in a row that a game may ask for.
pub(crate) const SHORTEST_LINE: usize = 3;

/// A step down and right along a row, a column and the two diagonals.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Finds `in_a_row` or more matching tokens side by side in a row, a column or a diagonal. Empty
/// tokens never win.
///
/// It gives the whole line in reading order, even if that is longer than needed. Of several lines
/// it gives one that starts earliest.
///
/// ```
/// use parlor_core::Pos;
/// use parlor_tictactoe::{SquareBoard, XoPiece, check_win};
///
/// let mut board = SquareBoard::new(4, XoPiece::Empty)?;
/// let line = vec![Pos::new(0, 2), Pos::new(1, 1), Pos::new(2, 0)];
/// for &pos in &line {
///     board.set_piece(XoPiece::O, pos);
/// }
/// assert_eq!(check_win(&board, 3), Some(line));
/// assert_eq!(check_win(&board, 4), None);
/// # Ok::<(), parlor_core::SizeError>(())
/// ```
pub fn check_win<T: Token>(board: &SquareBoard<T>, in_a_row: usize) -> Option<Vec<Pos>> {
    let cells = &board.cells;
    // Reading order meets each line at its start, so the first one found is whole.
    for (start, token) in cells.iter().filter(|(_, token)| !token.is_empty()) {
        for (down, right) in DIRECTIONS {
            let line = iter::successors(Some(start), |&pos| cells.size().step(pos, down, right))
                .take_while(|&pos| cells[pos].matches(token));
            if line.clone().count() >= in_a_row {
                return Some(line.collect());
            }
        }
    }
    None
}
