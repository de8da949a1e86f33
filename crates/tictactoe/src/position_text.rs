//! Reading a position.

use std::cmp::Ordering;

use parlor_core::Size;
use parlor_core::text::TextError;

use crate::bits::Cells;
use crate::drawing::read_rows;
use crate::{Position, Side};

impl Position {
    /// Reads one line a row: `X`, `O`, and `.`, `-` or `_` for an empty cell, with any spaces,
    /// commas and bars between. It also reads a drawn grid, and a board as either game prints it,
    /// where spades stand for X and hearts for O. Text around the board is left out.
    /// Without `to_move`, it is O's turn if X has more stones, and otherwise X's.
    ///
    /// ```
    /// use parlor_tictactoe::{Position, Side};
    ///
    /// assert_eq!(Position::parse("X..\n.O.\n..X", 3, None)?.to_move(), Side::Second);
    /// # Ok::<(), parlor_core::text::TextError>(())
    /// ```
    ///
    /// # Errors
    /// The text is not such a board, [`Position::new`] refuses it, or no game has such counts or
    /// lines.
    pub fn parse(text: &str, in_a_row: usize, to_move: Option<Side>) -> Result<Self, TextError> {
        let rows = read_rows(text)?;
        let width = rows.first().ok_or_else(|| TextError::new("there is no board here"))?.len();
        let size = Size::new(width, rows.len()).map_err(TextError::new)?;
        let mut stones: [Cells; 2] = [0; 2];
        for (index, owner) in rows.iter().flatten().enumerate() {
            if let Some(side) = owner {
                stones[side.index()] |= 1 << index;
            }
        }
        let to_move = turn(stones.map(Cells::count_ones), to_move)?;
        let mut position = Self::new(size, in_a_row, to_move).map_err(TextError::new)?;
        position.mine = stones[to_move.index()];
        position.theirs = stones[to_move.other().index()];
        position.check_lines().map(|()| position).map_err(TextError::new)
    }

    fn check_lines(&self) -> Result<(), String> {
        let (mover, other) = (letter(self.to_move()), letter(self.to_move().other()));
        let in_every_line = self.lines_within(self.theirs).reduce(|shared, line| shared & line);
        match (self.lines_within(self.mine).next(), in_every_line) {
            (Some(_), Some(_)) => Err("X and O both have a line, but the first ends a game".into()),
            (Some(_), None) => Err(format!("{mover} has a line, so it cannot be {mover} to move")),
            (None, Some(0)) => Err(format!("{other} has lines that no one move could complete")),
            (None, _) => Ok(()),
        }
    }
}

fn turn([x, o]: [u32; 2], asked: Option<Side>) -> Result<Side, TextError> {
    let fault = |cause: &str| Err(TextError::new(format!("X has {x} and O has {o}, {cause}")));
    let due = match x.cmp(&o) {
        _ if x.abs_diff(o) > 1 => return fault("but taking turns keeps them within one"),
        Ordering::Equal => asked.unwrap_or(Side::First),
        Ordering::Less => Side::First,
        Ordering::Greater => Side::Second,
    };
    if asked == Some(due.other()) {
        return fault(&format!("so it must be {} to move", letter(due)));
    }
    Ok(due)
}

fn letter(side: Side) -> char {
    ['X', 'O'][side.index()]
}
