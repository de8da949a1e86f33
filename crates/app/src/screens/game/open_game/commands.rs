//! From the player's commands to the events of the game on show.

use parlor_mines::Status;
use parlor_session::{Assist, Chance, Event, Game, Millis, Move, Sample};
use parlor_text::message;

use super::{Answer, OpenGame};
use crate::context::Context;
use crate::finished::note_board_seen;
use crate::screens::game::actions::Command;
use crate::screens::game::first_board::FirstBoard;
use crate::screens::game::games::{self, streamline};
use crate::screens::game::race;
use crate::screens::game::searches::Need;

impl OpenGame {
    /// Clears what the previous command has left on show, as `command` begins.
    pub fn begin(&mut self, command: Command) {
        let keeps_answer = match command {
            Command::Pause => true,
            // After a failed search, Resume clears the failure, so that the search runs again.
            Command::Resume => self.failure.is_none(),
            _ => false,
        };
        if !keeps_answer {
            self.answer = None;
            self.path.clear();
            self.failure = None;
            self.advice.stop_waiting();
        }
    }

    /// Carries out `command`, which the front end saw at the [steady](parlor_session::Now::steady)
    /// time `at`. It first waits for any [chance](parlor_session::Chance) that it needs, such as
    /// the layout of the mines.
    pub fn play(&mut self, command: Command, at: Millis, context: &mut Context) {
        if self.is_blind_move(command, at, context) {
            return;
        }
        self.waiting.push_back((command, at));
        self.run_waiting(0, context);
    }

    /// Whether `command` is a move that the player made while the computer was thinking. Such a
    /// move may arrive after the computer has moved, so its time `at` counts too.
    fn is_blind_move(&self, command: Command, at: Millis, context: &Context) -> bool {
        let was_thinking = self.is_computer_thinking() || at < self.computer_moved_at;
        was_thinking && self.move_of(command, context).is_some()
    }

    /// Carries out a command as the first board did, whatever the settings are. The player has seen
    /// its mines laid already, so they are laid here at the same time `at`, without a search.
    pub fn play_on_first_board(&mut self, command: Command, at: Millis, context: &mut Context) {
        let Game::Mines(mines) = self.session().game() else { return };
        let Some(played) = FirstBoard::click_of(command, mines.game()).map(Move::from) else {
            return;
        };
        self.saved.set_date(context.now);
        let at = self.saved.time(at);
        if let Move::Open(cell) = played
            && self.session().game().awaits_chance(Some(played))
        {
            let mines = FirstBoard::mines(self.session().setup().seed, cell);
            self.apply(Event::Chance(Chance::Mines(mines)), at, context);
        }
        self.apply(Event::Play(played), at, context);
    }

    /// Logs where the pointer went up to the steady time `at`. The samples come with steady times,
    /// and the log has them with the times on the game's clock.
    pub fn track(&mut self, trail: &[Sample], at: Millis) {
        let logged_at = self.saved.time(at);
        let elapsed = self.session().elapsed(logged_at);
        let on_game_clock = |sample: &Sample| {
            // A sample from before the clock started has no such time, and is dropped.
            let time = elapsed.checked_sub(at.saturating_sub(sample.time))?;
            Some(Sample { time, ..*sample })
        };
        self.saved.session.track(trail.iter().filter_map(on_game_clock).collect(), logged_at);
    }

    /// Records that the player was shown the way through the level, so that later tries count as
    /// assisted. Nothing is recorded unless the level is the same at every try, or is that of a
    /// race, which may be a level of the campaign.
    pub fn note_help_with_level(&self, context: &mut Context) {
        if let Some(level) = self.session().game().repeatable_level() {
            context.archive.training().note_help(level, context.now);
        } else if self.session().rival().is_some() {
            note_board_seen(self.session(), context.archive, context.now);
        }
    }

    /// Carries out the waiting commands, up to the first that needs chance. None of them is timed
    /// before the steady time `not_before`.
    pub(super) fn run_waiting(&mut self, not_before: Millis, context: &mut Context) {
        while let Some(&(command, at)) = self.waiting.front()
            && !self.must_wait(command, context)
        {
            self.waiting.pop_front();
            self.saved.set_date(context.now);
            if self.earlier_tries_matter_to(command, context) {
                self.saved.check_earlier_tries(context.archive, context.now);
            }
            if command != Command::Pause {
                self.saved.count_time_on_show_elsewhere(context.archive, context.now);
            }
            self.carry_out(command, self.saved.time(at.max(not_before)), context);
            if matches!(command, Command::Hint | Command::Rewind) && self.session().is_unfinished()
            {
                self.note_help_with_level(context);
            }
        }
    }

