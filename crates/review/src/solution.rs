//! The shortest way to clear a reviewed board.

use parlor_core::{Budget, Exhausted};
use parlor_mines::{Click, FewestClicks, Game, Layout, Rules};
use parlor_session::Move;
use serde::{Deserialize, Serialize};

/// A short way to clear a board, for someone who knows the mines.
///
/// A solution starts with every cell covered, so a game that
/// [began partly open](crate::Outline::is_partly_open) may take fewer clicks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    moves: Vec<Move>,
    is_proved: bool,
}

impl Solution {
    /// Searches with a fixed amount of work. That proves the minimum on the standard levels in
    /// milliseconds, and may take a few seconds on a board that is too large for a proof.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn find(layout: &Layout, budget: &mut Budget) -> Result<Self, Exhausted> {
        let fewest = FewestClicks::find(layout, budget)?;
        let moves = fewest.clicks().iter().map(|&click| click.into()).collect();
        Ok(Self { moves, is_proved: fewest.is_proved() })
    }

    pub fn click_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether it is proved that no solution has fewer clicks.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The click of `step`, counted from 0, or `None` once the board is cleared.
    pub fn click(&self, step: usize) -> Option<Click> {
        self.moves.get(step)?.click()
    }

    /// The game just before the click of `step`. `layout` must be the layout that was solved.
    pub fn game_before(&self, layout: &Layout, step: usize) -> Game {
        let mut game = Game::from_board(layout.into(), Rules::Classic);
        for click in self.moves.iter().take(step).filter_map(|played| played.click()) {
            game.click(click);
        }
        game
    }
}
