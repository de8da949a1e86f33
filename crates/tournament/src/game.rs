//! The record of one game.

use std::time::Duration;

use parlor_core::Pos;

use crate::player::{Fault, NoAnswer, Player, Question};

#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// In Mines, the number of the board. In k in a row, the number among this pair's games.
    pub number: u64,
    /// The one player of Mines, or X and then O.
    pub seats: Vec<Seat>,
    /// Each click that uncovered something, or each move, those of the opening included.
    pub moves: Vec<Pos>,
    pub forfeit: Option<Forfeit>,
}

/// One entrant's part in a game.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// The index among the tournament's entrants.
    pub entrant: usize,
    pub outcome: Outcome,
    pub answers: u64,
    /// The time of all the answers together.
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug)]
pub struct Forfeit {
    /// The index among the game's seats.
    pub seat: usize,
    pub fault: Fault,
}

impl PlayedGame {
    /// The entrant who played against the one in `seat`. Mines has none.
    pub fn opponent_of(&self, seat: usize) -> Option<usize> {
        self.seats.get(1 - seat).map(|other| other.entrant)
    }
}

impl Seat {
    /// A seat that has lost, until its referee says otherwise.
    pub(crate) fn new(entrant: usize) -> Self {
        Self { entrant, outcome: Outcome::Loss, answers: 0, time: Duration::ZERO }
    }

    /// Asks the `player` in this seat, and counts the answer and its time.
    pub(crate) fn ask(
        &mut self,
        player: &mut dyn Player,
        question: &Question<'_>,
    ) -> Result<Vec<Pos>, NoAnswer> {
        let answer = player.answer(question)?;
        self.answers += 1;
        self.time += answer.time;
        Ok(answer.cells)
    }
}

impl Outcome {
    /// A win is a point and a draw is a half, so halves keep the sums whole.
    pub(crate) fn half_points(self) -> u16 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss => 0,
        }
    }
}
