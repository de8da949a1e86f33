//! The chance of winning as a reviewed game went on, and how much of it the player kept.

use parlor_core::Budget;

use super::judge::if_affordable;
use super::{JudgedMove, PLAY_OUT_WORK, Review, Verdict};
use crate::bot::is_fitted_to;
use crate::{Estimate, Estimator, Game, SolveError, Status};

/// On an unusual board of more cells than this, the work for play-outs would be gone after a few
/// moves, so the safe moves get no estimates.
const MOST_CELLS_PLAYED_OUT: usize = 100;

impl Review {
    /// The chance of winning just before each of the [moves](Self::moves). The first click of a
    /// game has none. On a board that is unlike those the estimate was fitted to, a move has none
    /// once the review has spent about a second on play-outs.
    ///
    /// # Errors
    /// The time ran out, or the search was cancelled.
    pub fn win_estimates(&self, budget: &mut Budget) -> Result<Vec<Option<Estimate>>, SolveError> {
        let mut estimator = Estimator::with_play_out_work(PLAY_OUT_WORK);
        let mut game = self.start.clone();
        let mut steps_played = 0;
        let mut estimates = Vec::with_capacity(self.moves.len());
        for judged in &self.moves {
            for action in &self.steps[steps_played..judged.step] {
                game.click(action.click());
            }
            steps_played = judged.step;
            estimates.push(judged.estimate_before(&game, &mut estimator, budget)?);
        }
        Ok(estimates)
    }

    /// The first of the [`win_estimates`](Self::win_estimates) after the game's first click: what
    /// the bot would have made of this start. If that click ended the game, it is 1 or 0.
    ///
    /// # Errors
    /// The time ran out, or the search was cancelled.
    pub fn first_win_estimate(&self, budget: &mut Budget) -> Result<Option<Estimate>, SolveError> {
        match self.moves.iter().find(|judged| judged.verdict != Verdict::First) {
            Some(judged) => judged.estimate_before(
                &self.game_before(judged.step),
                &mut Estimator::new(),
                budget,
            ),
            None => self.last_win_estimate(budget),
        }
    }

    /// The chance of winning as the game was left, which is 1 or 0 unless it is unfinished.
    ///
    /// # Errors
    /// The time ran out, or the search was cancelled.
    pub fn last_win_estimate(&self, budget: &mut Budget) -> Result<Option<Estimate>, SolveError> {
        match self.end.status() {
            Status::Won => Ok(Some(Estimate::exact(1.0))),
            Status::Lost => Ok(Some(Estimate::exact(0.0))),
            Status::Playing if self.moves.is_empty() => Ok(None),
            Status::Playing => estimate_if_quick(&self.end, &mut Estimator::new(), budget),
        }
    }

    /// The share of the chance of winning that the player's choices kept, from 0 to 1. Each move
    /// keeps the share that it does not [throw away](JudgedMove::cost_estimate), and the shares are
    /// multiplied, so luck plays no part. `None` if the cost of some guess is not known.
    pub fn accuracy(&self) -> Option<f64> {
        if self.moves.iter().any(|judged| judged.verdict == Verdict::Blunder) {
            return Some(0.0);
        }
        let guesses = self.moves.iter().filter(|judged| judged.verdict != Verdict::First);
        guesses.map(JudgedMove::share_kept).product()
    }

    /// How much of the chance of winning the [opening clicks](JudgedMove::is_opening_click) threw
    /// away together. Each click risks only what the earlier ones left, so this is less than the
    /// sum of their costs. `None` if there are no such clicks, or if a cost is not known.
    pub fn opening_cost(&self) -> Option<f64> {
        let clicks = self.moves.iter().filter(|judged| judged.is_opening_click);
        let first_chance = clicks.clone().next()?.win_estimate?.chance();
        let share_kept: Option<f64> = clicks.map(JudgedMove::share_kept).product();
        Some(first_chance * (1.0 - share_kept?))
    }
}

impl JudgedMove {
    /// The chance of winning just before this move, which is about to be played in `game`.
    fn estimate_before(
        &self,
        game: &Game,
        estimator: &mut Estimator,
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, SolveError> {
        match self.verdict {
            Verdict::Safe => estimate_if_quick(game, estimator, budget),
            _ => Ok(self.win_estimate),
        }
    }

    fn share_kept(&self) -> Option<f64> {
        let cost = self.cost_estimate()?;
        if cost == 0.0 { Some(1.0) } else { Some(1.0 - cost / self.win_estimate?.chance()) }
    }
}

fn estimate_if_quick(
    game: &Game,
    estimator: &mut Estimator,
    budget: &mut Budget,
) -> Result<Option<Estimate>, SolveError> {
    let level = game.level();
    if !is_fitted_to(level) && level.size().area() > MOST_CELLS_PLAYED_OUT {
        return Ok(None);
    }
    Ok(if_affordable(estimator.estimate(&game.position(), budget))?.flatten())
}
