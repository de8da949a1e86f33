//! The player's ratings at puzzles of Mines, and the puzzle that suits those ratings.

use std::collections::HashMap;

use parlor_core::Rng;
use parlor_mines::coach::Theme;
use parlor_session::Millis;

use crate::practice::PuzzleTry;
use crate::rating::{RATED_TRIES, Rating};
use crate::themes::themes;

/// Whether a theme is weak is judged by this many of the theme's latest puzzles.
const RECENT_TRIES: usize = 20;
/// Knowing the theme is a hint, which makes a puzzle this many points easier.
const THEME_HINT: f64 = 200.0;

/// The player's overall rating, and a rating for each theme that the player has tried.
#[derive(Clone, Debug, Default)]
pub struct Skill {
    overall: Rating,
    history: Vec<RatingPoint>,
    themes: HashMap<Theme, ThemeSkill>,
}

/// The overall rating just after one puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingPoint {
    pub date: Millis,
    pub rating: f64,
}

#[derive(Clone, Debug)]
struct ThemeSkill {
    rating: Rating,
    /// The tries at the theme, from the oldest.
    tries: Vec<PuzzleTry>,
}

/// How a try went, beside how it was likely to go.
#[derive(Clone, Copy)]
pub(crate) struct RecentTry {
    pub is_right: bool,
    /// The chance of a right answer from a player with today's overall rating.
    pub expected: f64,
}

impl Skill {
    /// How many of the latest entries [`Self::from_log`] wants.
    pub const ENTRIES_WANTED: u32 = RATED_TRIES;

    /// Works out the skill from the tries in `log`, which must be sorted oldest first.
    pub fn from_log(log: &[(Millis, PuzzleTry)]) -> Self {
        let mut skill = Self::default();
        for &(date, entry) in log {
            skill.add(date, entry);
        }
        skill
    }

    /// The skill with every rating [as it stands on `date`](Rating::on).
    #[must_use]
    pub fn on(mut self, date: Millis) -> Self {
        self.overall = self.overall.on(date);
        for theme in self.themes.values_mut() {
            theme.rating = theme.rating.on(date);
        }
        self
    }

    pub fn overall(&self) -> Rating {
        self.overall
    }

    /// The rating at `theme`, or `None` if the player has not tried the theme.
    pub fn rating(&self, theme: Theme) -> Option<Rating> {
        self.themes.get(&theme).map(|skill| skill.rating)
    }

    /// The overall rating after each puzzle, from the oldest.
    pub fn history(&self) -> &[RatingPoint] {
        &self.history
    }

    pub(crate) fn add(&mut self, date: Millis, entry: PuzzleTry) {
        let difficulty = felt_difficulty(entry);
        // The overall rating is the best first guess at the rating for a new theme.
        let theme = self.themes.entry(entry.theme).or_insert_with(|| ThemeSkill {
            rating: Rating::unsure(self.overall.value()),
            tries: Vec::new(),
        });
        theme.rating = theme.rating.after(difficulty, entry.right, date);
        theme.tries.push(entry);
        self.overall = self.overall.after(difficulty, entry.right, date);
        self.history.push(RatingPoint { date, rating: self.overall.value() });
    }

    /// The recent tries at `theme`, from the latest.
    pub(crate) fn recent(&self, theme: Theme) -> Vec<RecentTry> {
        let Some(skill) = self.themes.get(&theme) else { return Vec::new() };
        let compare = |&entry: &PuzzleTry| RecentTry {
            is_right: entry.right,
            expected: self.overall.chance_against(felt_difficulty(entry)),
        };
        skill.tries.iter().rev().take(RECENT_TRIES).map(compare).collect()
    }

    /// The difficulty at which to set the next puzzle of `theme`.
    pub(crate) fn target(&self, theme: Theme) -> u32 {
        self.rating(theme).unwrap_or(self.overall).target() as u32
    }

    /// Draws a theme near the player's level, or an easier theme that is weak or hardly tried.
    pub(crate) fn pick_theme(&self, rng: &mut Rng) -> Theme {
        let themes = themes();
        let weights: Vec<usize> = themes.iter().map(|&theme| self.weight(theme)).collect();
        let mut ticket = rng.below(weights.iter().sum());
        for (theme, weight) in themes.into_iter().zip(weights) {
            if ticket < weight {
                return theme;
            }
            ticket -= weight;
        }
        unreachable!("the ticket is below the sum of the weights")
    }

    /// How many tickets `theme` holds in the draw of [`Self::pick_theme`].
    fn weight(&self, theme: Theme) -> usize {
        // A usual puzzle is a little harder than the plainest puzzle of its theme.
        let usual_difficulty = f64::from(theme.difficulty()) + 150.0;
        let above_player = usual_difficulty - self.overall.target().clamp(600.0, 2000.0);
        let nearness = 1.0 / (1.0 + (above_player / 250.0).powi(4));

        // The weakness is the share of recent tries that were missed. One miss and one right answer
        // are added, so that an untried theme has a weakness of a half. A theme far above the
        // player's level has no weakness, because misses are expected there.
        let recent = self.recent(theme);
        let misses = recent.iter().filter(|tried| !tried.is_right).count();
        let weakness = if above_player < 200.0 {
            (misses as f64 + 1.0) / (recent.len() as f64 + 2.0)
        } else {
            0.0
        };
        (1000.0 * (nearness + 4.0 * weakness * weakness)) as usize
    }
}

/// The puzzle's difficulty, less the worth of knowing its theme.
fn felt_difficulty(entry: PuzzleTry) -> f64 {
    let hint = if entry.theme_known { THEME_HINT } else { 0.0 };
    f64::from(entry.difficulty) - hint
}
