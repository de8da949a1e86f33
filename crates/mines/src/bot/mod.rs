//! A player that clicks every safe cell, and guesses well when no cell is safe.
//!
//! Start at `guess`, which tries the ways of choosing a guess in order. `effort` has the weights
//! and limits that set the three bots apart. `assessment` gives the coach the figures behind a
//! choice.
//!
//! The comments in this folder use these terms:
//!
//! | Term | Meaning |
//! | --- | --- |
//! | clue | An uncovered number. |
//! | unknown cell | A covered cell that is proved neither safe nor a mine. |
//! | frontier cell | An unknown cell that touches a clue. |
//! | outside cell | An unknown cell that touches no clue. All outside cells have the same risk. |
//! | layout | One way to place all the mines that agrees with every clue. |
//! | risk, safety | The chance that a cell is a mine, and the chance that it is not. |
//! | dead cell | A cell that can show only one number, so that uncovering it teaches nothing. |
//! | live cell | A cell that is not dead. |
//! | 50/50 | Cells that can be filled in two ways, which no click elsewhere can tell apart. |
//! | pocket | Frontier cells that hold a fixed number of mines and touch no other unknown cell. |
//! | survey | To settle every certain cell of a position, and work out the risk of the others. |

mod assessment;
mod candidates;
mod effort;
mod endgame;
mod estimate;
mod features;
mod fifty_fifty;
mod guess;
#[cfg(feature = "lab")]
pub mod lab;
mod layouts;
mod learned;
mod long_term_risk;
mod look_ahead;
mod network;
mod play_out;
mod probe;
mod prospects;
mod regions;
mod second_guess;
mod shift;
mod site;
#[cfg(test)]
mod tests;
mod weights;
mod world;

pub(crate) use assessment::{Assessment, Outlook};
use effort::Effort;
pub(crate) use estimate::Forecaster;
pub(crate) use estimate::value::is_fitted_to;
pub use estimate::{Estimate, Estimator, RatedGuess};
use guess::Guesser;
use parlor_core::{Budget, Pos};

use crate::solver::Knowledge;
use crate::{Position, SolveError, Strategy, StrategyError, Turn, Visible};

/// Chooses clicks from a [`Position`] alone. Its effort is counted in work and never in time, so
/// the same position always gets the same advice.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::Bot;
/// use parlor_mines::formats::read_position;
///
/// let position = read_position("1OO\nOOO\nOOO", Some(2))?;
/// let advice = Bot::best().advise(&position, &mut Budget::new())?.unwrap();
/// assert!(advice.risk() <= 1.0 / 3.0 && advice.win_chance().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Bot {
    guesser: Guesser,
    known: Knowledge,
    /// The game that `known` describes, or `None` if `known` was loaded from a lone position.
    followed: Option<FollowedGame>,
}

/// How far a bot has read into a game. On its next turn the bot reads only the newly opened cells.
#[derive(Clone, Copy, Debug)]
struct FollowedGame {
    id: u64,
    cells_read: usize,
}

/// The cell that a [`Bot`] would click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(crate) cell: Pos,
    pub(crate) risk: f64,
    pub(crate) win_chance: Option<f64>,
}

impl Advice {
    /// Where to click.
    pub fn cell(&self) -> Pos {
        self.cell
    }

    /// The chance that the cell is a mine. The chance is exactly 0 for a safe cell.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// The exact chance of winning with perfect play, if the rest of the game was solved. The
    /// advice is then perfect.
    pub fn win_chance(&self) -> Option<f64> {
        self.win_chance
    }
}

impl Bot {
    /// The strongest bot. It decides close calls with a network that learned from play.
    pub fn deep() -> Self {
        Self::new(Effort::DEEP)
    }

    /// A bot that is nearly as strong as [`deep`](Self::deep), and about four times as fast.
    pub fn best() -> Self {
        Self::new(Effort::BEST)
    }

    /// A bot that wins a little less often, in a fraction of the time.
    pub fn fast() -> Self {
        Self::new(Effort::FAST)
    }

    fn new(effort: Effort) -> Self {
        Self { guesser: Guesser::new(effort), known: Knowledge::default(), followed: None }
    }

    /// The best click, or `None` if only mines are covered.
    ///
    /// If work or memory runs out after the probabilities are known, the advice is the best click
    /// found so far. A position does not say whether the rules protect the first click, so ask
    /// [`first_click`](Strategy::first_click) where to start a game.
    ///
    /// # Errors
    /// No layout fits the position, the budget ran out before the probabilities were known, the
    /// time is used up, or the search was cancelled.
    pub fn advise(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, SolveError> {
        self.followed = None;
        self.known.load(position);
        self.guesser.advise(&mut self.known, budget)
    }

    /// Adds to `known` the cells that were uncovered since the bot's last turn. If `turn` belongs
    /// to another game, `known` starts again from a covered board.
    fn catch_up(&mut self, turn: &Turn<'_>) {
        let cells_read = match self.followed {
            Some(game) if game.id == turn.game => game.cells_read,
            _ => {
                self.known.reset(turn.position.level());
                0
            }
        };
        self.followed = Some(FollowedGame { id: turn.game, cells_read: turn.opened.len() });
        for &pos in &turn.opened[cells_read..] {
            if let Visible::Number(count) = turn.position.cells()[pos] {
                self.known.uncover(self.known.spot(pos), count.get());
            }
        }
        self.known.drop_uncovered_from_safe();
    }

    /// Some cells that are certainly safe. If the list is empty, no cell is safe, and the position
    /// has been surveyed, ready for a guess.
    fn safe_cells(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, SolveError> {
        self.catch_up(turn);
        if !self.deduce(budget)? {
            // The position is loaded afresh, so that the guess does not depend on the order in
            // which the cells were uncovered.
            self.known.load(turn.position);
            self.guesser.survey(&mut self.known, budget)?;
        }
        Ok(self.known.safe.iter().map(|&at| self.known.pos(at)).collect())
    }

    /// Looks for safe cells with the cheapest reasoning first: single clues, then pairs of clues,
    /// then all the clues together. Returns whether a safe cell was found. The mine count is not
    /// used.
    fn deduce(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        loop {
            self.known.settle_single_clues().map_err(|clue| self.known.contradiction(clue))?;
            if !self.known.safe.is_empty() {
                return Ok(true);
            }
            let settled_a_cell = self.known.settle_a_pair()
                || self.guesser.engine.settle_by_clues(&mut self.known, budget)?;
            if !settled_a_cell {
                return Ok(false);
            }
        }
    }
}

impl Strategy for Bot {
    fn choose(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        let mut cells = self.safe_cells(turn, budget)?;
        if cells.is_empty()
            && let Some(guess) = self.guesser.guess(&self.known, budget)?
        {
            cells.push(guess.cell);
        }
        Ok(cells)
    }
}
