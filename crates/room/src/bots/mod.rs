//! How our bots play at a person's pace. A racing bot's whole run is planned when the board is
//! dealt, so the room needs no search while the round is under way.

mod mines;
mod streamline;

use std::collections::VecDeque;

pub(crate) use mines::{plan_mines, way_through_mines};
use parlor_core::Rng;
use parlor_session::Millis;
use parlor_tictactoe::Strength;
use serde::{Deserialize, Serialize};
pub(crate) use streamline::plan_streamline;

use crate::protocol::Action;

/// How long a bot seems to think in tic-tac-toe and Mashup, on average.
pub(crate) const PAUSE_IN_A_DUEL: Millis = 1200;

/// The moves that a bot has yet to make, each with the pause before it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Plan(VecDeque<(Millis, Action)>);

impl Plan {
    pub fn next_pause(&self) -> Option<Millis> {
        self.0.front().map(|&(pause, _)| pause)
    }

    pub fn take_next(&mut self) -> Option<Action> {
        self.0.pop_front().map(|(_, action)| action)
    }

    fn add(&mut self, usual_pause: Millis, action: Action, rng: &mut Rng) {
        self.0.push_back((varied(usual_pause, rng), action));
    }
}

/// A time from half of `usual` to one and a half times `usual`, since no person keeps a steady beat.
pub(crate) fn varied(usual: Millis, rng: &mut Rng) -> Millis {
    usual / 2 + rng.below(usual as usize + 1) as Millis
}

/// The one of three values that belongs to `strength`.
fn by_strength<T>(strength: Strength, [easy, medium, best]: [T; 3]) -> T {
    match strength {
        Strength::Easy => easy,
        Strength::Medium => medium,
        _ => best,
    }
}

/// Whether something that happens `percent` times in a hundred happens this time.
fn happens(percent: usize, rng: &mut Rng) -> bool {
    rng.below(100) < percent
}
