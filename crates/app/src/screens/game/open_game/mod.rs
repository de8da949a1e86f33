//! The game on show: its session, and all that the screen keeps only for as long as it shows this
//! game. This file applies events. `commands.rs` turns commands into events, and `results.rs` takes
//! in what the searches find.

mod commands;
mod results;

use std::collections::VecDeque;

use parlor_core::Pos;
use parlor_history::{SavedSession, Score};
use parlor_session::{Chance, Change, Effect, Ending, Event, Game, Millis, Session};
use parlor_text::{Message, message};

use super::actions::Command;
use super::advice::{Advice, AfterLoss};
use super::race::Race;
use super::refusals;
use super::report::Happening;
use super::reporting::Changes;
use super::win_standing::{WinStanding, time_to_beat};
use crate::context::Context;
use crate::job::Failure;
use crate::settings::Settings;

pub(super) struct OpenGame {
    pub saved: SavedSession,
    /// Commands that wait for chance, such as the layout of the mines, each with the
    /// [steady](parlor_session::Now::steady) time at which it was given.
    waiting: VecDeque<(Command, Millis)>,
    /// The steady time of the computer's latest move in a round.
    computer_moved_at: Millis,
    pub advice: Advice,
    pub answer: Option<Answer>,
    /// The cells that the snake crossed, if the last command was a slide.
    pub path: Vec<Pos>,
    /// Why the search for a [`Chance`], such as the layout of the mines, has failed. It is not
    /// tried again before the next command.
    pub failure: Option<Failure>,
    pub time_to_beat: Option<Score>,
    pub race: Option<Race>,
    /// How the win compares with earlier wins, if the game has just been won.
    pub win_standing: Option<WinStanding>,
    /// Rises with each change to the board, so that a search can tell that its board is out of date.
    pub revision: u64,
    pub changes: Changes,
}

/// The answer to the last command.
pub(super) enum Answer {
    Words(Message),
    /// The page of the hint that is on show.
    Hint,
}

impl OpenGame {
    pub fn new(mut saved: SavedSession, context: &mut Context) -> Self {
        saved.check_earlier_tries(context.archive, context.now);
        let mut advice = Advice::default();
        advice.board_changed(after_loss(&saved.session, context.settings));
        Self {
            time_to_beat: time_to_beat(&saved.session, context.archive),
            race: Race::of(&saved.session),
            saved,
            waiting: VecDeque::new(),
            computer_moved_at: 0,
            advice,
            answer: None,
            path: Vec::new(),
            failure: None,
            win_standing: None,
            revision: 0,
            changes: Changes::default(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.saved.session
    }

    pub fn say(&mut self, words: Message) {
        self.answer = Some(Answer::Words(words));
    }

    /// Stops the clock, and drops the commands that are waiting.
    pub fn leave(&mut self, context: &Context) {
        self.waiting.clear();
        self.saved.pause(context.now.steady);
    }

    /// Shows the stored game, if the store has this game's moves and another writer's too.
    pub fn reload_if_overtaken(&mut self, context: &mut Context) {
        if !self.saved.is_overtaken(context.archive) {
            return;
        }
        if self.saved.reload(context.archive, context.now).is_err() {
            return self.say(message!("game-deleted-elsewhere"));
        }
        context.archive.flush(context.now);
        self.path.clear();
        self.win_standing = None;
        self.revision += 1;
        self.changes.needs_whole_model = true;
        self.advice.board_changed(after_loss(self.session(), context.settings));
        if self.session().is_given_up() {
            // The headline already says that the game was given up. That may have been done from
            // this Parlor's own menu, so the player is not told that it went on elsewhere.
            self.answer = None;
        } else {
            self.say(message!("game-went-on-elsewhere"));
        }
    }

    /// Applies `event` at the log's time `at`, or says why the session has refused the event.
    fn apply(&mut self, event: Event, at: Millis, context: &mut Context) {
        let ending_before = self.session().game().ending();
        let had_result = self.session().result().is_some();
        // These two kinds of chance replace the whole board, and list no cells.
        let replaces_board = matches!(event, Event::Chance(Chance::Level(_) | Chance::Decks(_)));
        match self.saved.session.apply(event, at) {
            Ok(change) => self.note_change(change),
            Err(refusal) => {
                self.changes.happenings.push(Happening::Refused);
                return self.say(refusals::explain(&refusal));
            }
        }
        self.changes.needs_whole_model |= replaces_board;

        self.advice.board_changed(after_loss(self.session(), context.settings));
        let ending = self.session().game().ending();
        if ending != ending_before {
            self.note_ending(ending, had_result, context);
        }
    }

    fn note_change(&mut self, change: Change) {
        self.revision += 1;
        self.path.clear();
        if change.effect == Effect::Slid {
            self.path.clone_from(&change.cells);
        }
        // A daily board opens by itself while it is hidden, and the player must learn nothing of that.
        if self.session().is_hidden() {
            return;
        }
        self.changes.cells.extend(change.cells);
        if let Some(happening) = Happening::of_effect(change.effect) {
            self.changes.happenings.push(happening);
        }
    }

    /// Notes that the game has just ended, or with no `ending`, that an undo has taken its end back.
    fn note_ending(&mut self, ending: Option<Ending>, had_result: bool, context: &mut Context) {
        self.changes.may_affect_every_cell = true;
        self.win_standing =
            if had_result { None } else { WinStanding::of(self.session(), context.archive) };
        if let Some(ending) = ending
            && self.session().game().is_scored()
        {
            // A board that is cleared too late to win its race is nothing to celebrate.
            let race = self.race.as_ref().and_then(|race| race.result(self.session()));
            let is_beaten =
                ending == Ending::Won && race.is_some_and(|race| race.ending != Ending::Won);
            self.changes.happenings.push(if is_beaten {
                Happening::Drawn
            } else {
                Happening::of_ending(ending)
            });
        }
        if self.win_standing.is_some_and(|win| win.is_new_best()) {
            self.changes.happenings.push(Happening::NewRecord);
        }
    }
}

fn after_loss(session: &Session, settings: &Settings) -> AfterLoss {
    let game = session.game();
    if !matches!(game, Game::Mines(_)) || game.ending() != Some(Ending::Lost) {
        return AfterLoss::default();
    }
    AfterLoss {
        odds: settings.odds_after_loss,
        // A review judges the game up to its result, and knows nothing of a later loss.
        judgement: settings.judges_losses && !session.is_result_undone(),
    }
}
