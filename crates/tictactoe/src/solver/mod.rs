//! The exact solver.

mod blocking;
mod needs;
mod pairing;
mod proof;
mod prospects;
mod search;
mod symmetry;
mod table;

use std::fmt;

use parlor_core::{Budget, Exhausted, Pos};
pub(crate) use search::{Search, UNLIMITED};
use serde::Serialize;

use crate::{Position, bits};

/// How a game ends for one side when both play perfectly. Better values are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// The other side can force a line.
    Loss,
    /// Neither side can.
    Draw,
    /// This side can.
    Win,
}

/// A position's value for the side to move, and a move that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    value: Value,
    best: Option<Pos>,
}

impl Solution {
    /// The value for the side to move.
    pub fn value(self) -> Value {
        self.value
    }

    /// A move that keeps the value, though maybe not the fastest; `None` once the game is over.
    pub fn best(self) -> Option<Pos> {
        self.best
    }
}

/// What a move leads to. Better ratings are greater: a faster win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    value: Value,
    /// The number of plies, negated for a win.
    delay: i8,
}

impl Rating {
    /// The value for the side that makes the move.
    pub fn value(self) -> Value {
        self.value
    }

    /// The moves of both sides to the end, this one included, when the winner hurries and the
    /// loser holds out. `None` for a draw.
    pub fn plies(self) -> Option<usize> {
        (self.value != Value::Draw).then_some(self.delay.unsigned_abs().into())
    }
}

/// Proves things about one position, and remembers its proofs from one question to the next.
///
/// ```
/// use parlor_core::{Budget, Pos};
/// use parlor_tictactoe::{Position, Solver, Value};
///
/// let mut solver = Solver::new(&Position::parse("XO.\n...\n...", 3, None)?);
/// assert_eq!(solver.solve(&mut Budget::new())?.value(), Value::Win);
/// let centre = solver.rate(Pos::new(1, 1), &mut Budget::new())?.unwrap();
/// assert_eq!((centre.value(), centre.plies()), (Value::Win, Some(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    position: Position,
    search: Search,
}

impl Solver {
    /// A solver for `position`. Its memory grows with the work that it does.
    pub fn new(position: &Position) -> Self {
        Self { position: position.clone(), search: Search::new(position) }
    }

    /// Finds the value for the side to move.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<Solution, Exhausted> {
        let position = &self.position;
        if position.playable() == 0 {
            let value = if position.winner().is_some() { Value::Loss } else { Value::Draw };
            return Ok(Solution { value, best: None });
        }
        let (value, cell) = self.search.prove(position.mine, position.theirs, budget)?;
        Ok(Solution { value, best: Some(bits::place_of(position.size(), cell)) })
    }

    /// The value of a move at `pos` for the side that makes it, or `None` if that is not legal.
    /// This takes less work than to [`rate`](Self::rate) it.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn value_of(&mut self, pos: Pos, budget: &mut Budget) -> Result<Option<Value>, Exhausted> {
        let Some(next) = self.position.after(pos) else { return Ok(None) };
        if next.winner().is_some() {
            return Ok(Some(Value::Win));
        }
        Ok(Some(match self.search.prove(next.mine, next.theirs, budget)?.0 {
            Value::Win => Value::Loss,
            Value::Draw => Value::Draw,
            Value::Loss => Value::Win,
        }))
    }

    /// The moves that force a line within `moves` of the mover's own, in reading order.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn wins_within(
        &mut self,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Pos>, Exhausted> {
        let (position, moves, mut wins) =
            (&self.position, moves.min(UNLIMITED.into()) as u8, Vec::new());
        for cell in bits::each(position.playable()).filter(|_| moves > 0) {
            if self.search.move_wins(position.mine, position.theirs, cell, moves, budget)? {
                wins.push(bits::place_of(position.size(), cell));
            }
        }
        Ok(wins)
    }

    /// Rates a move at `pos`, or gives `None` if that is not legal.
    ///
    /// # Errors
    /// The budget ran out first.
    pub fn rate(&mut self, pos: Pos, budget: &mut Budget) -> Result<Option<Rating>, Exhausted> {
        let Some(next) = self.position.after(pos) else { return Ok(None) };
        if next.winner().is_some() {
            return Ok(Some(Rating { value: Value::Win, delay: -1 }));
        }
        let (mover, opponent, search) = (next.theirs, next.mine, &mut self.search);
        let mut moves = 1;
        Ok(Some(match search.prove(opponent, mover, budget)?.0 {
            Value::Draw => Rating { value: Value::Draw, delay: 0 },
            Value::Loss => {
                while search.saving_move(mover, opponent, moves, budget)?.is_some() {
                    moves += 1;
                }
                Rating { value: Value::Win, delay: -(2 * moves as i8 + 1) }
            }
            Value::Win => {
                while !search.wins(opponent, mover, moves, budget)? {
                    moves += 1;
                }
                Rating { value: Value::Loss, delay: 2 * moves as i8 }
            }
        }))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("position", &self.position).finish_non_exhaustive()
    }
}
