//! The search for the way to show beside the player's.

use parlor_core::Budget;
use parlor_review::streamline::Finding;
use parlor_streamline::Level;
use serde::{Deserialize, Serialize};

use crate::job::{Failure, JobKind, Search};

pub(in crate::screens) const JOBS: &[JobKind] = &[JobKind::of::<FindShortestWay>()];

#[derive(Serialize, Deserialize)]
pub(super) struct FindShortestWay {
    pub level_text: String,
}

impl Search for FindShortestWay {
    const NAME: &str = "shortest way";
    type Found = Finding;

    fn run(self, budget: &mut Budget) -> Result<Finding, Failure> {
        let level = Level::parse(&self.level_text)?;
        Ok(Finding::shortest(level.state(), budget)?)
    }
}
