//! The search that follows each edit.

use parlor_core::Budget;
use parlor_review::streamline::Finding;
use parlor_streamline::Level;
use serde::{Deserialize, Serialize};

use crate::job::{Failure, JobKind, Search};

pub(in crate::screens) const JOBS: &[JobKind] = &[JobKind::of::<CheckLevel>()];

/// Looks for a shortest solution, and then for another that is as short.
#[derive(Serialize, Deserialize)]
pub(super) struct CheckLevel {
    pub level_text: String,
}

impl Search for CheckLevel {
    const NAME: &str = "check level";
    type Found = Finding;

    fn run(self, budget: &mut Budget) -> Result<Finding, Failure> {
        let level = Level::parse(&self.level_text)?;
        Ok(Finding::with_uniqueness(level.state(), budget)?)
    }
}
