//! A game to review, from a file or from a table.

mod files;
mod tables;
#[cfg(test)]
mod tests;

use anyhow::Result;
use parlor_core::Budget;
use parlor_mines::coach::Review;
use parlor_mines::replay::{Action, Encoding, Name, Replay, Timestamp};
use serde::{Deserialize, Serialize};

use super::course::Course;
use crate::games::mines;
use crate::log::{Assist, Sample};
use crate::{Millis, Move};

/// No time zone is further ahead of UTC than this, in seconds.
const FURTHEST_AHEAD: u64 = 14 * 60 * 60;

#[derive(Clone, Serialize, Deserialize)]
pub struct Recording {
    /// The game before its first move.
    pub(super) start: mines::Options,
    moves: Vec<(Millis, Move)>,
    pub(super) millis: Millis,
    pub(super) clicks: Clicks,
    name: Name,
    #[serde(skip)]
    encoding: Option<Encoding>,
    /// The name as it is shown.
    pub(super) player: String,
    /// When its clock started.
    pub(super) played_at: Option<Timestamp>,
    /// What made the game unfair.
    pub(super) assist: Option<Assist>,
    /// What a reader must know in order to trust the review.
    pub(super) caveats: Vec<String>,
    /// Whether the program that it was played in moved mines, so that no guess was left to chance.
    pub(super) mines_move: bool,
    pub(super) pointer: Vec<Sample>,
    /// The length of its whole path, in cells, if it was recorded.
    pub(super) path: Option<f32>,
    /// The file's own replay, which has its mouse events. Only an export needs it.
    #[serde(skip)]
    replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    pub double: usize,
}

impl Clicks {
    pub(super) fn total(self) -> usize {
        self.left + self.right + self.double
    }
}

impl Recording {
    /// This game with its name shown in `encoding`, unless its file named another. The name's bytes
    /// stay the same.
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { player: self.name.shown(encoding), encoding: Some(encoding), ..self }
    }

    /// As [`with_encoding`](Self::with_encoding), unless this game has been given one of its own.
    pub fn with_usual_encoding(self, usual: Encoding) -> Self {
        Self { player: self.name.shown(self.encoding.unwrap_or(usual)), ..self }
    }

    /// This game without its date, if that is still to come at the time `now`.
    pub fn without_future_date(self, now: Millis) -> Self {
        let has_come = |date: &Timestamp| date.unix() <= now / 1000 + FURTHEST_AHEAD;
        Self { played_at: self.played_at.filter(has_come), ..self }
    }

    pub(super) fn judge(&self, budget: &mut Budget) -> Result<Review> {
        Ok(Review::of_game(self.start.game()?, &self.actions(), budget)?)
    }

    pub(super) fn course(&self) -> Result<Course> {
        Ok(Course::of(self.start.game()?, &self.actions()))
    }

    fn actions(&self) -> Vec<Action> {
        let action = |&(at, played): &(Millis, Move)| Some(Action::new(at, played.click()?));
        self.moves.iter().filter_map(action).collect()
    }
}
