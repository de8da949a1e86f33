//! The searches of a round's review. Each gets the moves so far as the round's *opening*, the list
//! of moves that a round starts with.

use parlor_core::{Budget, Pos};
use parlor_review::round::Judgement;
use parlor_session::line;
use serde::{Deserialize, Serialize};

use crate::board::{Mark, value_marks};
use crate::job::{Failure, JobKind, Search};

pub(in crate::screens) const JOBS: &[JobKind] =
    &[JobKind::of::<JudgeRound>(), JobKind::of::<ValueCells>()];

/// Judges the moves of the round's opening, from `first_step` on.
#[derive(Serialize, Deserialize)]
pub(super) struct JudgeRound {
    pub round: line::Options,
    pub first_step: usize,
}

/// Finds what a move on each free cell leads to, after the round's opening.
#[derive(Serialize, Deserialize)]
pub(super) struct ValueCells {
    pub round: line::Options,
}

impl Search for JudgeRound {
    const NAME: &str = "judge round";
    type Found = Judgement;

    fn run(self, budget: &mut Budget) -> Result<Judgement, Failure> {
        Ok(Judgement::of(&self.round, self.first_step, budget)?)
    }
}

impl Search for ValueCells {
    const NAME: &str = "value cells";
    type Found = Vec<(Pos, Mark)>;

    fn run(self, budget: &mut Budget) -> Result<Self::Found, Failure> {
        Ok(value_marks(&self.round.position(), budget)?)
    }
}
