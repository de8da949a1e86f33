//! The part of a review that takes a search: what the coach makes of the game.

mod conclusion;
mod moments;
mod savings;

pub use conclusion::{Cost, Luck, MoveRisk, WhyLost};
pub use moments::{Alternative, Fate, LongPause, Moment, MomentDetail, RiskyMove};
use parlor_core::Budget;
use parlor_mines::SolveError;
pub use savings::{PauseTally, Saving, SavingCause};

use crate::drill::Drill;
use crate::hesitation::Hesitation;
use crate::outline::Outline;
use crate::recording::Recording;

/// The whole review of a game, except for its [`Solution`](crate::Solution).
#[derive(Clone, Debug)]
pub struct Report {
    pub outline: Outline,
    /// `None` if no click hit a mine, or if the mines moved.
    pub why_lost: Option<WhyLost>,
    /// `None` if the mines moved, since no guess was then left to chance.
    pub luck: Option<Luck>,
    /// The guesses, blunders and long pauses, in the order of play. A step has at most one moment.
    pub moments: Vec<Moment>,
    /// What would have saved the most time, largest saving first. There are at most three.
    pub savings: Vec<Saving>,
    pub drills: Vec<Drill>,
}

impl Recording {
    /// Judges every move of the game.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other.
    pub fn report(&self, budget: &mut Budget) -> Result<Report, SolveError> {
        let playthrough = self.play_through();
        let review = self.judge(budget)?;
        let hesitations = Hesitation::find_all(self.start.game(), &playthrough, budget)?;
        Ok(Report {
            outline: Outline::of(self, &playthrough),
            why_lost: if self.mines_move { None } else { WhyLost::of(&review) },
            luck: if self.mines_move { None } else { Some(Luck::of(&review)) },
            moments: Moment::find_all(&review, &hesitations, self.mines_move),
            savings: Saving::find_largest(&playthrough, &hesitations, &self.pointer),
            drills: Drill::find_all(&review, &hesitations, self.mines_move, budget),
        })
    }

    /// Finds [`Report::why_lost`] alone, for which only the last move is judged.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other.
    pub fn why_lost(&self, budget: &mut Budget) -> Result<Option<WhyLost>, SolveError> {
        if self.mines_move {
            return Ok(None);
        }
        Ok(WhyLost::of(&self.judge_last_click(budget)?))
    }
}
