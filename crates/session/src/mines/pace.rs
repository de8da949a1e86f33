//! How quickly, and with how few clicks, a game of Mines was played.

use parlor_mines::Game;
use serde::{Deserialize, Serialize};

use crate::Millis;

/// The numbers behind a game's time, 3BV, 3BV per second and efficiency.
///
/// A board's 3BV is the number of clicks that clear the board without chords: one click for each
/// opening (a connected area of zeros), and one for each number that touches no opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pace {
    pub elapsed: Millis,
    /// Every click on the board, wasted or not.
    pub clicks: usize,
    /// The 3BV of the whole board. `None` in a game under way, where the 3BV is a secret.
    pub bbbv: Option<usize>,
    /// The 3BV that is uncovered, including the `given` 3BV.
    pub solved: usize,
    /// The 3BV that was uncovered before the player's first click.
    pub given: usize,
}

impl Pace {
    /// The pace of a game that is over.
    pub fn at_end(game: &Game, given: usize, elapsed: Millis, clicks: usize) -> Self {
        let bbbv = Some(game.board().layout().bbbv());
        Self { elapsed, clicks, bbbv, solved: game.board().bbbv_solved(), given }
    }

    /// The pace of a game under way, from nothing but what the player can see.
    pub fn so_far(game: &Game, given: usize, elapsed: Millis, clicks: usize) -> Self {
        Self { elapsed, clicks, bbbv: None, solved: game.board().bbbv_seen(), given }
    }

    /// The 3BV that the player's own clicks uncovered.
    pub fn earned(self) -> usize {
        self.solved.saturating_sub(self.given)
    }

    /// The [earned](Self::earned) 3BV per second, or `None` if no time has passed.
    pub fn bbbv_per_second(self) -> Option<f64> {
        let seconds = self.elapsed as f64 / 1000.0;
        (self.elapsed > 0).then(|| self.earned() as f64 / seconds)
    }

    /// The [earned](Self::earned) 3BV per click, where 1.0 is 100%. `None` before the first click.
    pub fn efficiency(self) -> Option<f64> {
        (self.clicks > 0).then(|| self.earned() as f64 / self.clicks as f64)
    }
}
