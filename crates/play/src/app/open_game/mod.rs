//! A game that a front end has open: from commands to events, and from the table to its view.

mod series;

use std::collections::VecDeque;

use parlor_core::{Phrase, Rng};

use super::advice::Advice;
use super::presence::Presence;
use super::saved_table::SavedTable;
use crate::archive::Archive;
use crate::games::line::values;
use crate::games::{Change, Setup, streamline};
use crate::job::{Found, Need};
use crate::log::{Assist, Event, Sample};
use crate::settings::Settings;
use crate::table::Table;
use crate::wording::{counted, sentence};
use crate::{
    Command, Controls, Ending, Failure, GameKey, Millis, Move, Now, Offer, Options, View, link,
};

const ODDS_LEGEND: &str =
    "Covered cells show the chance of a mine in percent: ok is safe, ** a mine.";
const GIVEN_UP: &str = "This game was given up. You can start a new one.";
const LOG_FULL: &str = "This game is as long as a game can be. You can start a new one.";
const NO_NEXT_LEVEL: &str = "There is no next level.";

pub struct OpenGame {
    pub saved: SavedTable,
    /// The unfinished game that this one replaced. Back returns to it until the first move here.
    previous: Option<SavedTable>,
    /// Commands that wait for the mines to be laid or the computer to move, with their times.
    waiting: VecDeque<(Command, Millis)>,
    advice: Advice,
    pub message: Vec<Phrase>,
    /// What the last move changed.
    change: Change,
    /// The chance that could not be drawn. It is not tried again before the next command.
    pub failure: Option<Failure>,
    /// Rises with each change to the board.
    pub revision: u64,
    /// Rises whenever another game is put on show.
    pub round: u64,
    pub presence: Presence,
    pub settings: Settings,
    /// Gives the seeds of the games that follow this one.
    fresh_seeds: Rng,
}

impl OpenGame {
    pub fn new(mut saved: SavedTable, entropy: u64, archive: &mut Archive, now: Now) -> Self {
        saved.check_earlier_tries(archive, now);
        Self {
            saved,
            previous: None,
            waiting: VecDeque::new(),
            advice: Advice::default(),
            message: Vec::new(),
            change: Change::new(),
            failure: None,
            revision: 0,
            round: 0,
            presence: Presence::Here,
            settings: Settings::default(),
            fresh_seeds: Rng::new(entropy),
        }
    }

    /// Whether a clock runs: this game's, or that of the game whose board is being played again.
    pub fn is_timing(&self) -> bool {
        self.previous.iter().chain([&self.saved]).any(|saved| saved.table.is_timing())
    }

    pub fn mark_seen(&self, archive: &mut Archive, now: Now) {
        self.previous.iter().chain([&self.saved]).for_each(|saved| saved.mark_seen(archive, now));
    }

    pub fn table(&self) -> &Table {
        &self.saved.table
    }

    pub fn view(&self, now: Now) -> View {
        let mut view = self.table().view(self.saved.time(now.steady));
        view.message.clone_from(&self.message);
        if !view.board.hidden {
            self.advice.add_to(&mut view);
        }
        if self.settings.live_figures && view.ending.is_none() {
            let standing = self.table().standing(self.saved.time(now.steady));
            view.status.extend(self.table().game().live_figures(standing));
        }
        if view.controls == Controls::Slide {
            view.board.path.clone_from(&self.change);
        }
        if self.table().game().features().hints {
            let can_go_back = self.advice.can_step_back() && !view.board.hidden;
            view.offers
                .push(Offer::new('I', "Hint back", Command::HintBack).when(can_go_back).minor());
        }
        if self.table().game().features().scored {
            view.offers
                .push(Offer::new('b', "Back", Command::Back).when(self.previous.is_some()).minor());
        }
        view
    }

    /// The link that opens this board. One that gives hidden mines away makes the game assisted.
    pub fn link(&mut self, archive: &mut Archive, now: Now) -> String {
        let (table, at) = (&self.saved.table, self.saved.time(now.steady));
        let options = table.game().linked().unwrap_or_else(|| table.setup().options.clone());
        let gives_away = !table.setup().options.is_practice()
            && table.game().same_board().as_ref() == Some(&options);
        let link = link::write(&Setup { options, seed: table.setup().seed });
        if gives_away {
            self.saved.table.add_assist(Assist::Link, at);
        }
        self.assist_game_with_same_board(Assist::Link, archive, now);
        link
    }

