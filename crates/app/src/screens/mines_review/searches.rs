//! The jobs of a review.

use parlor_core::Budget;
use parlor_mines::Layout;
use parlor_review::{Recording, Solution};
use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::job::{Failure, JobKind, Search};

pub(in crate::screens) const JOBS: &[JobKind] =
    &[JobKind::of::<JudgeMoves>(), JobKind::of::<FindFewestClicks>()];

#[derive(Serialize, Deserialize)]
pub(super) struct JudgeMoves {
    pub recording: Recording,
}

impl Search for JudgeMoves {
    const NAME: &str = "judge the moves of a game of Mines";
    type Found = Findings;

    fn run(self, budget: &mut Budget) -> Result<Findings, Failure> {
        Ok(Findings::of(&self.recording.report(budget)?))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FindFewestClicks {
    pub layout: Layout,
}

impl Search for FindFewestClicks {
    const NAME: &str = "find the fewest clicks";
    type Found = Solution;

    fn run(self, budget: &mut Budget) -> Result<Solution, Failure> {
        Ok(Solution::find(&self.layout, budget)?)
    }
}
