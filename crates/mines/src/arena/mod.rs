//! Where strategies play numbered games, so that they can be compared on the same boards.

mod bout;
mod score;

pub use bout::{Bout, BoutError};
use parlor_core::{Budget, Pos};
pub use score::{Comparison, Score};

use crate::{Level, NoGuess, NoGuessError, Rules, Strategy, StrategyError, TooManyMines};

/// Why a game in the [`Arena`] has no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The strategy gave no answer.
    #[error("the strategy failed")]
    Strategy(#[from] StrategyError),
    /// It named a cell that the board does not have.
    #[error("the strategy chose {0}, which is off the board")]
    OffBoard(Pos),
    /// It named no covered cell, so the game would never end.
    #[error("the strategy chose no covered cell")]
    NoProgress,
    /// No board that needs no guess was found for its first click.
    #[error("no board was found that needs no guess")]
    NoBoard(#[source] StrategyError),
}

/// An endless series of games. Game `n` is laid by [`Layout::random`](crate::Layout::random) from stream `n` of the seed.
///
/// A game is won once every safe cell is uncovered, and zeros spread. The rules decide only what the
/// first click protects.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::{Arena, Bot, Level, Rules, Score};
///
/// let arena = Arena::new(Level::BEGINNER, Rules::Classic, 1)?;
/// let (mut bot, mut score) = (Bot::fast(), Score::default());
/// for game in 0..100 {
///     score.record(arena.play(game, &mut bot, &mut Budget::new())?);
/// }
/// assert!(score.win_rate() > 0.8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    level: Level,
    rules: Rules,
    seed: u64,
    no_guess: bool,
}

impl Arena {
    /// The games of `seed`.
    ///
    /// # Errors
    /// The rules promise a safe first click, and every cell is a mine.
    pub fn new(level: Level, rules: Rules, seed: u64) -> Result<Self, TooManyMines> {
        rules.check(level).map(|()| Self { level, rules, seed, no_guess: false })
    }

    /// The same seed's [boards that need no guess](NoGuess), whose first click is always a zero.
    ///
    /// # Errors
    /// The mines leave no room for a zero, even in a corner.
    pub fn no_guess(self) -> Result<Self, NoGuessError> {
        NoGuess::new(self.level, Pos::default()).map(|_| Self {
            rules: Rules::Modern,
            no_guess: true,
            ..self
        })
    }

    /// Lets `strategy` play game `number`, and says whether it won.
    ///
    /// # Errors
    /// The strategy gave no answer, or one that is no move.
    pub fn play(
        &self,
        number: u64,
        strategy: &mut (impl Strategy + ?Sized),
        budget: &mut Budget,
    ) -> Result<bool, ArenaError> {
        self.begin(number).play_out(strategy, budget).map_err(|error| error.cause)
    }

    /// Game `number`, to be played a click at a time.
    pub fn begin(&self, number: u64) -> Bout {
        Bout::new(*self, number)
    }
}
