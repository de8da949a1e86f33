//! How quickly, and with how few clicks, a game of Mines was played.

use parlor_core::{Grid, Pos};
use parlor_mines::{Cell, Game};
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
        Self { elapsed, clicks, bbbv: None, solved: seen_bbbv(game), given }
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

/// The 3BV solved, as far as the player can tell. The true figure would give away whether a number
/// touches a zero that is still covered.
fn seen_bbbv(game: &Game) -> usize {
    let cells = game.board().cells();
    let size = game.level().size();
    let is_zero = |pos: Pos| matches!(cells[pos], Cell::Adjacent(count) if count.get() == 0);

    let mut in_opening = Grid::filled(size, false);
    let mut openings = 0;
    for first in size.places() {
        if !is_zero(first) || in_opening[first] {
            continue;
        }
        openings += 1;
        let mut waiting = vec![first];
        while let Some(pos) = waiting.pop() {
            if !in_opening[pos] && is_zero(pos) {
                waiting.extend(size.neighbours(pos));
            }
            in_opening[pos] = true;
        }
    }
    let lone_numbers =
        cells.iter().filter(|&(pos, cell)| matches!(cell, Cell::Adjacent(_)) && !in_opening[pos]);
    openings + lone_numbers.count()
}
