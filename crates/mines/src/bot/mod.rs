//! A player that guesses well.
//!
//! `guess` decides, from the ideas in the files beside it. `effort` has every weight and limit.
//! `study` gives the coach the figures behind a choice.

mod candidates;
mod effort;
mod endgame;
mod features;
mod fifty_fifty;
mod guess;
#[cfg(feature = "lab")]
pub mod lab;
mod layouts;
mod learned;
mod look_ahead;
mod probe;
mod prospects;
mod regions;
mod risk;
mod second_guess;
mod shift;
mod study;
#[cfg(test)]
mod tests;
mod weights;

use effort::Effort;
use guess::Guesser;
use parlor_core::{Budget, Pos};
pub(crate) use study::{Outlook, Study};

use crate::solver::Knowledge;
use crate::{Position, SolveError, Strategy, StrategyError, Turn, Visible};

/// Chooses clicks from a [`Position`] alone. Its effort is counted in work and never in time, so the
/// same position always gets the same advice.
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
    /// The game that `known` is following, and how many of its uncovered cells it has taken in.
    following: Option<(u64, usize)>,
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

    /// The chance that it is a mine, which is exactly 0 if it is safe.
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

    /// A bot that is nearly as strong as [`deep`](Self::deep), and about three times as fast.
    pub fn best() -> Self {
        Self::new(Effort::BEST)
    }

    /// A bot that wins a little less often, in a fraction of the time.
    pub fn fast() -> Self {
        Self::new(Effort::FAST)
    }

    fn new(effort: Effort) -> Self {
        Self { guesser: Guesser::new(effort), known: Knowledge::default(), following: None }
    }

    /// The best click, or `None` if only mines are covered. Should work or memory run out once the
    /// probabilities are known, it gives the best click found so far. A position does not say what
    /// the rules promise of a first click: for that, ask [`first_click`](Strategy::first_click).
    ///
    /// # Errors
    /// No layout fits the position, the budget did not reach its probabilities, the time is used
    /// up, or the search was cancelled.
    pub fn advise(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, SolveError> {
        self.following = None;
        self.known.load(position);
        self.guesser.advise(&mut self.known, budget)
    }

    /// Brings `known` up to `turn`, from where it stood if that was earlier in the same game.
    fn catch_up(&mut self, turn: &Turn<'_>) {
        let seen = match self.following.replace((turn.game, turn.opened.len())) {
            Some((game, seen)) if game == turn.game => seen,
            _ => {
                self.known.reset(turn.position.level());
                0
            }
        };
        for &pos in &turn.opened[seen..] {
            if let Visible::Number(count) = turn.position.cells()[pos] {
                self.known.uncover(self.known.spot(pos), count.get());
            }
        }
        self.known.drop_uncovered_from_safe();
    }

    /// Every cell known to be safe. If there is none, the position is surveyed for a guess.
    fn safe_cells(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, SolveError> {
        self.catch_up(turn);
        if !self.deduce(budget)? {
            // Afresh, so that a guess depends on the position and not on the way to it.
            self.known.load(turn.position);
            self.guesser.survey(&mut self.known, budget)?;
        }
        Ok(self.known.safe.iter().map(|&at| self.known.pos(at)).collect())
    }

    /// Finds safe cells by the cheapest reasoning that gives any. False if the clues alone give none.
    fn deduce(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        loop {
            self.known.settle_single_clues().map_err(|clue| self.known.contradiction(clue))?;
            if !self.known.safe.is_empty() {
                return Ok(true);
            }
            if !self.known.settle_a_pair()
                && !self.guesser.engine.settle_by_clues(&mut self.known, budget)?
            {
                return Ok(false);
            }
        }
    }
}

impl Strategy for Bot {
    fn choose(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        let mut cells = self.safe_cells(turn, budget)?;
        if cells.is_empty() {
            cells.extend(self.guesser.guess(&self.known, budget)?.map(|advice| advice.cell));
        }
        Ok(cells)
    }
}
