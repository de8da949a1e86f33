//! How quickly and how surely a player sees each technique.

use parlor_core::Budget;
use parlor_mines::coach::{Review, Technique, technique_needed};
use parlor_mines::{Click, SolveError};
use parlor_session::Millis;
use serde::{Deserialize, Serialize};

use super::Study;

/// The time taken to find a safe cell is capped at this. A player who took longer was probably
/// away.
const LONGEST_LOOK: Millis = 60_000;

/// A tally of the positions in which the easiest safe cell needed one technique.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sightings {
    pub technique: Technique,
    /// How often the next cell that the player uncovered was safe.
    pub found: usize,
    /// The total time that the player took over those safe cells.
    pub millis: Millis,
    /// How often the next cell that the player uncovered was a mistake.
    pub missed: usize,
}

impl Sightings {
    /// One tally for each technique that occurs in `studies`, from the easiest technique.
    pub fn total(studies: &[Study]) -> Vec<Self> {
        Self::merged(studies.iter().flat_map(|study| &study.sightings))
    }

    /// The mean time that finding a safe cell took. It is not a number if `found` is 0.
    pub fn seconds(self) -> f64 {
        self.millis as f64 / 1000.0 / self.found as f64
    }

    /// The tallies of one game. A look lasts from one click that uncovers cells to the next, so the
    /// time spent on flags is part of the look, and the game's first such click has no look.
    pub(super) fn find_all(review: &Review, budget: &mut Budget) -> Result<Vec<Self>, SolveError> {
        let mut game = review.game_before(0);
        let mut last_uncovered_at: Option<Millis> = None;
        let mut looks = Vec::new();
        for (step, action) in review.steps().iter().enumerate() {
            if !matches!(action.click(), Click::Flag(_)) {
                let mut moves = review.moves().iter();
                let risky_move = moves.find(|judged| judged.step() == step && judged.risk() > 0.0);
                // An opening click, or a guess that was no mistake, shows neither that the player
                // saw a technique, nor that the player missed one.
                let shows_nothing = risky_move
                    .is_some_and(|judged| judged.is_opening_click() || !judged.is_mistake());
                if !shows_nothing
                    && let Some(since) = last_uncovered_at
                    && let Some(technique) = technique_needed(&game.position(), budget)?
                {
                    let millis = action.millis().saturating_sub(since).min(LONGEST_LOOK);
                    looks.push(match risky_move {
                        None => Self { technique, found: 1, millis, missed: 0 },
                        Some(_) => Self { technique, found: 0, millis: 0, missed: 1 },
                    });
                }
                last_uncovered_at = Some(action.millis());
            }
            game.click(action.click());
        }
        Ok(Self::merged(looks.iter()))
    }

    /// Adds up the tallies of each technique.
    fn merged<'a>(tallies: impl Iterator<Item = &'a Self> + Clone) -> Vec<Self> {
        let total_for = |&technique: &Technique| {
            let matching = tallies.clone().filter(|tally| tally.technique == technique);
            matching.copied().reduce(Self::plus)
        };
        Technique::FOR_SAFE_CELLS.iter().filter_map(total_for).collect()
    }

    fn plus(self, other: Self) -> Self {
        Self {
            technique: self.technique,
            found: self.found + other.found,
            millis: self.millis + other.millis,
            missed: self.missed + other.missed,
        }
    }
}
