//! The player's ratings, and the puzzle that suits them.

use std::collections::HashMap;
use std::fmt;

use parlor_core::Rng;
use parlor_mines::coach::{Technique, Theme};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

use crate::Millis;
use crate::archive::{Archive, Practice};

/// The ratings are those of this many of the latest puzzles.
pub const REMEMBERED: u32 = 5000;
/// Whether a theme is weak goes by this many of its latest puzzles.
const RECENT: usize = 20;
/// A rating is provisional while its deviation is above this.
const SETTLED: f64 = 110.0;
/// Knowing the theme is a hint, worth this many points.
const THEME_HINT: f64 = 200.0;
/// The doubt in a difficulty that was never calibrated.
const PUZZLE_DEVIATION: f64 = 100.0;

/// A first try at a puzzle.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tried {
    pub theme: Theme,
    pub difficulty: u32,
    pub theme_known: bool,
    pub right: bool,
}

impl Tried {
    fn hardness(self) -> f64 {
        f64::from(self.difficulty) - if self.theme_known { THEME_HINT } else { 0.0 }
    }
}

fn opponent(rating: f64) -> Glicko2Rating {
    Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() }
}

impl Practice for Tried {
    const KIND: &str = "puzzle";
}

/// Glicko-2, with each puzzle as one game.
#[derive(Clone, Copy)]
pub struct Rating(Glicko2Rating);

/// The middle of the puzzles' difficulties, with Glicko's usual doubt.
impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: 1200.0, deviation: 350.0, volatility: 0.06 })
    }
}

impl Rating {
    pub fn value(self) -> f64 {
        self.0.rating
    }

    /// The difficulty to set. It errs towards the easy, the more so the less is known.
    pub fn target(self) -> f64 {
        self.0.rating - 0.8 * self.0.deviation
    }

    pub fn after(self, difficulty: f64, is_right: bool) -> Self {
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        Self(glicko2(&self.0, &opponent(difficulty), &outcome, &Glicko2Config::new()).0)
    }
}

/// A provisional one has a question mark.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}{}", self.0.rating, if self.0.deviation > SETTLED { "?" } else { "" })
    }
}

#[derive(Default)]
pub struct Skill {
    pub overall: Rating,
    /// The overall rating after each puzzle.
    pub history: Vec<(Millis, f64)>,
    /// For each theme that was tried, its rating, and the tries.
    themes: HashMap<Theme, (Rating, Vec<Tried>)>,
}

/// From the easiest.
pub fn themes() -> Vec<Theme> {
    let techniques = Technique::FOR_SAFE_CELLS.iter().map(|&it| Theme::Technique(it));
    let mut themes = Vec::from_iter(techniques.chain([Theme::Lookalike, Theme::BestGuess]));
    themes.sort_by_cached_key(|theme| theme.difficulty());
    themes
}

impl Skill {
    pub fn load(archive: &mut Archive) -> Self {
        let mut skill = Self::default();
        archive.practice(REMEMBERED).iter().for_each(|(at, tried)| skill.add(*at, tried));
        skill
    }

    pub fn add(&mut self, at: Millis, tried: &Tried) {
        let fresh = Rating(Glicko2Rating { rating: self.overall.value(), ..Rating::default().0 });
        let (rating, results) = self.themes.entry(tried.theme).or_insert((fresh, Vec::new()));
        [*rating, self.overall] =
            [*rating, self.overall].map(|it| it.after(tried.hardness(), tried.right));
        results.push(*tried);
        self.history.push((at, self.overall.value()));
    }

    pub fn rating(&self, theme: Theme) -> Option<Rating> {
        self.themes.get(&theme).map(|own| own.0)
    }

    /// The recent tries at `theme`: whether each was right, and the chance of that at the overall rating.
    pub fn recent(&self, theme: Theme) -> impl Iterator<Item = (bool, f64)> {
        let tries =
            self.themes.get(&theme).into_iter().flat_map(|own| own.1.iter().rev().take(RECENT));
        tries.map(|tried| {
            (tried.right, expected_score(&self.overall.0, &opponent(tried.hardness())).0)
        })
    }

    pub fn target(&self, theme: Theme) -> u32 {
        self.rating(theme).unwrap_or(self.overall).target() as u32
    }

    /// A theme near the player's level, or an easier one that is weak or has hardly been tried.
    pub fn pick_theme(&self, rng: &mut Rng) -> Theme {
        let weight = |theme: Theme| {
            // A usual puzzle is a little harder than its theme's plainest.
            let above =
                f64::from(theme.difficulty()) + 150.0 - self.overall.target().clamp(600.0, 2000.0);
            let (tries, misses) =
                (self.recent(theme).count(), self.recent(theme).filter(|it| !it.0).count());
            let doubt =
                if above < 200.0 { (misses as f64 + 1.0) / (tries as f64 + 2.0) } else { 0.0 };
            (1000.0 * (1.0 / (1.0 + (above / 250.0).powi(4)) + 4.0 * doubt * doubt)) as usize
        };
        let themes = themes();
        let mut ticket = rng.below(themes.iter().copied().map(weight).sum());
        let wins =
            |&theme: &Theme| ticket.checked_sub(weight(theme)).map(|left| ticket = left).is_none();
        themes.into_iter().find(wins).expect("the ticket is one of theirs")
    }
}
