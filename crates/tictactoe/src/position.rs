use parlor_cards::Token;
use parlor_core::{Pos, Size};

use crate::bits::{self, Cells};
use crate::{LineGame, Side};

/// The stones on a rectangle of up to 64 cells, the length that wins, and the side to move.
///
/// ```
/// use parlor_core::{Pos, Size};
/// use parlor_tictactoe::{Position, Side};
///
/// let empty = Position::new(Size::of::<4, 3>(), 3, Side::First)?;
/// let next = empty.after(Pos::new(1, 1)).unwrap();
/// assert_eq!((next.owner(Pos::new(1, 1)), next.to_move()), (Some(Side::First), Side::Second));
/// # Ok::<(), parlor_tictactoe::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    in_a_row: usize,
    to_move: Side,
    /// The stones of the side to move.
    pub(crate) mine: Cells,
    pub(crate) theirs: Cells,
}

/// Why there is no such [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board has too many cells.
    #[error("a position can have at most {max} cells, but {0} has {area}", max = Position::MAX_CELLS, area = .0.area())]
    TooLarge(Size),
    /// The winning line is empty, or does not fit.
    #[error(
        "the number in a row must be from 1 to the board's longer side ({longest}), not {in_a_row}"
    )]
    #[non_exhaustive]
    InARow {
        /// The length asked for.
        in_a_row: usize,
        /// The longest line that fits.
        longest: usize,
    },
}

impl Position {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 64;

    /// An empty board.
    ///
    /// # Errors
    /// The board is too large, or `in_a_row` is not from 1 to its longer side.
    pub fn new(size: Size, in_a_row: usize, to_move: Side) -> Result<Self, PositionError> {
        let longest = size.width().max(size.height());
        if size.area() > Self::MAX_CELLS {
            return Err(PositionError::TooLarge(size));
        }
        if !(1..=longest).contains(&in_a_row) {
            return Err(PositionError::InARow { in_a_row, longest });
        }
        Ok(Self { size, in_a_row, to_move, mine: 0, theirs: 0 })
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How long a line must be to win.
    pub fn in_a_row(&self) -> usize {
        self.in_a_row
    }

    /// Whose turn it is; once the game is over, the side that did not move last.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// Whose stone is at `pos`, if there is one.
    pub fn owner(&self, pos: Pos) -> Option<Side> {
        let cell = bits::cell_at(self.size, pos);
        let sides = [(self.mine, self.to_move), (self.theirs, self.to_move.other())];
        sides.into_iter().find(|(stones, _)| stones & cell != 0).map(|(_, side)| side)
    }

    /// The side that has a line, if one has.
    pub fn winner(&self) -> Option<Side> {
        self.lines_within(self.theirs).next().map(|_| self.to_move.other())
    }

    /// The legal moves in reading order. There are none once the game is over.
    pub fn moves(&self) -> impl Iterator<Item = Pos> + use<> {
        let size = self.size;
        bits::each(self.playable()).map(move |cell| bits::place_of(size, cell))
    }

    /// The position after a move at `pos`, or `None` if that is not legal.
    pub fn after(&self, pos: Pos) -> Option<Self> {
        let cell = bits::cell_at(self.size, pos) & self.playable();
        (cell != 0).then(|| self.with(cell))
    }

    fn with(&self, cell: Cells) -> Self {
        Self { to_move: self.to_move.other(), mine: self.theirs, theirs: self.mine | cell, ..*self }
    }

    pub(crate) fn playable(&self) -> Cells {
        if self.winner().is_some() { 0 } else { bits::all(self.size) & !(self.mine | self.theirs) }
    }

    pub(crate) fn lines_within(&self, stones: Cells) -> impl Iterator<Item = Cells> {
        bits::lines(self.size, self.in_a_row).into_iter().filter(move |line| line & !stones == 0)
    }
}

impl<T: Token + Clone> LineGame<T> {
    /// The round as the solver and the computer see it.
    pub fn position(&self) -> Position {
        let (size, in_a_row) = (self.board().cells.size(), self.in_a_row());
        let empty = Position { size, in_a_row, to_move: self.starter(), mine: 0, theirs: 0 };
        self.moves().iter().fold(empty, |position, &pos| position.with(bits::cell_at(size, pos)))
    }
}
