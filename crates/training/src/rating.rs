//! A player's strength at puzzles, as a number.

use parlor_session::{DAY, Millis};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

/// A rating is worked out from this many of the latest tries.
pub(crate) const RATED_TRIES: u32 = 5000;
/// A rating is provisional while its deviation is above this value.
const SETTLED_DEVIATION: f64 = 110.0;
/// The doubt in a puzzle's difficulty, which was never calibrated on people.
const PUZZLE_DEVIATION: f64 = 100.0;
/// The doubt that Glicko gives to a new player. No absence makes a rating less sure than this.
const NEWCOMER_DEVIATION: f64 = 350.0;
/// Each day adds this much to the square of the deviation, so that a settled rating is provisional
/// again after two or three months away.
const VARIANCE_PER_DAY: f64 = 100.0;
/// One puzzle moves a rating by at most this many points, up or down. Plain Glicko would take over
/// 300 from a new player for one slip.
const LARGEST_CHANGE: f64 = 50.0;

/// A Glicko-2 rating, in which each puzzle counts as one game against an opponent whose rating is
/// the puzzle's difficulty. The rating's *deviation* says how unsure the rating is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    /// The date for which the deviation holds, or `None` before the first try.
    date: Option<Millis>,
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
        let glicko =
            Glicko2Rating { rating: value, deviation: NEWCOMER_DEVIATION, volatility: 0.06 };
        Self { glicko, date: None }
    }

    /// The rating as it stands on `date`. Time leaves the value alone, and makes it less sure.
    #[must_use]
    pub fn on(self, date: Millis) -> Self {
        let Some(earlier) = self.date else { return self };
        let days = date.saturating_sub(earlier) as f64 / DAY as f64;
        let variance = self.glicko.deviation.powi(2) + VARIANCE_PER_DAY * days;
        let deviation = variance.sqrt().min(NEWCOMER_DEVIATION);
        Self { glicko: Glicko2Rating { deviation, ..self.glicko }, date: Some(date) }
    }

    pub fn value(self) -> f64 {
        self.glicko.rating
    }

    /// The value in whole points, as a player sees it.
    pub fn points(self) -> i32 {
        self.value().round() as i32
    }

    /// Whether there have been too few recent tries for the rating to have settled.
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

    /// The rating after one try, on `date`, at a puzzle of this difficulty.
    pub(crate) fn after(self, difficulty: f64, is_right: bool, date: Millis) -> Self {
        let before = self.on(date).glicko;
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        let (full, _) = glicko2(&before, &opponent(difficulty), &outcome, &Glicko2Config::new());

        // A try that counts only in part also takes away only that part of the doubt, so that the
        // rating goes on moving quickly until it has reached the player's level.
        let share = (LARGEST_CHANGE / (full.rating - before.rating).abs()).min(1.0);
        let part_way = |from: f64, to: f64| from + share * (to - from);
        let glicko = Glicko2Rating {
            rating: part_way(before.rating, full.rating),
            deviation: part_way(before.deviation, full.deviation),
            volatility: part_way(before.volatility, full.volatility),
        };
        Self { glicko, date: Some(date) }
    }
}

fn opponent(difficulty: f64) -> Glicko2Rating {
    Glicko2Rating { rating: difficulty, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() }
}
