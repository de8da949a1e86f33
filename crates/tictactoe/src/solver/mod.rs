//! The exact solver.

mod pairing;
mod prospects;
mod search;
mod table;

use std::fmt;

use parlor_core::{Budget, Exhausted, Pos};
pub(crate) use search::{Search, UNLIMITED};
use serde::Serialize;

use crate::Position;
use crate::bits::{self, Cells};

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

impl Search {
    /// The value for `mine`, on turn, and a move that keeps it.
    ///
    /// Wins are found soonest by deepening a move at a time, and draws by going straight to the
    /// end. So the two take turns, with growing shares of work, and the table keeps their progress.
    /// Deepening gets the smaller share, as wins need far less work than draws.
    pub(crate) fn prove(
        &mut self,
        mine: Cells,
        theirs: Cells,
        budget: &mut Budget,
    ) -> Result<(Value, Cells), Exhausted> {
        let (mut moves, mut share) = (1, 1_u64 << 16);
        loop {
            let deepened = budget.attempt(share, |budget| {
                loop {
                    let (value, cell) = self.value_within(mine, theirs, moves, budget)?;
                    if value != Value::Draw || moves == UNLIMITED {
                        return Ok((value, cell));
                    }
                    moves += 1;
                }
            })?;
            if let Some(proof) = deepened {
                return Ok(proof);
            }
            let to_the_end = |budget: &mut _| self.value_within(mine, theirs, UNLIMITED, budget);
            if let Some(proof) = budget.attempt(share.saturating_mul(8), to_the_end)? {
                return Ok(proof);
            }
            budget.spend(0)?;
            share = share.saturating_add(share / 2);
        }
    }

    /// The value if the game were called a draw after `moves` more by each side.
    fn value_within(
        &mut self,
        mine: Cells,
        theirs: Cells,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<(Value, Cells), Exhausted> {
        if let Some(cell) = self.winning_move(mine, theirs, moves, budget)? {
            return Ok((Value::Win, cell));
        }
        if let Some(cell) = self.saving_move(theirs, mine, moves, budget)? {
            return Ok((Value::Draw, cell));
        }
        let blocks = self.prospects(theirs, mine).wins;
        Ok((Value::Loss, bits::first(if blocks == 0 { self.free(mine, theirs) } else { blocks })))
    }
}
