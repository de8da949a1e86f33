//! Where strategies play numbered games, so that they can be compared on the same boards.

use std::sync::atomic::{AtomicU64, Ordering};

use parlor_core::{Budget, Grid, Pos, Rng};

use crate::{Count, Layout, Level, Position, Rules, Strategy, StrategyError, TooManyMines, Turn};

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
}

/// An endless series of games. Game `n` is laid by [`Layout::random`] from stream `n` of the seed.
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
}

impl Arena {
    /// The games of `seed`.
    ///
    /// # Errors
    /// The rules promise a safe first click, and every cell is a mine.
    pub fn new(level: Level, rules: Rules, seed: u64) -> Result<Self, TooManyMines> {
        rules.check(level).map(|()| Self { level, rules, seed })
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
        static GAMES_BEGUN: AtomicU64 = AtomicU64::new(0);
        let (size, game) = (self.level.size(), GAMES_BEGUN.fetch_add(1, Ordering::Relaxed));
        let start = strategy.first_click(self.level, self.rules)?;
        let layout =
            Layout::random(self.level, self.rules, start, &mut Rng::stream(self.seed, number));
        let mut numbers = Grid::filled(size, 0);
        layout.mines().flat_map(|mine| size.neighbours(mine)).for_each(|near| numbers[near] += 1);
        let mut position = Position::covered(self.level);
        let (mut clicks, mut opened) = (vec![start], Vec::new());
        let mut spread = 0;
        loop {
            let before = opened.len();
            for click in clicks {
                if !size.contains(click) {
                    return Err(ArenaError::OffBoard(click));
                } else if layout.is_mine(click) {
                    return Ok(false);
                }
                let mut open = |pos: Pos| position.uncover(pos, Count(numbers[pos])).then_some(pos);
                opened.extend(open(click));
                while let Some(&pos) = opened.get(spread) {
                    spread += 1;
                    if numbers[pos] == 0 {
                        opened.extend(size.neighbours(pos).filter_map(&mut open));
                    }
                }
                if opened.len() == self.level.safe_cells() {
                    return Ok(true);
                }
            }
            if opened.len() == before {
                return Err(ArenaError::NoProgress);
            }
            clicks =
                strategy.choose(&Turn { position: &position, opened: &opened, game }, budget)?;
        }
    }
}

/// Games and wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    games: u64,
    wins: u64,
}

impl Score {
    /// Counts one more game.
    pub fn record(&mut self, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The share of games won, or 0 before the first.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The 95% Wilson interval of the true win rate, which holds for few games and at 0% or 100% too.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let reach = Z * (wins * (1.0 - self.win_rate()) + Z * Z / 4.0).sqrt();
        [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}