    /// The options that a page keeps in its address, so that a reload finds this game while it has
    /// no key. `None` if the options would show the mines of a game that is still unfinished.
    pub fn options_to_reopen(&self) -> Option<&Options> {
        let options = &self.table().setup().options;
        let is_secret = options.is_practice() && self.previous.is_some();
        (!is_secret).then_some(options)
    }

    /// What a job must find before the game can go on, or its advice be shown.
    pub fn need(&self) -> Option<Need> {
        let (game, next) = (self.table().game(), self.waiting.front());
        let moves = [None, next.and_then(|&(command, _)| self.move_of(command))];
        let chance = moves.into_iter().find(|&next| game.awaits_chance(next)).map(Need::Chance);
        let advice = self.advice.need(game.ending().is_some());
        chance.or(advice).filter(|_| self.failure.is_none() && !self.table().is_given_up())
    }

    /// Carries out `command`, which the front end saw at the steady time `at`. One that cannot be
    /// carried out changes nothing but the message.
    pub fn command(&mut self, command: Command, at: Millis, archive: &mut Archive, now: Now) {
        match command {
            Command::Cancel => {
                return self.fail(Failure { reason: "cancelled".into(), exhausted: false });
            }
            Command::Pause => {}
            // After a failed search, starting the game is asking for another.
            Command::Resume if self.failure.is_none() => {}
            _ => {
                (self.message, self.change, self.failure) = Default::default();
                self.advice.withdraw(Need::Hint);
            }
        }
        let (game, standing) = (self.table().game(), self.table().standing(0));
        match command {
            Command::New => self.go_on_to(Ok(game.new_game(standing)), archive, now),
            Command::Next => self.go_on_to(game.next_level().ok_or(NO_NEXT_LEVEL), archive, now),
            Command::Level(index) => {
                self.go_on_to(game.at_level(index).ok_or("There is no such level."), archive, now);
            }
            Command::Again => {
                // A board that has not been shown yet must not be seen this way either.
                let board = game.same_board().filter(|_| self.table().is_worth_keeping());
                self.go_on_to(board.ok_or("There is no board to repeat yet."), archive, now);
            }
            Command::Back => self.go_back(archive, now),
            _ => self.waiting.push_back((command, at)),
        }
        self.run_waiting(0, archive, now);
    }

    /// Logs where the pointer went up to the steady time `at`, while the clock runs. Its samples
    /// come with steady times too.
    pub fn track(&mut self, mut trail: Vec<Sample>, at: Millis) {
        let (logged, table) = (self.saved.time(at), &mut self.saved.table);
        let elapsed = table.standing(logged).elapsed;
        trail.retain_mut(|Sample(time, ..)| {
            elapsed.checked_sub(at.saturating_sub(*time)).map(|clock| *time = clock).is_some()
        });
        table.track(trail, logged);
    }

    /// Takes in what the job for the present [`need`](Self::need) found.
    pub fn deliver(&mut self, found: Result<Found, Failure>, archive: &mut Archive, now: Now) {
        self.saved.set_date(now);
        let at = self.saved.time(now.steady);
        match found {
            Ok(Found::Chance(chance)) => {
                self.apply(Event::Chance(chance), at);
                // A daily level is known only now.
                self.saved.check_earlier_tries(archive, now);
            }
            Ok(Found::Hint(steps)) => self.message = self.advice.show_hint(steps),
            Ok(Found::Odds(odds)) => self.advice.show_odds(odds),
            Ok(Found::Undos(undos)) => self.rewind(undos, at),
            Ok(Found::Report(_) | Found::Solution(_) | Found::Room(_)) => {}
            Err(failure) => self.fail(failure),
        }
        // The time that the search took is not the player's.
        self.run_waiting(now.steady, archive, now);
    }

    /// Shows the stored game at `key`, which has this one's moves and another writer's.
    pub fn reload(&mut self, key: GameKey, archive: &mut Archive, now: Now) {
        let Ok(saved) = SavedTable::load_as_it_runs(key, archive, now) else {
            return self.say("This game was deleted elsewhere, and is no longer being saved.");
        };
        archive.close_slot(std::mem::replace(&mut self.saved, saved).slot);
        archive.enqueue(self.saved.slot, &self.saved.table);
        (self.change, self.revision) = (Change::new(), self.revision + 1);
        self.advice.board_changed(false);
        self.say("This game went on in another Parlor. Here it is as it stands now.");
    }

