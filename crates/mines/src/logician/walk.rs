//! A game that stops wherever one number at a time is not enough.

use parlor_core::{Budget, Exhausted, Grid, Pos};

use super::Logician;
use crate::solver::{Kind, Knowledge};
use crate::{Board, Cell, Count, Layout, Position};

/// What it takes to find a safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Pairs,
    Clues,
    Count,
    Guess,
}

pub(crate) struct Walk {
    logician: Logician,
    /// What was known at the last stop.
    stopped: Knowledge,
}

impl Walk {
    pub fn new(layout: &Layout, start: Pos) -> Self {
        let mut logician = Logician::default();
        logician.face(layout.level(), layout);
        logician.start(layout.level(), start);
        Self { logician, stopped: Knowledge::default() }
    }

    /// Plays on to the next stop, if the board is not cleared first. Its guesses are always lucky.
    pub fn next_stop(&mut self, budget: &mut Budget) -> Result<Option<Stop>, Exhausted> {
        let logician = &mut self.logician;
        logician.take_easy_steps(budget)?;
        if logician.known.unknown as isize == logician.known.mines_left {
            return Ok(None);
        }
        self.stopped.copy_from(&logician.known);
        let mut stop = Stop::Pairs;
        while logician.known.safe.is_empty() {
            if stop == Stop::Pairs && logician.known.settle_a_pair() {
                logician.known.settle_single_clues().expect("the clues come from a real board");
            } else if stop == Stop::Pairs {
                stop = Stop::Clues;
                logician.take_hard_step(false, budget)?;
            } else if stop == Stop::Clues {
                stop = Stop::Count;
                logician.take_hard_step(true, budget)?;
            } else {
                stop = Stop::Guess;
                let Logician { known, field, .. } = logician;
                let safe = known.all(Kind::Unknown).filter(|&at| !field.is_mine(at));
                let lucky = safe.max_by_key(|&at| known.square(at).links != 0);
                known.settle(lucky.expect("a safe cell is covered"), false);
            }
        }
        Ok(Some(stop))
    }

    /// Goes on from the last stop by this safe cell, and not by the one that it found itself.
    pub fn take_instead(&mut self, safe: Pos) {
        let known = &mut self.logician.known;
        known.copy_from(&self.stopped);
        known.settle(known.spot(safe), false);
    }

    /// What a player who uses no flags sees at the last stop.
    pub fn bare_position(&self) -> Position {
        let unflagged = |&cell: &Cell| if cell == Cell::FlaggedMine { Cell::Mine } else { cell };
        Position::from(&Board::from(self.board().cells().map(unflagged)))
    }

    /// The board at the last stop, with a flag on each mine that was found.
    pub fn board(&self) -> Board {
        let (known, field) = (&self.stopped, &self.logician.field);
        Board::from(Grid::from_fn(known.size(), |pos| {
            let at = known.spot(pos);
            match known.square(at).kind {
                Kind::Clue => Cell::Adjacent(Count(field.number(at))),
                Kind::Mine => Cell::FlaggedMine,
                _ if field.is_mine(at) => Cell::Mine,
                _ => Cell::Covered,
            }
        }))
    }
}