    pub(super) fn move_of(&self, command: Command, context: &Context) -> Option<Move> {
        games::move_of(command, self.session().game(), context.settings)
    }

    /// Another tab may try the same board, or show the way through the same level, at any time. The
    /// store is asked about that only before a game's first move and before the move that passes a
    /// level or clears a daily board, since no answer in between changes how the game counts.
    fn earlier_tries_matter_to(&self, command: Command, context: &Context) -> bool {
        if !self.session().is_worth_keeping() {
            return true;
        }
        match (self.session().game(), self.move_of(command, context)) {
            (Game::Streamline(level), Some(Move::Slide(direction))) => {
                level.options().par().is_some() && streamline::is_passed_by(level, direction)
            }
            (Game::Mines(mines), Some(played)) if mines.is_daily() => {
                let mut after = mines.game().clone();
                played.click().is_some_and(|click| !after.click(click).is_empty())
                    && after.status() == Status::Won
            }
            _ => false,
        }
    }

    fn must_wait(&self, command: Command, context: &Context) -> bool {
        let game = self.session().game();
        match command {
            Command::Pause => false,
            _ if self.session().is_given_up() => false,
            _ if self.session().is_hidden() => game.awaits_chance(None),
            Command::Play(_)
            | Command::Tap(_)
            | Command::Click(_)
            | Command::Keypad(_)
            | Command::Hint
            | Command::Rewind
            | Command::Ask(_) => game.awaits_chance(self.move_of(command, context)),
            _ => false,
        }
    }

    /// Carries out `command` at the log's time `at`.
    fn carry_out(&mut self, command: Command, at: Millis, context: &mut Context) {
        match command {
            Command::Pause => self.saved.session.pause(at),
            // A click on a hidden board only shows the board.
            _ if self.session().is_hidden() => {
                race::note_start(&mut self.saved.session, at, context.archive, context.now);
                self.saved.session.resume(at);
            }
            Command::Resume => {}
            _ if self.session().is_given_up() => self.say(message!("game-refusal-given-up")),
            _ if self.session().is_full() => self.say(message!("game-refusal-log-full")),
            Command::Undo => self.apply(Event::Undo, at, context),
            Command::Redo => self.apply(Event::Redo, at, context),
            Command::HintBack => {
                self.advice.turn_back();
                self.answer = Some(Answer::Hint);
            }
            Command::Hint | Command::Ask(_) | Command::Rewind => self.give_advice(command, at),
            Command::Odds => self.toggle_odds(at),
            _ => match self.move_of(command, context) {
                Some(played) => self.apply(Event::Play(played), at, context),
                None if matches!(command, Command::Keypad(_)) => {
                    self.say(message!("game-refusal-keypad"));
                }
                None => {}
            },
        }
    }

    /// Carries out a hint, a question or a rewind. Each counts as a hint in the log.
    fn give_advice(&mut self, command: Command, at: Millis) {
        let game = self.saved.session.game();
        let is_live = game.ending().is_none();
        match (command, game) {
            (Command::Hint, _) if is_live && games::has_hints(game) => {
                self.advice.advance_hint();
                self.answer = Some(Answer::Hint);
            }
            (Command::Ask(cell), Game::Mines(_)) if is_live => self.advice.ask_for(Need::Ask(cell)),
            (Command::Rewind, Game::Streamline(_)) if is_live => self.advice.ask_for(Need::Rewind),
            (Command::Rewind, _) => return self.say(message!("game-refusal-nothing-to-rewind")),
            _ => return self.say(message!("game-refusal-no-hint")),
        }
        // A session never refuses this event, which changes no cell.
        let _ = self.saved.session.apply(Event::Hint, at);
    }

    fn toggle_odds(&mut self, at: Millis) {
        let game = self.session().game();
        let is_live = game.ending().is_none();
        let (assist, legend) = match game {
            Game::Mines(_) if is_live => (Assist::Odds, message!("game-odds-legend")),
            Game::Line(_) if is_live => (Assist::Values, message!("game-values-legend")),
            _ => return self.say(message!("game-refusal-no-odds")),
        };
        if self.advice.toggle_odds() {
            self.saved.session.add_assist(assist, at);
            self.say(legend);
        }
    }
}
