//! The review of a race: two games on the same board, who led, and where time changed hands.
//!
//! | Module | Job |
//! | --- | --- |
//! | `replay` | Follows one log, a step at a time. |
//! | `findings` | The types that the review is made of. |
//! | `mines`, `account`, `regions`, `reasoning` | Compare two games of Mines region by region, and name the technique that a region needed. |
//! | `streamline`, `ways` | Compare two ways through a level of Streamline, leg by leg. |
//!
//! Every pair of values is in the order in which the two sessions were given, and every time is on
//! that player's own game clock.

mod account;
mod findings;
mod mines;
mod reasoning;
mod regions;
mod replay;
mod streamline;
mod ways;

pub use findings::{Cause, Finish, Needed, Place, Proof, Race, RaceError, Region, Run};
use parlor_core::Budget;
use parlor_session::{Game, Millis, Session};
pub use replay::{Replay, Step};

/// How many places a review names.
const MOST_PLACES: usize = 3;
/// A smaller difference than this is the noise of a hand on a mouse, and makes no place.
const LEAST_LOSS: Millis = 100;
/// A front end gets every change of both boards. Undoing and redoing a huge opening takes only a
/// few bytes of a link, so the changes need a limit. The largest board has 65,025 cells.
const MOST_CELLS_CHANGED: usize = 300_000;

impl Race {
    /// Compares two games on the same board. Either game may be won, lost or unfinished.
    ///
    /// # Errors
    /// The games are not both of Mines or both of Streamline, their boards differ, one is far
    /// longer than real play, or the budget ran out.
    pub fn review(sessions: [&Session; 2], budget: &mut Budget) -> Result<Self, RaceError> {
        let replays = [Replay::new(sessions[0])?, Replay::new(sessions[1])?];
        if replays.iter().any(is_too_long) {
            return Err(RaceError::TooLong);
        }
        match (replays[0].game(), replays[1].game()) {
            (Game::Mines(one), Game::Mines(other))
                if one.game().board().layout() == other.game().board().layout() =>
            {
                Ok(mines::review(replays, budget)?)
            }
            (Game::Streamline(one), Game::Streamline(other)) if one.state() == other.state() => {
                Ok(streamline::review(replays, budget)?)
            }
            _ => Err(RaceError::DifferentBoards),
        }
    }
}

fn is_too_long(replay: &Replay) -> bool {
    let mut cells_changed = 0;
    replay.clone().any(|step| {
        cells_changed += step.cells.len();
        cells_changed > MOST_CELLS_CHANGED
    })
}
