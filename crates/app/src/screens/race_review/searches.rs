//! The comparison of the two games, as a job.

use parlor_core::Budget;
use parlor_review::race::Race;
use parlor_session::{LogEntry, Session, Setup};
use serde::{Deserialize, Serialize};

use crate::job::{Failure, JobKind, Search};
use crate::words::Worded;

pub(in crate::screens) const JOBS: &[JobKind] = &[JobKind::of::<CompareGames>()];

#[derive(Serialize, Deserialize)]
pub(super) struct CompareGames {
    games: [(Setup, Vec<LogEntry>); 2],
}

impl CompareGames {
    pub fn new(sessions: [&Session; 2]) -> Self {
        Self { games: sessions.map(|session| (session.setup().clone(), session.log().to_vec())) }
    }
}

impl Search for CompareGames {
    const NAME: &str = "race review";
    type Found = Race;

    fn run(self, budget: &mut Budget) -> Result<Race, Failure> {
        let [first, second] = self
            .games
            .map(|(setup, log)| Session::restore(setup, log).map_err(|error| error.message()));
        Ok(Race::review([&first?, &second?], budget).map_err(|error| error.message())?)
    }
}
