//! Which search the game on show is waiting for, and what the game does with the result.

use parlor_session::{Chance, Event, Game};
use parlor_text::message;

use super::{Answer, OpenGame};
use crate::context::Context;
use crate::job::{Failure, FinishedJob};
use crate::screens::game::searches::{
    DrawChance, FindHint, FindOdds, FindRewind, FindWhyLost, Need,
};

impl OpenGame {
    /// What a search must find before the game can go on, or its advice can be shown.
    pub fn need(&self, context: &Context) -> Option<Need> {
        if self.failure.is_some() || self.session().is_given_up() {
            return None;
        }
        let game = self.session().game();
        let next_move =
            self.waiting.front().and_then(|&(command, _)| self.move_of(command, context));
        if game.awaits_chance(None) {
            Some(Need::Chance(None))
        } else if game.awaits_chance(next_move) {
            Some(Need::Chance(next_move))
        } else {
            self.advice.need(game.ending().is_some())
        }
    }

    /// Takes in the result of the search for the present [`need`](Self::need).
    pub fn receive(&mut self, job: &FinishedJob, context: &mut Context) {
        self.saved.set_date(context.now);
        if let Err(failure) = self.take_in(job, context) {
            self.fail(failure, context);
        }
        // The time that the search took is not the player's.
        self.run_waiting(context.now.steady, context);
    }

    /// Stops the search that the game is waiting for. The computer's move is never cancelled, since
    /// the round cannot go on without it.
    pub fn cancel(&mut self, context: &Context) {
        if !self.is_computer_thinking() {
            self.fail(message!("game-cancelled").into(), context);
        }
    }

    pub(super) fn is_computer_thinking(&self) -> bool {
        let Game::Line(round) = self.session().game() else { return false };
        round.outcome().is_none() && round.options().is_computer(round.to_move())
    }

    /// Gives up on the present [`need`](Self::need), if there is one, and says why.
    fn fail(&mut self, failure: Failure, context: &Context) {
        let Some(need) = self.need(context) else { return };
        // The player has not asked for the judgement, and so is not told that it has failed.
        if need != Need::WhyLost {
            self.say(failure.reason.clone().sentence());
        }
        match need {
            Need::WhyLost => self.advice.show_why_lost(None),
            Need::Chance(_) => {
                self.waiting.clear();
                self.failure = Some(failure);
            }
            Need::Odds => self.advice.drop_odds(),
            Need::Hint | Need::Ask(_) | Need::Rewind => self.advice.stop_waiting(),
        }
    }

    fn take_in(&mut self, job: &FinishedJob, context: &mut Context) -> Result<(), Failure> {
        if let Some(chance) = job.result_of::<DrawChance>() {
            self.accept_chance(chance?, context);
        } else if let Some(pages) = job.result_of::<FindHint>() {
            self.advice.show_hint(pages?);
            self.answer = Some(Answer::Hint);
        } else if let Some(odds) = job.result_of::<FindOdds>() {
            self.advice.show_odds(odds?);
        } else if let Some(undos) = job.result_of::<FindRewind>() {
            self.rewind(undos?, context);
        } else if let Some(why_lost) = job.result_of::<FindWhyLost>() {
            self.advice.show_why_lost(why_lost?);
        }
        Ok(())
    }

    fn accept_chance(&mut self, chance: Chance, context: &mut Context) {
        if self.is_computer_thinking() {
            self.computer_moved_at = context.now.steady;
        }
        self.apply(Event::Chance(chance), self.saved.time(context.now.steady), context);
        // A daily level is not known until it is drawn, so earlier tries at it are checked now.
        self.saved.check_earlier_tries(context.archive, context.now);
    }

    /// Takes back this many moves. With `None`, no number of undos brings the goal within reach.
    fn rewind(&mut self, undos: Option<usize>, context: &mut Context) {
        self.advice.stop_waiting();
        let at = self.saved.time(context.now.steady);
        for _ in 0..undos.unwrap_or(0) {
            self.apply(Event::Undo, at, context);
        }
        self.say(match undos {
            None => message!("game-streamline-unsolvable"),
            Some(0) => message!("game-rewind-not-needed"),
            Some(moves) => message!("game-rewound", moves = moves),
        });
    }
}
