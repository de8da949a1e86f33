//! Plays a game to its end in a way that measures the bot with little noise.
//!
//! A *play-out* never loses. Its *worth* starts at 1, and each guess multiplies the worth by the
//! safety of that guess. If a guess hits a mine, the layout is replaced with one in which the cell
//! is safe, and play goes on. The mean worth of many play-outs is the bot's win rate, and it varies
//! far less than a count of wins.

use parlor_core::{Budget, Pos, Rng};
use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::world::World;
use super::{Advice, Bot};
use crate::{Position, SolveError, Solver, Turn};

/// A player forgets all its remembered guesses once it has more than this many.
const MOST_REMEMBERED: usize = 1 << 20;

/// The work that is counted for deducing and uncovering one cell.
const WORK_PER_CELL: u64 = 4;

/// A bot that remembers its guesses, because play-outs meet the same positions again and again. All
/// its worlds must have the same level.
#[derive(Debug)]
pub struct Player {
    pub(super) bot: Bot,
    solver: Solver,
    /// The bot's guess for each position that it has met, by the hash of the position.
    guesses: FxHashMap<u64, Option<Advice>>,
}

impl Player {
    /// A player that uses `bot`, and remembers no guess yet.
    pub fn new(bot: Bot) -> Self {
        Self { bot, solver: Solver::new(), guesses: FxHashMap::default() }
    }

    /// A player that is nearly as strong as [`Bot::best`], and quicker.
    pub fn quick() -> Self {
        Self::new(Bot::new(Effort::QUICK))
    }

    /// A world with a random one of the layouts that fit `position`.
    ///
    /// # Errors
    /// No layout fits, or the budget ran out.
    pub fn draw_world(
        &mut self,
        position: &Position,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<World, SolveError> {
        let layout = self.solver.draw(position, None, rng, budget)?;
        Ok(World::new(position, &layout, rng))
    }

    /// Uncovers every safe cell, and returns the guess that comes next, or `None` if the game is
    /// won. While fewer than `remembers_below` cells are open, a remembered guess is returned
    /// without being worked out again.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn next_guess(
        &mut self,
        world: &mut World,
        remembers_below: usize,
        budget: &mut Budget,
    ) -> Result<Option<Advice>, SolveError> {
        // The bot must carry nothing over from another world.
        self.bot.followed = None;
        // Reading the position, and finding its safest cell, take time for each cell of the board.
        budget.spend(world.position().size().area() as u64 / 2)?;
        while !world.is_won() {
            if world.opened().len() < remembers_below
                && let Some(&remembered) = self.guesses.get(&world.position_hash())
            {
                return Ok(remembered);
            }
            let turn = Turn { position: world.position(), opened: world.opened(), game: 0 };
            let safe_cells = self.bot.safe_cells(&turn, budget)?;
            if safe_cells.is_empty() {
                let advice = self.bot.guesser.guess(&self.bot.known, budget)?;
                if self.guesses.len() > MOST_REMEMBERED {
                    self.guesses.clear();
                }
                self.guesses.insert(world.position_hash(), advice);
                return Ok(advice);
            }
            let opened_before = world.opened().len();
            for cell in safe_cells {
                world.open(cell);
            }
            budget.spend(WORK_PER_CELL * (world.opened().len() - opened_before) as u64)?;
        }
        Ok(None)
    }

    /// The worth of a play-out from `world`. A solved endgame is not played, because its exact
    /// chance of winning is its worth.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn worth(&mut self, mut world: World, budget: &mut Budget) -> Result<f64, SolveError> {
        let mut worth = 1.0;
        while let Some(guess) = self.next_guess(&mut world, usize::MAX, budget)? {
            if let Some(chance) = guess.win_chance {
                return Ok(worth * chance);
            }
            worth *= 1.0 - guess.risk;
            world.open_and_survive(guess.cell, &mut self.solver, budget)?;
        }
        Ok(worth)
    }

    /// The worth of a play-out that starts by opening `cells`, whatever their risk.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn worth_after(
        &mut self,
        mut world: World,
        cells: &[Pos],
        budget: &mut Budget,
    ) -> Result<f64, SolveError> {
        let mut safety = 1.0;
        for &cell in cells {
            let risks = self.solver.analyze(world.position(), budget)?.probabilities();
            // A cell has no risk if an earlier one has uncovered it.
            safety *= 1.0 - risks[cell].unwrap_or_default();
            if safety == 0.0 {
                return Ok(0.0);
            }
            world.open_and_survive(cell, &mut self.solver, budget)?;
        }
        Ok(safety * self.worth(world, budget)?)
    }
}
