//! The positions of a game that the player should practise.

use parlor_core::{Budget, Pos};
use parlor_mines::coach::{Puzzle, Review};
use parlor_session::Millis;
use serde::{Deserialize, Serialize};

use crate::hesitation::Hesitation;
use crate::moment_kind::MomentKind;
use crate::sketch::Sketch;

/// The most work for cutting out one drill. Only a huge board comes near this limit.
const WORK_PER_DRILL: u64 = 5_000_000;
/// A [`Hesitation`] becomes a drill only if it lasts at least this long.
const LONG_PAUSE: Millis = 3000;
/// A game gives at most this many drills for its hesitations, and the longest are chosen.
const MOST_PAUSES: usize = 2;

/// A position for the player to practise: the one before a mistake or a long pause, cut down to the
/// part that matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub position: Sketch,
    pub cause: MomentKind,
}

/// A step that deserves a drill, and the cell to cut the drill around.
struct Candidate {
    step: usize,
    cell: Pos,
    cause: MomentKind,
}

impl Drill {
    /// The drills of a game: its mistakes, latest first, and then its longest pauses.
    /// `hesitations` must be sorted longest first.
    pub(crate) fn find_all(
        review: &Review,
        hesitations: &[Hesitation],
        mines_move: bool,
        budget: &mut Budget,
    ) -> Vec<Self> {
        let mut mistakes = Vec::new();
        for judged in review.moves().iter().rev() {
            if let Some(cause) = MomentKind::of_move(judged, mines_move)
                && cause.is_mistake()
            {
                mistakes.push(Candidate { step: judged.step(), cell: judged.riskiest(), cause });
            }
        }
        let pauses: Vec<Candidate> = hesitations
            .iter()
            .filter(|pause| pause.millis() >= LONG_PAUSE && pause.technique().is_some())
            .filter(|pause| mistakes.iter().all(|mistake| mistake.step != pause.step))
            .take(MOST_PAUSES)
            .map(|pause| Candidate { step: pause.step, cell: pause.cell, cause: MomentKind::Pause })
            .collect();
        let candidates = mistakes.iter().chain(&pauses);
        candidates.filter_map(|candidate| candidate.cut_out(review, budget)).collect()
    }
}

impl Candidate {
    /// The drill, or `None` if the position makes no puzzle or takes too much work.
    fn cut_out(&self, review: &Review, budget: &mut Budget) -> Option<Drill> {
        let search = |budget: &mut Budget| {
            // Playing the game up to the step is work too.
            budget.spend(self.step as u64)?;
            Puzzle::around(review.game_before(self.step).board(), self.cell, budget)
        };
        let puzzle = budget.capped(WORK_PER_DRILL, search).ok().flatten()?;
        Some(Drill { position: puzzle.position().clone().into(), cause: self.cause })
    }
}
