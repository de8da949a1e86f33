//! The part of a review that takes a search: what the coach makes of the game.

mod chances;
mod conclusion;
mod moments;
mod savings;

pub use chances::{NoChances, StepChance};
pub use conclusion::{Cost, Luck, MoveRisk, OpeningClicks, WhyLost};
pub use moments::{Alternative, Fate, LongPause, Moment, MomentDetail, RiskyMove};
use parlor_core::Budget;
use parlor_mines::SolveError;
use parlor_mines::coach::Review;
pub use savings::{PauseTally, Saving, SavingCause};

use crate::drill::Drill;
use crate::hesitation::Hesitation;
use crate::outline::Outline;
use crate::recording::Recording;
use crate::study::Loss;

/// The whole review of a game, except for its [`Solution`](crate::Solution).
#[derive(Clone, Debug)]
pub struct Report {
    pub outline: Outline,
    /// `None` if no click hit a mine, or if the mines moved.
    pub why_lost: Option<WhyLost>,
    /// `None` if the mines moved, since no guess was then left to chance.
    pub luck: Option<Luck>,
    /// `None` if there were none.
    pub opening_clicks: Option<OpeningClicks>,
    pub rating: Rating,
    /// The chance of winning at each step, up to the [last](Outline::last_step).
    pub chances: Result<Vec<StepChance>, NoChances>,
    /// The guesses, blunders and long pauses, in the order of play. A step has at most one moment.
    pub moments: Vec<Moment>,
    /// What would have saved the most time, largest saving first. There are at most three.
    pub savings: Vec<Saving>,
    pub drills: Vec<Drill>,
}

/// A game in a nutshell, for a table of many games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The share of the chance of winning that the player's choices kept, if that is known.
    pub accuracy: Option<f64>,
    /// `None` if the game was won.
    pub loss: Option<Loss>,
}

impl Rating {
    fn of(recording: &Recording, review: &Review) -> Self {
        Self { accuracy: recording.accuracy(review), loss: Loss::of(review, recording.mines_move) }
    }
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
            why_lost: if self.mines_move { None } else { WhyLost::of(self, &review) },
            luck: if self.mines_move { None } else { Some(Luck::of(&review)) },
            opening_clicks: OpeningClicks::of(self, &review),
            rating: Rating::of(self, &review),
            moments: Moment::find_all(self, &review, &hesitations),
            savings: Saving::find_largest(&playthrough, &hesitations, &self.pointer),
            drills: Drill::find_all(&review, &hesitations, self.mines_move, budget),
            // This comes last, because it is the one part that may be left out for want of time.
            chances: StepChance::find_all(self, &review, budget)?,
        })
    }

    /// Finds [`Report::rating`] alone, which takes a small part of the time.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other.
    pub fn rating(&self, budget: &mut Budget) -> Result<Rating, SolveError> {
        Ok(Rating::of(self, &self.judge(budget)?))
    }

    /// Finds [`Report::why_lost`] alone, for which only the last move is judged.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other.
    pub fn why_lost(&self, budget: &mut Budget) -> Result<Option<WhyLost>, SolveError> {
        if self.mines_move {
            return Ok(None);
        }
        Ok(WhyLost::of(self, &self.judge_last_click(budget)?))
    }
}
