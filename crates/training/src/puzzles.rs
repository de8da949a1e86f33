//! Rated puzzles of Mines, without end.

use parlor_core::Rng;
use parlor_mines::coach::Theme;
use parlor_session::Millis;
use serde::{Deserialize, Serialize};

use crate::attempt::{Response, SavedAttempt};
use crate::practice::PuzzleTry;
use crate::problem::{Problem, ProblemOrder};
use crate::saved::SavedExercise;
use crate::series::Series;
use crate::skill::Skill;

/// A visit to the rated puzzles. `E` is the caller's explanation of a problem, as in [`Series`].
#[derive(Clone, Debug)]
pub struct PuzzleRun<E> {
    theme: Option<Theme>,
    skill: Skill,
    series: Series<E>,
    rating_change: Option<i32>,
}

/// The puzzle on show, as [`PuzzleRun::resume`] takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPuzzle {
    attempt: SavedAttempt,
    rating_change: Option<i32>,
}

impl SavedExercise for SavedPuzzle {
    fn is_over(&self) -> bool {
        self.attempt.is_over()
    }

    fn gives_away(&self, open: &Self) -> bool {
        self.is_over() && self.attempt.sketch == open.attempt.sketch
    }
}

impl<E> PuzzleRun<E> {
    /// Starts puzzles of one theme. With no theme, each puzzle's theme is picked to suit `skill`.
    pub fn new(skill: Skill, theme: Option<Theme>) -> Self {
        Self { theme, skill, series: Series::new(), rating_change: None }
    }

    /// The theme that the player chose.
    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    /// The player's skill, with the puzzles of this run counted.
    pub fn skill(&self) -> &Skill {
        &self.skill
    }

    /// Replaces the skill with one that is made from a newer log. The puzzle on show stays.
    pub fn set_skill(&mut self, skill: Skill) {
        self.skill = skill;
    }

    pub fn series(&self) -> &Series<E> {
        &self.series
    }

    /// The points that the puzzle on show added to the overall rating, once the puzzle is over.
    pub fn rating_change(&self) -> Option<i32> {
        self.rating_change
    }

    /// The puzzle on show, or `None` while there is none.
    pub fn save(&self) -> Option<SavedPuzzle> {
        Some(SavedPuzzle { attempt: self.series.save()?, rating_change: self.rating_change })
    }

    /// Puts the `saved` puzzle in the place of the puzzle on show, or else a new puzzle. A puzzle
    /// that is over is not rated again.
    pub fn resume(&mut self, saved: Option<SavedPuzzle>) {
        self.rating_change =
            saved.as_ref().filter(|saved| saved.is_over()).and_then(|saved| saved.rating_change);
        self.series.restart(saved.map(|saved| saved.attempt));
    }

    /// The search to start now, if a problem is wanted.
    pub fn next_order(&mut self, rng: &mut Rng) -> Option<ProblemOrder> {
        self.series.order(|| {
            let theme = self.theme.unwrap_or_else(|| self.skill.pick_theme(rng));
            let difficulty = self.skill.target(theme);
            Some(ProblemOrder::Find { theme, difficulty, seed: rng.next_u64() })
        })
    }

    pub fn receive(&mut self, problem: Problem, explanation: E) {
        self.series.receive(problem, explanation);
    }

    pub fn order_failed(&mut self) {
        self.series.order_failed();
    }

    /// Takes the player's response. If it decides the puzzle, the puzzle is rated.
    #[must_use = "the entry must be stored"]
    pub fn respond(&mut self, response: Response, date: Millis) -> Option<PuzzleTry> {
        let right = self.series.respond(response)?;
        let problem = self.series.attempt()?.problem();
        let entry = PuzzleTry {
            theme: problem.theme(),
            difficulty: problem.difficulty(),
            theme_known: self.theme.is_some(),
            right,
        };
        let points_before = self.skill.overall().points();
        self.skill.add(date, entry);
        self.rating_change = Some(self.skill.overall().points() - points_before);
        Some(entry)
    }

    /// Moves to the next puzzle if [`Series::can_go_on`], and returns whether it moved.
    pub fn go_on(&mut self) -> bool {
        let has_moved = self.series.go_on();
        if has_moved {
            self.rating_change = None;
        }
        has_moved
    }
}
