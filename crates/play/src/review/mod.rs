//! The review of a Mines game, worded so that a front end has only to draw it.
//!
//! A [`Recording`] gives its [outline](Recording::outline) at once. The judgement of its moves takes
//! a job, and the [`Solution`] with the fewest clicks another.

mod course;
mod figures;
mod hesitations;
mod json;
mod moments;
mod recording;
mod savings;
mod scene;
mod solution;
mod study;
#[cfg(test)]
mod tests;
mod text;
mod trail;
mod words;

use anyhow::Result;
use course::Course;
use figures::Figures;
pub use json::ReviewJson;
pub use moments::{Moment, MomentKind};
use parlor_core::Budget;
use parlor_mines::{Game, Layout, Level, Rules};
pub use recording::{Clicks, Recording};
pub use savings::Saving;
pub use scene::Scene;
use serde::{Deserialize, Serialize};
pub use solution::Solution;
pub(crate) use study::{Drill, Loss, Sightings, Study};
pub use text::Section;

use crate::games::mines;
use crate::log::Sample;
use crate::{Figure, Millis, Move, Title};

/// How long each click of the solution takes, once the player's are over.
const SOLUTION_PACE: Millis = 300;

/// A game's steps are counted from 0. Each shows the board just before a click that changed it,
/// and the last shows how the game was left.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub summary: Summary,
    /// The level, and who played it.
    details: String,
    start: mines::Options,
    steps: Vec<Move>,
    /// Whether the moves have been judged, so that a step with no moment is known to be safe.
    is_judged: bool,
    mines_move: bool,
    solution: Option<Solution>,
    pub(crate) drills: Vec<Drill>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    /// The result, the time, 3BV, 3BV/s, efficiency and clicks.
    pub figures: Vec<Figure>,
    /// The community's other figures.
    pub more_figures: Vec<Figure>,
    /// Whether a loss was a mistake or bad luck, and the chance of surviving the guesses.
    pub conclusion: String,
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// How many of them can be drilled.
    pub drills: usize,
    /// From the largest.
    pub savings: Vec<Saving>,
    /// How few clicks clear the board, once that is known.
    pub fewest: Option<String>,
    pub last_step: usize,
    /// When each step ends. There are more past the last if the solution has more clicks.
    pub times: Vec<Millis>,
    pub pointer: Vec<Sample>,
}

impl Recording {
    /// The review, but for what takes a search.
    pub fn outline(&self) -> Result<Report> {
        Ok(self.outline_of(&self.course()?))
    }

    /// The review, but for its solution.
    pub fn report(self, budget: &mut Budget) -> Result<Report> {
        let (course, review) = (self.course()?, self.judge(budget)?);
        let pauses = hesitations::of(self.start.game()?, &course, budget)?;
        let mut report = self.outline_of(&course);
        report.is_judged = true;
        report.drills = study::drills(&review, &pauses, self.mines_move, budget);
        let summary = &mut report.summary;
        summary.drills = report.drills.len();
        if !self.mines_move {
            let judgement = [words::outcome(&review), words::luck(&review)];
            summary.conclusion = [&judgement[..], &self.caveats].concat().join(" ");
        }
        summary.moments = moments::of(&review, &pauses, self.mines_move);
        summary.savings = savings::of(&course, &pauses, &self.pointer);
        Ok(report)
    }

    fn outline_of(&self, course: &Course) -> Report {
        let (end, clicks) = (&course.end, self.clicks.total());
        let mut figures = vec![Figure::new("Result", words::result(end.status()))];
        figures.extend(mines::figures(end, course.given, self.millis, clicks));
        figures.push(Figure::new("Clicks", clicks));
        let outcome = words::bare_outcome(end.status()).to_owned();
        let summary = Summary {
            figures,
            more_figures: Figures::of(self, course).shown(),
            conclusion: [&[outcome][..], &self.caveats].concat().join(" "),
            moments: Vec::new(),
            drills: 0,
            savings: Vec::new(),
            fewest: None,
            last_step: course.steps().count(),
            times: course.steps().map(|step| step.at).chain([self.millis]).collect(),
            pointer: self.pointer.clone(),
        };
        let by = if self.player.is_empty() { "" } else { ", played by " };
        Report {
            summary,
            details: format!("{}{by}{}", end.level(), self.player),
            start: self.start.clone(),
            steps: course.steps().map(|step| step.click.into()).collect(),
            is_judged: false,
            mines_move: self.mines_move,
            solution: None,
            drills: Vec::new(),
        }
    }
}

impl Report {
    pub fn level(&self) -> Level {
        self.game_before(0).level()
    }

    pub fn title(&self) -> Title {
        Title { game: "Review", details: self.details.clone() }
    }

    /// The mines to find a solution for, unless the rules have no chords.
    pub fn to_solve(&self) -> Option<Layout> {
        (self.start.rules != Rules::Strict).then(|| self.game_before(0).board().layout())
    }

    pub fn add_solution(&mut self, solution: Solution) {
        let start = self.game_before(0).position();
        let is_partly_open = start.cells().values().any(|cell| !cell.is_covered());
        let times = &mut self.summary.times;
        while times.len() <= solution.moves.len() {
            times.push(times[times.len() - 1] + SOLUTION_PACE);
        }
        self.summary.fewest = Some(solution.sentence(is_partly_open));
        self.solution = Some(solution);
    }

    fn game_before(&self, step: usize) -> Game {
        let mut game = self.start.game().expect("the review was made from this board");
        let clicks = self.steps.iter().take(step).filter_map(|played| played.click());
        clicks.for_each(|click| drop(game.click(click)));
        game
    }
}
