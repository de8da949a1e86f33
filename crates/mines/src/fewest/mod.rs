//! The fewest clicks that clear a board whose mines are known.
//!
//! Only the set of chorded numbers matters. The set costs a click for each chord, for each mine
//! beside one, for each connected group of chords and openings, and for each *lone* number (one
//! that touches no zero) that no chord uncovers.
//!
//! | Step | Modules |
//! | --- | --- |
//! | List the chords, and drop those that cannot help | `problem`, `needless` |
//! | Put the chords in an order whose front is narrow | `order`, `line` |
//! | Decide the chords one by one, exactly | `sweep`, with `plan`, `groups` and `rivals` |
//! | If the board is too wide for that, solve it piece by piece | `windows`, `part` |
//! | Turn the set into clicks | `moves` |
//!
//! `greedy` is the community's estimate.

mod greedy;
mod groups;
mod line;
mod moves;
mod needless;
mod order;
mod part;
mod plan;
mod problem;
mod rivals;
mod sweep;
#[cfg(test)]
mod tests;
mod windows;

use parlor_core::{Budget, Exhausted, Pos};
use problem::Problem;
use windows::Draft;

use crate::{Click, Layout};

/// The work that [`FewestClicks::find`] gives to a proof, and then to the windows if the proof
/// fails. A unit of work takes about ten nanoseconds.
const WORK_FOR_PROOF: u64 = 150_000_000;
const WORK_FOR_WINDOWS: u64 = 100_000_000;
/// A proof whose estimate is above this would not fit its work, and is not tried.
const STATES_FOR_PROOF: f64 = 1e7;
/// What the lists of chords and items take, apart from any sweep.
const BYTES_PER_CELL: usize = 600;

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
    clicks: Vec<Click>,
    /// `None` once the clicks are proved to be the fewest.
    unfinished: Option<Search>,
}

/// What [`FewestClicks::prove`] needs in order to go on.
#[derive(Clone, Debug)]
struct Search {
    layout: Layout,
    problem: Problem,
    draft: Draft,
}

impl FewestClicks {
    /// Searches with a fixed amount of work, so that the result is the same on every platform.
    ///
    /// That is enough to prove the minimum on the standard levels, in milliseconds. A board that is
    /// too large for a proof takes a few seconds at most. The result is never longer than
    /// [`Layout::zini`].
    ///
    /// # Errors
    /// The budget ran out. Memory that is too small for a proof only leaves the result unproved.
    pub fn find(layout: &Layout, budget: &mut Budget) -> Result<Self, Exhausted> {
        budget.hold(layout.size().area() * BYTES_PER_CELL)?;
        let mut problem = Problem::of(layout);
        needless::drop_from(&mut problem, budget)?;
        let proof = budget.attempt(WORK_FOR_PROOF, |budget| {
            let order = order::choose(&problem, STATES_FOR_PROOF, budget)?;
            sweep::run(&problem, &order, budget)
        })?;
        if let Some(chords) = proof {
            return Ok(Self::proved(layout, &problem.places(chords)));
        }
        let mut draft = Draft::new(&problem);
        budget.attempt(WORK_FOR_WINDOWS, |budget| draft.improve(&problem, budget))?;
        // An attempt does not tell whether its own work ran out or that of the whole budget.
        budget.spend(0)?;
        let search = Search { layout: layout.clone(), problem, draft };
        let mut clicks = moves::of(layout, &greedy::play(layout).chords);
        search.shorten(&mut clicks);
        Ok(Self { clicks, unfinished: Some(search) })
    }

    /// Searches on until the clicks are proved to be the fewest. If the board is too wide for a
    /// proof, the search only looks for a shorter list.
    ///
    /// # Errors
    /// The budget ran out, or the board is too wide for its memory. The best list so far is kept.
    pub fn prove(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let Some(search) = &mut self.unfinished else { return Ok(()) };
        match solve(&search.problem, budget) {
            Ok(chords) => {
                *self = Self::proved(&search.layout, &search.problem.places(chords));
                Ok(())
            }
            Err(Exhausted::Memory) => {
                let improved = search.draft.improve(&search.problem, budget);
                search.shorten(&mut self.clicks);
                improved.and(Err(Exhausted::Memory))
            }
            Err(other) => Err(other),
        }
    }

    /// The clicks, which win the game from a covered board.
    pub fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    /// Whether no shorter list exists.
    pub fn is_proved(&self) -> bool {
        self.unfinished.is_none()
    }

    fn proved(layout: &Layout, chords: &[Pos]) -> Self {
        Self { clicks: moves::of(layout, chords), unfinished: None }
    }
}

impl Search {
    /// Replaces `clicks` with those of the draft, if the draft has fewer.
    fn shorten(&self, clicks: &mut Vec<Click>) {
        let drafted = moves::of(&self.layout, &self.problem.places(self.draft.chords()));
        if drafted.len() < clicks.len() {
            *clicks = drafted;
        }
    }
}

/// A set of the problem's chords that takes the fewest clicks.
fn solve(problem: &Problem, budget: &mut Budget) -> Result<Vec<usize>, Exhausted> {
    let order = order::choose(problem, f64::INFINITY, budget)?;
    sweep::run(problem, &order, budget)
}
