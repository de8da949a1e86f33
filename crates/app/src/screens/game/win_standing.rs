//! How a win compares with the player's earlier wins at the same level.

use parlor_history::{Archive, Score, Variant};
use parlor_session::{Game, Session};
use parlor_text::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use crate::words::Worded;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct WinStanding {
    score: Score,
    /// `None` for the first win at the level.
    previous_best: Option<Score>,
    /// The win's place among all the wins, counted from 1.
    rank: usize,
    wins: usize,
    /// The 3BV a second, if it beats that of every earlier win.
    best_speed: Option<f64>,
    /// The 3BV a click, if it beats that of every earlier win.
    best_efficiency: Option<f64>,
    /// The wins in a row, which are counted only in Mines.
    streak: u32,
    is_longest_streak: bool,
}

impl WinStanding {
    /// `None` unless the session has just been won without help, at a level that has records. The
    /// winning move must not be queued for the store yet, or the win would be compared with itself.
    pub fn of(session: &Session, archive: &mut Archive) -> Option<Self> {
        let standing = archive.results().standing(session)?;
        let mut win = Self {
            score: Score::of(session)?,
            previous_best: standing.best_score,
            rank: standing.rank,
            wins: standing.wins,
            best_speed: None,
            best_efficiency: None,
            streak: 0,
            is_longest_streak: false,
        };
        if let Game::Mines(mines) = session.game() {
            let pace = mines.pace(session.result()?.elapsed);
            win.best_speed = if_higher(pace.bbbv_per_second(), standing.best_speed);
            win.best_efficiency = if_higher(pace.efficiency(), standing.best_efficiency);
            win.streak = standing.streak + 1;
            win.is_longest_streak = win.streak > standing.best_streak;
        }
        Some(win)
    }

    /// Whether the time, or the number of moves, is the best so far.
    pub fn is_new_best(&self) -> bool {
        self.previous_best.is_none_or(|best| self.score < best)
    }

    /// The new best or the distance from the best, and then the rank and any other records.
    pub fn sentences(&self) -> Vec<Message> {
        let mut sentences = vec![self.comparison_with_best()];
        if self.wins > 1 {
            sentences.push(message!("game-record-rank", rank = self.rank, wins = self.wins));
        }
        if let Some(speed) = self.best_speed {
            sentences.push(message!("game-record-speed", speed = Argument::decimal(speed, 2)));
        }
        if let Some(efficiency) = self.best_efficiency {
            let percent = Argument::decimal(100.0 * efficiency, 0);
            sentences.push(message!("game-record-efficiency", percent = percent));
        }
        if self.streak > 1 {
            sentences.push(if self.is_longest_streak {
                message!("game-record-longest-streak", wins = self.streak)
            } else {
                message!("game-record-streak", wins = self.streak)
            });
        }
        sentences
    }

    fn comparison_with_best(&self) -> Message {
        let Some(best) = self.previous_best else { return message!("game-record-first") };
        let gap = match (self.score, best) {
            (Score::Time(own), Score::Time(best)) => Score::Time(own.abs_diff(best)),
            (Score::Moves(own), Score::Moves(best)) => Score::Moves(own.abs_diff(best)),
            // Only a damaged bookmark has two kinds of score.
            _ => return message!("game-record-first"),
        };
        if self.score < best {
            message!("game-record-new-best", gap = gap.message())
        } else if self.score == best {
            message!("game-record-equal")
        } else {
            message!("game-record-behind", gap = gap.message(), best = best.message())
        }
    }
}

/// The best time at the session's level of Mines, if this game can still beat it.
pub(super) fn time_to_beat(session: &Session, archive: &mut Archive) -> Option<Score> {
    let Game::Mines(mines) = session.game() else { return None };
    let variant = Variant::of(mines.options()).filter(|_| !session.is_assisted())?;
    Some(archive.results().records(variant).time?.score)
}

/// A first win beats nothing, and so is not called a record in every measure.
fn if_higher(value: Option<f64>, best: Option<f64>) -> Option<f64> {
    let best = best?;
    value.filter(|&value| value > best)
}
