//! What a session needs from the rules of each game.

use parlor_core::{Budget, Pos, Rng};
use serde::{Deserialize, Serialize};

use crate::{Chance, Change, DrawError, InvalidChance, Move, Refusal};

/// How a game ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

/// The rules of one game. The session keeps the clock, the result and the moves to redo.
pub(crate) trait GameRules {
    /// Makes a move in a game that has not ended.
    fn play(&mut self, played: Move) -> Result<Change, Refusal>;

    /// Takes back the last accepted move and any reply to it, and returns the cells that changed.
    /// The caller makes sure that there is such a move.
    fn undo(&mut self) -> Vec<Pos>;

    /// How the game has ended, or `None` while it goes on.
    fn ending(&self) -> Option<Ending>;

    /// Whether a [`Chance`], such as the mines or the computer's move, must be drawn before `next`
    /// is played, or before any move if `next` is `None`.
    fn awaits_chance(&self, next: Option<Move>) -> bool;

    /// Draws the awaited chance, without changing the game.
    fn draw_chance(
        &self,
        next: Option<Move>,
        rng: Rng,
        budget: &mut Budget,
    ) -> Result<Chance, DrawError>;

    /// Applies chance that was just drawn, or that was read from a log.
    fn accept(&mut self, chance: &Chance) -> Result<Change, InvalidChance>;
}
