//! A player's strength at puzzles, as a number.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

/// A rating is worked out from this many of the latest tries.
pub(crate) const RATED_TRIES: u32 = 5000;
/// A rating is provisional while its deviation is above this value.
const SETTLED_DEVIATION: f64 = 110.0;
/// The doubt in a puzzle's difficulty, which was never calibrated on people.
const PUZZLE_DEVIATION: f64 = 100.0;

/// A Glicko-2 rating, in which each puzzle counts as one game against an opponent whose rating is
/// the puzzle's difficulty. The rating's *deviation* says how unsure the rating is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
}

/// A new player starts in the middle of the puzzles' difficulties.
impl Default for Rating {
    fn default() -> Self {
        Self::unsure(1200.0)
    }
}

impl Rating {
    /// A rating of `value`, with the doubt that Glicko gives to a new player.
    pub(crate) fn unsure(value: f64) -> Self {
        Self { glicko: Glicko2Rating { rating: value, deviation: 350.0, volatility: 0.06 } }
    }

    pub fn value(self) -> f64 {
        self.glicko.rating
    }

    /// The value in whole points, as a player sees it.
    pub fn points(self) -> i32 {
        self.value().round() as i32
    }

    /// Whether there have been too few tries for the rating to have settled.
    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// The difficulty of the puzzles to set. The target lies below the rating, and further below
    /// while little is known of the player.
    pub(crate) fn target(self) -> f64 {
        self.glicko.rating - 0.8 * self.glicko.deviation
    }

    /// The chance that the player solves a puzzle of this difficulty.
    pub(crate) fn chance_against(self, difficulty: f64) -> f64 {
        let (player_chance, _) = expected_score(&self.glicko, &opponent(difficulty));
        player_chance
    }

    /// The rating after one try at a puzzle of this difficulty.
    pub(crate) fn after(self, difficulty: f64, is_right: bool) -> Self {
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        let (glicko, _) =
            glicko2(&self.glicko, &opponent(difficulty), &outcome, &Glicko2Config::new());
        Self { glicko }
    }
}

fn opponent(difficulty: f64) -> Glicko2Rating {
    Glicko2Rating { rating: difficulty, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() }
}
