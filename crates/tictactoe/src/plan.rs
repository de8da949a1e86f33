//! The best move that about a second's work can find, for the computer and for hints.

use std::cmp::Reverse;

use parlor_core::{Budget, Exhausted};

use crate::bits::{self, Cells};
use crate::solver::{Search, UNLIMITED};
use crate::{Position, Value};

/// The work for proving the value, and then for choosing among the moves that keep it.
const PROVING: u64 = 120_000_000;
const CHOOSING: u64 = 80_000_000;

/// What is known of a chosen move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// It wins, in this many of the mover's moves if that was proved too.
    Wins(Option<u8>),
    Draws,
    /// It loses, like every move. `slowest` says that it was proved to last the longest.
    Loses {
        slowest: bool,
    },
    Unproved,
}

/// Chooses among `cells`, which are all the legal moves and at least one. Of equal moves it takes
/// the earliest.
pub(crate) fn plan(
    position: &Position,
    cells: Vec<Cells>,
    budget: &mut Budget,
) -> Result<(Cells, Outlook), Exhausted> {
    let (mine, theirs) = (position.mine, position.theirs);
    let mut planner =
        Planner { search: Search::new(position), mine, theirs, choice: cells[0], cells };
    let wins = planner.search.prospects(mine, theirs).wins;
    if let Some(&cell) = planner.cells.iter().find(|&cell| cell & wins != 0) {
        return Ok((cell, Outlook::Wins(Some(1))));
    }
    let proof = budget.attempt(PROVING, |budget| planner.search.prove(mine, theirs, budget))?;
    let outlook = match proof {
        Some((Value::Win, cell)) => {
            planner.choice = cell;
            Outlook::Wins(budget.attempt(CHOOSING, |budget| planner.hurry(budget))?)
        }
        Some((Value::Draw, cell)) => {
            planner.choice = cell;
            budget.attempt(CHOOSING, |budget| planner.set_traps(budget))?;
            Outlook::Draws
        }
        _ => {
            let slowest = budget.attempt(CHOOSING, |budget| planner.hold_out(budget))?.is_some();
            if proof.is_some() { Outlook::Loses { slowest } } else { Outlook::Unproved }
        }
    };
    Ok((planner.choice, outlook))
}

/// Each method improves `choice` as it goes, so it may be cut short at any point.
struct Planner {
    search: Search,
    mine: Cells,
    theirs: Cells,
    cells: Vec<Cells>,
    choice: Cells,
}

impl Planner {
    /// Chooses the fastest win of a won position, and says how many moves it takes.
    fn hurry(&mut self, budget: &mut Budget) -> Result<u8, Exhausted> {
        let (mine, theirs, mut moves) = (self.mine, self.theirs, 1);
        self.choice = loop {
            match self.search.winning_move(mine, theirs, moves, budget)? {
                Some(cell) => break cell,
                None => moves += 1,
            }
        };
        budget.attempt(CHOOSING, |budget| {
            for &cell in &self.cells {
                if self.search.move_wins(mine, theirs, cell, moves, budget)? {
                    self.choice = cell;
                    break;
                }
            }
            Ok(())
        })?;
        Ok(moves)
    }

    /// Chooses the drawing move with the most losing replies.
    fn set_traps(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let mut most = None;
        for cell in self.heaviest_first() {
            let (mine, theirs) = (self.mine | cell, self.theirs);
            if self.search.wins(theirs, mine, UNLIMITED, budget)? {
                continue;
            }
            let mut traps = 0;
            for reply in bits::each(self.search.free(mine, theirs)) {
                traps += u32::from(self.search.wins(mine, theirs | reply, UNLIMITED, budget)?);
            }
            let merit = Some((traps, Reverse(self.cells.iter().position(|&other| other == cell))));
            if merit > most {
                (most, self.choice) = (merit, cell);
            }
        }
        Ok(())
    }

    /// Chooses the heaviest of the moves that put off defeat the longest.
    fn hold_out(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let blocks = self.search.prospects(self.theirs, self.mine).wins;
        let mut cells = self.heaviest_first();
        cells.retain(|cell| blocks == 0 || cell & blocks != 0);
        self.choice = cells[0];
        let mut cells = cells.into_iter().peekable();
        for moves in 1..=UNLIMITED {
            while let Some(&cell) = cells.peek() {
                if !self.search.wins(self.theirs, self.mine | cell, moves, budget)? {
                    self.choice = cell;
                    break;
                }
                cells.next();
            }
        }
        Ok(())
    }

    fn heaviest_first(&self) -> Vec<Cells> {
        let weights = self.search.weights(self.mine, self.theirs, UNLIMITED);
        let mut cells = self.cells.clone();
        cells.sort_by_cached_key(|&cell| Reverse(weights.of(cell)));
        cells
    }
}
