//! The fewest clicks that clear a board whose mines are known.
//!
//! Only the set of chorded numbers matters. It costs a click for each chord, for each mine beside
//! one, for each connected group of chords, and for each unit that no chord uncovers. `greedy` is
//! the community's estimate. `chords` lists the numbers that are worth chording, `plan` puts them
//! in a line, and `sweep` decides them one by one. `moves` turns a set into clicks.

mod chords;
mod greedy;
mod moves;
mod plan;
mod sweep;

use parlor_core::{Budget, Exhausted};
use plan::Plan;

use crate::{Click, Layout};

/// The states that the fixed search visits: about a second's worth.
const FIXED_STATES: usize = 6_000_000;
/// Each try at a proof keeps this many times the states of the last.
const WIDENING: usize = 6;

/// A short way to clear a board, with flags and chords.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::{Board, FewestClicks};
///
/// let board: Board = "OOO\nO+O\nOOO".parse()?;
/// let fewest = FewestClicks::find(&board.layout(), &mut Budget::new())?;
/// assert_eq!((board.layout().bbbv(), fewest.clicks().len(), fewest.is_proved()), (8, 5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FewestClicks {
    layout: Layout,
    clicks: Vec<Click>,
    is_proved: bool,
    /// How many states the last sweep kept at each chord.
    width: usize,
}

impl FewestClicks {
    /// Searches with a fixed amount of work. The result is never longer than [`Layout::zini`].
    ///
    /// # Errors
    /// The budget ran out.
    pub fn find(layout: &Layout, budget: &mut Budget) -> Result<Self, Exhausted> {
        let clicks = moves::of(layout, &greedy::play(layout).chords);
        let mut best = Self { layout: layout.clone(), clicks, is_proved: false, width: 0 };
        if let Some(plan) = Plan::new(layout) {
            best.width = FIXED_STATES / (plan.stages.len() + 1);
            best.sweep(&plan, budget)?;
        }
        Ok(best)
    }

    /// Searches on until the clicks are proved to be the fewest.
    ///
    /// # Errors
    /// The budget ran out, or the board is too wide for its memory. The best list so far is kept.
    pub fn prove(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let plan = Plan::new(&self.layout).ok_or(Exhausted::Memory)?;
        while !self.is_proved {
            self.width = self.width.saturating_mul(WIDENING);
            self.sweep(&plan, budget)?;
        }
        Ok(())
    }

    /// The clicks, which win the game from a covered board.
    pub fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    /// Whether no shorter list exists.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    fn sweep(&mut self, plan: &Plan, budget: &mut Budget) -> Result<(), Exhausted> {
        let found = sweep::run(plan, self.width, budget)?;
        let clicks = moves::of(&self.layout, &found.chords);
        if clicks.len() < self.clicks.len() {
            self.clicks = clicks;
        }
        self.is_proved = found.is_exact;
        Ok(())
    }
}
