use std::fmt;

use parlor_cards::Token;
use parlor_core::{Grid, Pos, Size, SizeError};

/// A square of cells with a token on each. A cell is free while its token is empty.
///
/// ```
/// use parlor_core::Pos;
/// use parlor_tictactoe::{SquareBoard, XoPiece};
///
/// let mut board = SquareBoard::new(2, XoPiece::Empty)?;
/// assert!(board.set_piece(XoPiece::X, Pos::new(0, 1)));
/// assert!(!board.set_piece(XoPiece::O, Pos::new(0, 1)));
/// assert_eq!(board.to_string(), "[   ] [-X-]\n[   ] [   ]\n");
/// # Ok::<(), parlor_core::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SquareBoard<T> {
    pub(crate) cells: Grid<T>,
}

impl<T: Token> SquareBoard<T> {
    /// A board of `size` by `size` with `token` on every cell.
    ///
    /// # Errors
    /// `size` is 0 or past [`Size::MAX_SIDE`].
    pub fn new(size: usize, token: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        Self::from_fn(size, |_| token.clone())
    }

    /// A board of what `token_at` gives for each place, asked in reading order. This serves
    /// tokens that cannot be cloned, such as the boxes that let one board hold several kinds:
    ///
    /// ```
    /// use parlor_cards::{Card, Face, Suit, Token};
    /// use parlor_core::Pos;
    /// use parlor_tictactoe::{SquareBoard, XoPiece};
    ///
    /// let mut board = SquareBoard::<Box<dyn Token>>::from_fn(2, |_| Box::new(Card::EMPTY))?;
    /// board.set_piece(Box::new(XoPiece::X), Pos::new(0, 0));
    /// board.set_piece(Box::new(Card::new(Face::Ace, Suit::Spades)), Pos::new(1, 1));
    /// assert_eq!(board.to_string(), "[-X-] [   ]\n[   ] [A:♠]\n");
    /// # Ok::<(), parlor_core::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// `size` is 0 or past [`Size::MAX_SIDE`].
    pub fn from_fn(size: usize, token_at: impl FnMut(Pos) -> T) -> Result<Self, SizeError> {
        Ok(Self { cells: Grid::from_fn(Size::new(size, size)?, token_at) })
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.cells.size().width()
    }

    /// The token at `pos`, or `None` off the board.
    pub fn piece(&self, pos: Pos) -> Option<&T> {
        self.cells.get(pos)
    }

    /// Puts `token` at `pos` if that is a free cell, and says whether it did.
    pub fn set_piece(&mut self, token: T, pos: Pos) -> bool {
        match self.cells.get_mut(pos) {
            Some(cell) if cell.is_empty() => {
                *cell = token;
                true
            }
            _ => false,
        }
    }

    /// The board's text with each cell's row and column in place of its token.
    pub fn coordinates(&self) -> String {
        self.draw(|pos| pos)
    }

    fn draw<Label: fmt::Display>(&self, label_at: impl Fn(Pos) -> Label) -> String {
        let cell = |pos: Pos| {
            let gap = if pos.col + 1 == self.size() { '\n' } else { ' ' };
            format!("[{}]{gap}", label_at(pos))
        };
        self.cells.size().places().map(cell).collect()
    }
}

impl<T: Token> fmt::Display for SquareBoard<T> {
    /// Each token in brackets, and a line break after each row.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|pos| &self.cells[pos]))
    }
}
