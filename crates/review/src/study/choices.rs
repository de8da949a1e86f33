//! What a player's choices were worth, in one game and over many.

use parlor_core::Budget;
use parlor_mines::coach::{Review, Verdict};
use parlor_mines::{SolveError, Status};
use serde::{Deserialize, Serialize};

use crate::recording::Recording;

/// What the choices of one game were worth. Each figure is between 0 and 1, except that a game with
/// much luck may throw away more than 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// The share of the chance of winning that the choices kept.
    pub accuracy: f64,
    /// The coach's chance of winning after the player's first click.
    pub first_chance: f64,
    /// The sum of the costs of all the moves.
    pub thrown_away: f64,
    /// `None` if the game was not played to its end.
    pub is_won: Option<bool>,
}

/// How often a player wins, with luck and without, beside the coach. Each rate is between 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRates {
    pub games: usize,
    /// How often the player would win with these choices, and with neither good nor bad luck.
    pub deserved: f64,
    /// How often the coach would win after the same first clicks.
    pub coach: f64,
    /// The share of the games that the player really won.
    pub actual: f64,
}

impl Choices {
    /// `None` if the chance of winning is not known, or if the player had nothing to choose because
    /// the game got no further than its first click.
    pub(super) fn of(
        recording: &Recording,
        review: &Review,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let moves = review.moves().iter().filter(|judged| judged.verdict() != Verdict::First);
        let costs: Option<Vec<f64>> = moves.map(|judged| judged.cost_estimate()).collect();
        let Some(costs) = costs.filter(|costs| !costs.is_empty()) else { return Ok(None) };
        let Some(accuracy) = recording.accuracy(review) else { return Ok(None) };
        let Some(first) = review.first_win_estimate(budget)? else { return Ok(None) };
        let status = review.end().status();
        Ok(Some(Self {
            accuracy,
            first_chance: first.chance(),
            thrown_away: costs.iter().sum(),
            is_won: (status != Status::Playing).then_some(status == Status::Won),
        }))
    }
}

impl WinRates {
    /// The rates over those of `games` that were played to their end, or `None` if there
    /// are none.
    ///
    /// From its first click, a game's chance of winning moves by the player's choices and by luck,
    /// and ends at 1 or 0. Luck adds up to nothing in the long run. So the player's true rate is
    /// the chance at the start, less what the choices throw away in an average game.
    pub fn of(games: &[Choices]) -> Option<Self> {
        let mut sums = Self { games: 0, deserved: 0.0, coach: 0.0, actual: 0.0 };
        for choices in games {
            let Some(is_won) = choices.is_won else { continue };
            sums.games += 1;
            sums.deserved += choices.first_chance - choices.thrown_away;
            sums.coach += choices.first_chance;
            sums.actual += f64::from(is_won);
        }
        let mean = |sum: f64| sum.max(0.0) / sums.games as f64;
        (sums.games > 0).then(|| Self {
            games: sums.games,
            deserved: mean(sums.deserved),
            coach: mean(sums.coach),
            actual: mean(sums.actual),
        })
    }
}