    /// Carries out the waiting commands, up to one that needs chance to fall.
    fn run_waiting(&mut self, not_before: Millis, archive: &mut Archive, now: Now) {
        while let Some(&(command, at)) = self.waiting.front()
            && !self.must_wait(command)
        {
            self.waiting.pop_front();
            self.saved.set_date(now);
            self.saved.check_earlier_tries(archive, now);
            if command != Command::Pause {
                self.saved.count_time_on_show_elsewhere(archive, now);
            }
            self.carry_out(command, self.saved.time(at.max(not_before)));
            if matches!(command, Command::Hint | Command::Rewind)
                && self.table().is_unfinished()
                && let Some(level) = self.table().game().repeatable_level()
            {
                archive.note_help(level, now);
            }
        }
    }

    fn must_wait(&self, command: Command) -> bool {
        let (game, is_hidden) = (self.table().game(), self.table().is_hidden());
        match command {
            Command::Pause => false,
            _ if self.table().is_given_up() => false,
            _ if is_hidden => game.awaits_chance(None),
            Command::Play(_)
            | Command::Tap(_)
            | Command::Click(_)
            | Command::Keypad(_)
            | Command::Hint
            | Command::Rewind
            | Command::Ask(_) => game.awaits_chance(self.move_of(command)),
            _ => false,
        }
    }

    fn move_of(&self, command: Command) -> Option<Move> {
        self.table().game().move_of(command, self.settings)
    }

    fn carry_out(&mut self, command: Command, at: Millis) {
        let game = self.table().game();
        let (has, is_live) = (game.features(), game.ending().is_none());
        match command {
            Command::Pause => self.saved.table.pause(at),
            // A click on a hidden board only shows it.
            _ if self.table().is_hidden() => self.saved.table.resume(at),
            Command::Resume => {}
            _ if self.table().is_given_up() => self.say(GIVEN_UP),
            _ if self.table().is_full() => self.say(LOG_FULL),
            Command::Undo => self.apply(Event::Undo, at),
            Command::Redo => self.apply(Event::Redo, at),
            Command::Hint if has.hints && is_live => {
                let _ = self.saved.table.apply(Event::Hint, at);
                self.message = self.advice.next_hint();
            }
            Command::HintBack => self.message = self.advice.step_back(),
            Command::Ask(cell) if has.odds && is_live => {
                let _ = self.saved.table.apply(Event::Hint, at);
                self.advice.ask(Need::Ask(cell));
            }
            Command::Hint | Command::Ask(_) => self.say("There is nothing to give a hint on."),
            Command::Odds if (has.odds || has.values) && is_live => {
                if self.advice.toggle_odds() {
                    let (assist, legend) = if has.values {
                        (Assist::Values, values::LEGEND)
                    } else {
                        (Assist::Odds, ODDS_LEGEND)
                    };
                    self.saved.table.add_assist(assist, at);
                    self.say(legend);
                }
            }
            Command::Odds => self.say("There are no odds to show."),
            Command::Rewind if has.rewinds && is_live => {
                let _ = self.saved.table.apply(Event::Hint, at);
                self.advice.ask(Need::Rewind);
            }
            Command::Rewind => self.say("There is nothing to rewind."),
            Command::Keypad(_) if self.move_of(command).is_none() => {
                self.say("One digit names a cell only on a 3x3 board, as 1 to 9 lie on a keypad.");
            }
            _ => {
                let Some(played) = self.move_of(command) else { return };
                self.apply(Event::Play(played), at);
            }
        }
    }

    fn apply(&mut self, event: Event, at: Millis) {
        match self.saved.table.apply(event, at) {
            Ok(change) => {
                (self.change, self.revision) = (change, self.revision + 1);
                let game = self.saved.table.game();
                let has_lost_odds = game.features().odds && game.ending() == Some(Ending::Lost);
                self.advice.board_changed(has_lost_odds && self.settings.odds_after_loss);
            }
            Err(reason) => self.say(&reason),
        }
    }

    fn rewind(&mut self, undos: Option<usize>, at: Millis) {
        self.advice.withdraw(Need::Rewind);
        (0..undos.unwrap_or(0)).for_each(|_| self.apply(Event::Undo, at));
        self.say(&match undos {
            None => streamline::UNSOLVABLE.to_owned(),
            Some(0) => "The goal can still be reached from here.".to_owned(),
            Some(undos) => format!(
                "Took back {}. This is the last place from which the goal can be reached.",
                counted(undos, "move")
            ),
        });
    }

    fn fail(&mut self, failure: Failure) {
        let Some(need) = self.need() else { return };
        self.say(&sentence(&failure));
        self.advice.withdraw(need);
        if let Need::Chance(_) = need {
            self.waiting.clear();
            self.failure = Some(failure);
        }
    }

    fn say(&mut self, message: &str) {
        self.message = vec![message.into()];
    }
}
