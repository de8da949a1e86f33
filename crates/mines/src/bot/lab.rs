//! Opens the bot's insides to `bench/lab`. This module is no part of the promised API.

use parlor_core::{Budget, Pos, Rng};

use super::effort::EndgameLimit;
pub use super::estimate::value::{Description, is_fitted_to};
use super::features::Contender;
pub use super::features::FEATURES;
pub use super::play_out::Player;
pub use super::world::World;
use super::{Advice, Bot};
use crate::{Layout, Level, Position, Rules, SolveError, Turn};

impl Player {
    /// Makes the bot solve endgames of up to this many `layouts`, with at most this much `work`.
    pub fn set_endgame(&mut self, layouts: f64, work: u64) {
        self.bot.guesser.effort.endgame = EndgameLimit { layouts, work };
    }

    /// The cell and the features of each contender for the guess that was last worked
    /// out. A guess that was remembered has not been worked out again.
    pub fn contenders(&self) -> Vec<(Pos, [f64; FEATURES])> {
        let Bot { guesser, known, .. } = &self.bot;
        let describe = |&Contender { at, features, .. }: &Contender| (known.pos(at), features);
        guesser.contenders.iter().map(describe).collect()
    }
}

/// A new game, with its first click made at `start`.
pub fn begin(level: Level, rules: Rules, start: Pos, rng: &mut Rng) -> World {
    let layout = Layout::random(level, rules, start, rng);
    let mut world = World::new(&Position::covered(level), &layout, rng);
    world.open(start);
    world
}

/// What a bot would do next.
pub enum Plan {
    /// It would uncover these cells, which are the safe ones that are easiest to find.
    Uncover(Vec<Pos>),
    /// No cell is safe.
    Guess(Advice),
}

/// What `bot` would do next in `world`, which must not be won. `game` tells this world from the
/// others that the bot has played.
///
/// # Errors
/// The position needs more memory than a default budget has.
pub fn plan(bot: &mut Bot, world: &World, game: u64) -> Result<Plan, SolveError> {
    let budget = &mut Budget::new();
    let turn = Turn { position: world.position(), opened: world.opened(), game };
    let safe_cells = bot.safe_cells(&turn, budget)?;
    if !safe_cells.is_empty() {
        return Ok(Plan::Uncover(safe_cells));
    }
    let guess = bot.guesser.guess(&bot.known, budget)?;
    Ok(Plan::Guess(guess.expect("a game that is not won has an unknown cell")))
}

/// `position` as the estimate's network sees it.
///
/// # Errors
/// No layout fits the position.
pub fn describe(bot: &mut Bot, position: &Position) -> Result<Description, SolveError> {
    let budget = &mut Budget::new();
    bot.followed = None;
    bot.known.load(position);
    bot.guesser.survey(&mut bot.known, budget)?;
    Ok(bot.guesser.describe(&bot.known, budget)?)
}
