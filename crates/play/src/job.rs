//! Work that may take a while, as plain data that any thread or Web Worker can run.

use anyhow::Result;
use parlor_core::{Budget, Exhausted, Pos};
use parlor_mines::Layout;
use serde::{Deserialize, Serialize};

use crate::games::{HintStep, Setup};
use crate::log::{Chance, LogEntry};
use crate::review::{Recording, Report, Solution};
use crate::rooms::{Done, Task};
use crate::table::Table;
use crate::{Mark, Move};

/// It may hold hidden mines, so it is for the host alone, and never for a page to show.
#[derive(Serialize, Deserialize)]
pub struct Job(pub(crate) Box<Work>);

#[derive(Serialize, Deserialize)]
pub(crate) enum Work {
    /// A search in the game that this setup and log make.
    Search {
        setup: Setup,
        log: Vec<LogEntry>,
        need: Need,
    },
    Review(Box<Recording>),
    FewestClicks(Layout),
    Room(Task),
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Need {
    /// The chance that must fall before this move, or before any.
    Chance(Option<Move>),
    Hint,
    Ask(Pos),
    Odds,
    Rewind,
}

#[derive(Serialize, Deserialize)]
pub struct JobResult(pub(crate) Result<Found, Failure>);

#[derive(Serialize, Deserialize)]
pub(crate) enum Found {
    Chance(Chance),
    Hint(Vec<HintStep>),
    Odds(Vec<(Pos, Mark)>),
    /// How many undos bring the goal back, if any do.
    Undos(Option<usize>),
    Report(Box<Report>),
    Solution(Solution),
    Room(Done),
}

/// Why a job found nothing.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{reason}")]
pub struct Failure {
    pub reason: String,
    /// Whether it ran out of time or memory.
    pub exhausted: bool,
}

impl Job {
    pub fn run(self, budget: &mut Budget) -> JobResult {
        JobResult(self.0.run(budget).map_err(|error| Failure {
            reason: format!("{error:#}"),
            exhausted: error.chain().any(|cause| cause.is::<Exhausted>()),
        }))
    }
}

impl JobResult {
    /// The result of a job that could not be run to its end.
    pub fn failed(reason: impl ToString) -> Self {
        Self(Err(Failure { reason: reason.to_string(), exhausted: false }))
    }
}

impl Work {
    fn run(self, budget: &mut Budget) -> Result<Found> {
        let (setup, log, need) = match self {
            Self::Review(recording) => return Ok(Found::Report(recording.report(budget)?.into())),
            Self::FewestClicks(layout) => {
                return Solution::find(&layout, budget).map(Found::Solution);
            }
            Self::Room(task) => return task.run(budget).map(Found::Room),
            Self::Search { setup, log, need } => (setup, log, need),
        };
        let (rng, table) = (setup.seed.rng(), Table::restore(setup, log)?);
        match need {
            Need::Chance(next) => table.game().draw_chance(next, rng, budget).map(Found::Chance),
            Need::Hint => table.game().hint(budget).map(Found::Hint),
            Need::Ask(cell) => table.game().ask(cell, budget).map(Found::Hint),
            Need::Odds => table.game().odds(budget).map(Found::Odds),
            Need::Rewind => table.game().undos_to_goal(budget).map(Found::Undos),
        }
    }
}
