//! What is kept of a game for the trainer and the insights, so that it is gone over only once.

use anyhow::Result;
use parlor_core::{Budget, Pos};
use parlor_mines::coach::{Puzzle, Review, Technique, technique_needed};
use parlor_mines::{Click, SolveError, Status};
use serde::{Deserialize, Serialize};

use super::course::Course;
use super::hesitations::{self, Hesitation};
use super::{MomentKind, Recording, moments};
use crate::Millis;
use crate::archive::rows;
use crate::rooms::Sketch;
use crate::storage::Events;

/// The most work for a game, and for one of its drills. Only a huge board comes near it.
const WORK: u64 = 100_000_000;
const WORK_PER_DRILL: u64 = 5_000_000;
/// A hesitation becomes a drill if it is this long, and one of this many longest in its game.
const LONG_PAUSE: Millis = 3000;
const MOST_PAUSES: usize = 2;
/// Longer than this, the player was probably away.
const LONGEST_LOOK: Millis = 60_000;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Study {
    /// 3BV a second, and 3BV a click.
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
    pub loss: Option<Loss>,
    pub sightings: Vec<Sightings>,
    pub drills: Vec<Drill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Loss {
    #[strum(to_string = "A blunder")]
    Blunder,
    #[strum(to_string = "A needless guess")]
    NeedlessGuess,
    #[strum(to_string = "A poor guess")]
    PoorGuess,
    #[strum(to_string = "Bad luck")]
    BadLuck,
    #[strum(to_string = "Given up")]
    GivenUp,
    #[strum(to_string = "A guess where mines move")]
    MovingMines,
}

/// The times that the easiest safe cell needed a technique.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sightings {
    pub technique: Technique,
    /// How often the next cell uncovered was a safe one, and the time that all those took.
    pub found: usize,
    pub millis: Millis,
    /// How often it was a mistake.
    pub missed: usize,
}

/// The position before a mistake, cut to the part that matters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub position: Sketch,
    pub cause: MomentKind,
}

impl Loss {
    pub const ALL: [Self; 6] = [
        Self::Blunder,
        Self::NeedlessGuess,
        Self::PoorGuess,
        Self::BadLuck,
        Self::MovingMines,
        Self::GivenUp,
    ];
}

impl Sightings {
    /// From the easiest technique.
    pub fn total(studies: &[Study]) -> Vec<Self> {
        Self::merged(studies.iter().flat_map(|study| &study.sightings))
    }

    pub fn seconds(self) -> f64 {
        self.millis as f64 / 1000.0 / self.found as f64
    }

    fn merged<'a>(all: impl Iterator<Item = &'a Self> + Clone) -> Vec<Self> {
        let add = |sum: Self, more: Self| Self {
            found: sum.found + more.found,
            millis: sum.millis + more.millis,
            missed: sum.missed + more.missed,
            ..sum
        };
        let of = |&technique: &Technique| {
            all.clone().copied().filter(|it| it.technique == technique).reduce(add)
        };
        Technique::FOR_SAFE_CELLS.iter().filter_map(of).collect()
    }
}

impl Study {
    /// A game that is damaged, or too large to judge, gives as much as can be told of it.
    pub fn of_stored(setup: &str, events: &Events, budget: &mut Budget) -> Result<Self> {
        let mut study = Self::default();
        let _ = budget.capped(WORK, |budget| {
            study.fill_in(&Recording::of_table(&rows::restore(setup, events)?)?, budget)
        });
        // Running out of that work is no failure, but running out of time is.
        budget.spend(1)?;
        Ok(study)
    }

    fn fill_in(&mut self, game: &Recording, budget: &mut Budget) -> Result<()> {
        let course = game.course()?;
        let solved = course.end.board().bbbv_solved().saturating_sub(course.given) as f64;
        let per = |units: f64| (units > 0.0).then(|| solved / units);
        (self.speed, self.efficiency) =
            (per(game.millis as f64 / 1000.0), per(game.clicks.total() as f64));
        let review = game.judge(budget)?;
        let last = review.moves().last().and_then(|last| moments::kind(last, game.mines_move));
        self.loss = match (review.end().status(), last) {
            (Status::Won, _) => None,
            (Status::Playing, _) => Some(Loss::GivenUp),
            (_, Some(MomentKind::Blunder)) => Some(Loss::Blunder),
            (_, Some(MomentKind::NeedlessGuess)) => Some(Loss::NeedlessGuess),
            (_, Some(MomentKind::PoorGuess)) => Some(Loss::PoorGuess),
            // Where mines move, the program decides a guess, and luck does not.
            _ if game.mines_move => Some(Loss::MovingMines),
            _ => Some(Loss::BadLuck),
        };
        let pauses = hesitations::of(game.start.game()?, &course, budget)?;
        self.drills = drills(&review, &pauses, game.mines_move, budget);
        // With a hint, an undo or a known board, the times say little.
        if game.caveats.is_empty() {
            self.sightings = sightings(&review, &course, budget)?;
        }
        Ok(())
    }
}

/// `pauses` come from the longest.
pub(super) fn drills(
    review: &Review,
    pauses: &[Hesitation],
    mines_move: bool,
    budget: &mut Budget,
) -> Vec<Drill> {
    let mistakes = review.moves().iter().filter(|judged| moments::is_mistake(judged, mines_move));
    let mistakes =
        mistakes.filter_map(|it| Some((it.step(), it.riskiest(), moments::kind(it, mines_move)?)));
    let mut found = Vec::from_iter(mistakes.rev());
    let pauses =
        pauses.iter().filter(|pause| pause.millis() >= LONG_PAUSE && pause.technique().is_some());
    let pauses = Vec::from_iter(
        pauses.filter(|pause| found.iter().all(|it| it.0 != pause.step)).take(MOST_PAUSES),
    );
    found.extend(pauses.iter().map(|pause| (pause.step, pause.cell, MomentKind::Pause)));
    let drill = |(step, cell, cause): (usize, Pos, _)| {
        let cut = |budget: &mut Budget| {
            budget.spend(step as u64)?;
            Puzzle::around(review.game_before(step).board(), cell, budget)
        };
        let puzzle = budget.capped(WORK_PER_DRILL, cut).ok()??;
        Some(Drill { position: Sketch(puzzle.position().clone()), cause })
    };
    found.into_iter().filter_map(drill).collect()
}

fn sightings(
    review: &Review,
    course: &Course,
    budget: &mut Budget,
) -> Result<Vec<Sightings>, SolveError> {
    let (mut game, mut since, mut all) = (review.game_before(0), None, Vec::new());
    for (step, played) in course.steps().enumerate() {
        if !matches!(played.click, Click::Flag(_)) {
            let risky =
                review.moves().iter().find(|judged| judged.step() == step && judged.risk() > 0.0);
            let looked = since.replace(played.at).map(|since| played.at.saturating_sub(since));
            if let Some(millis) = looked.filter(|_| risky.is_none_or(|judged| judged.is_mistake()))
                && let Some(technique) = technique_needed(&game.position(), budget)?
            {
                all.push(match risky {
                    None => Sightings {
                        technique,
                        found: 1,
                        millis: millis.min(LONGEST_LOOK),
                        missed: 0,
                    },
                    Some(_) => Sightings { technique, found: 0, millis: 0, missed: 1 },
                });
            }
        }
        game.click(played.click);
    }
    Ok(Sightings::merged(all.iter()))
}
