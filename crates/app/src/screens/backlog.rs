//! The finished games of Mines that have not been studied yet. A *study* is the stored analysis of
//! one game, with the cause of a loss and the techniques that the player found or
//! missed. The screens that show such things work through these games in the background, from the
//! latest.

use parlor_core::Budget;
use parlor_history::{NewStudies, UnstudiedGames};
use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::job::{Failure, FinishedJob, JobKind, Search};

pub(super) const JOBS: &[JobKind] = &[JobKind::of::<StudyGames>()];

/// The first job takes only a few games, so that the latest games show at once. Each later job takes
/// twice as many, up to the largest batch.
const FIRST_BATCH: u32 = 4;
const LARGEST_BATCH: u32 = 64;

#[derive(Serialize, Deserialize)]
struct StudyGames(UnstudiedGames);

impl Search for StudyGames {
    const NAME: &str = "study games";
    type Found = NewStudies;

    fn run(self, budget: &mut Budget) -> Result<NewStudies, Failure> {
        let Self(games) = self;
        Ok(games.study(budget)?)
    }
}

pub(super) struct Backlog {
    batch: u32,
    /// Whether studies cannot be made or stored. No more are tried then, or the same games would be
    /// tried for ever.
    has_failed: bool,
    /// Whether every game has its study. The store is then not asked until `look_again` is called.
    is_done: bool,
    /// How many games had no study when the latest job began.
    games_left: usize,
}

impl Default for Backlog {
    fn default() -> Self {
        Self { batch: FIRST_BATCH, has_failed: false, is_done: false, games_left: 0 }
    }
}

impl Backlog {
    /// Makes the next job look for games again, because the player may have finished some. The count
    /// is kept, since a job that is still running delays the next count.
    pub fn look_again(&mut self) {
        *self = Self { games_left: self.games_left, ..Self::default() };
    }

    /// Starts a job for the next games, unless the screen has a job. Returns whether it started one.
    pub fn start_next(&mut self, context: &mut Context) -> bool {
        if context.has_job() || self.has_failed || self.is_done {
            return false;
        }
        self.games_left = context.archive.studies().count_unstudied();
        let Some(games) = context.archive.studies().unstudied(self.batch) else {
            self.is_done = true;
            return false;
        };
        context.start_job(&StudyGames(games));
        true
    }

    /// Stores the studies that `job` has made, and returns them. `None` if `job` was another kind
    /// of search, or failed.
    pub fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<NewStudies> {
        let Ok(studies) = job.result_of::<StudyGames>()? else {
            // The batch may only have been too much for the time limit, so one game is tried alone.
            self.has_failed = self.batch == 1;
            self.batch = 1;
            return None;
        };
        self.has_failed = context.archive.studies().keep(&studies).is_err();
        self.batch = LARGEST_BATCH.min(2 * self.batch);
        Some(studies)
    }

    /// Whether so few games are left that a screen may as well wait for their studies.
    pub fn is_nearly_done(&self) -> bool {
        self.games_left <= FIRST_BATCH as usize
    }

    /// A note that the screen does not count every game yet, or `None` if it does.
    pub fn note(&self) -> Option<Message> {
        let is_working = self.games_left > 0 && !self.has_failed;
        is_working.then(|| message!("backlog-note", count = self.games_left))
    }
}
