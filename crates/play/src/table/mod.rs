//! One game, as its log makes it. Nothing but an event changes a table.

mod clock;
mod history;
mod scorecard;
#[cfg(test)]
mod tests;
mod trace;

use anyhow::{Result, bail};
use clock::Clock;
use history::History;
pub use scorecard::GameResult;
use scorecard::Scorecard;

use crate::games::{Change, Game, Setup, Standing};
use crate::log::{Assist, Event, LogEntry};
use crate::{Action, Command, Ending, Figure, Millis, Offer, Tile, View};

pub struct Table {
    setup: Setup,
    log: Vec<LogEntry>,
    history: History,
    clock: Clock,
    scorecard: Scorecard,
}

impl Table {
    pub fn new(setup: Setup) -> Result<Self> {
        let (history, scorecard) = (History::new(setup.options.start()?), Scorecard::new(&setup));
        Ok(Self { setup, log: Vec::new(), history, clock: Clock::default(), scorecard })
    }

    /// Replays `log`. A clock that was running is paused where the last entry left it.
    pub fn restore(setup: Setup, log: Vec<LogEntry>) -> Result<Self> {
        let mut table = Self::new(setup)?;
        for (number, LogEntry { at, event }) in log.into_iter().enumerate() {
            let is_chance = matches!(event, Event::Chance(_));
            if let (Err(reason), true) = (table.apply(event, at), is_chance) {
                bail!("event {number}: {reason}");
            }
        }
        table.clock.paused |= table.is_timing();
        table.clock.freeze();
        Ok(table)
    }

    /// Makes `event` happen and logs it. A refused one is logged too, and changes only the clock.
    pub fn apply(&mut self, event: Event, at: Millis) -> Result<Change, String> {
        let change = match &event {
            Event::Play(played) => self.history.play(*played),
            Event::Chance(chance) => self.history.accept(chance),
            Event::Undo => self.history.undo(),
            Event::Redo => self.history.redo(),
            _ => Ok(Change::new()),
        };
        match event {
            Event::Start => self.clock.started = true,
            Event::Play(played) => {
                self.clock.started |= change.is_ok() && self.game().begins_with(played);
            }
            // The time since the entry before was not spent on the game.
            Event::Resume | Event::GiveUp => self.clock.freeze(),
            _ => {}
        }
        let ending = self.game().ending();
        if !matches!(event, Event::Assist(_) | Event::GiveUp | Event::Pointer(_)) {
            self.clock.paused = event == Event::Pause;
            self.clock.update(at, ending.is_some());
        }
        if change.is_ok() {
            self.scorecard.count(&event);
            let forfeit = (self.scorecard.given_up && self.clock.started).then_some(Ending::Lost);
            if let Some(ending) = ending.or(forfeit) {
                self.scorecard.end(ending, self.clock.read(at), self.history.done.len());
            }
        }
        self.log.push(LogEntry { at, event });
        change
    }

    /// Logs `assist`, if it makes a difference.
    pub fn add_assist(&mut self, assist: Assist, at: Millis) {
        let Scorecard { result, assist: earlier, touched, .. } = self.scorecard;
        let is_first_act = !touched && assist != Assist::SecondAttempt;
        if result.is_none() && (earlier.is_none() || is_first_act) {
            let _ = self.apply(Event::Assist(assist), at);
        }
    }

    /// Stops the clock and hides the board, if the game is timed and under way.
    pub fn pause(&mut self, at: Millis) {
        if self.is_timing() {
            let _ = self.apply(Event::Pause, at);
        }
    }

    /// Shows the board and runs the clock, if they are waiting for that.
    pub fn resume(&mut self, at: Millis) {
        if self.is_hidden() {
            let _ = self.apply(if self.clock.paused { Event::Resume } else { Event::Start }, at);
        }
    }

    /// Leaves the game for good. If it was begun and has no result, it is lost.
    pub fn give_up(&mut self, at: Millis) {
        if self.is_unfinished() {
            let _ = self.apply(Event::GiveUp, at);
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    pub fn game(&self) -> &dyn Game {
        &*self.history.game
    }

    pub fn result(&self) -> Option<GameResult> {
        self.scorecard.result
    }

    pub fn standing(&self, at: Millis) -> Standing {
        Standing { result: self.result().map(|result| result.ending), elapsed: self.clock.read(at) }
    }

    /// Whether there is a game to go on with.
    pub fn is_unfinished(&self) -> bool {
        !self.scorecard.given_up && self.game().ending().is_none()
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.scorecard.touched && self.game().features().scored
    }

    /// Whether the clock of a timed game is running.
    pub fn is_timing(&self) -> bool {
        self.game().features().timed && self.clock.is_running()
    }

    pub fn is_hidden(&self) -> bool {
        let awaits_start = self.game().features().opens_by_itself && !self.clock.started;
        self.clock.paused || (awaits_start && self.is_unfinished())
    }

    pub fn view(&self, at: Millis) -> View {
        let (mut view, has) = (self.game().view(self.standing(at)), self.game().features());
        view.ending = self.game().ending();
        let (is_live, is_hidden) = (view.ending.is_none(), self.is_hidden());
        let assist = self.scorecard.assist.filter(|_| has.scored);
        view.assist = assist.map(|assist| Figure::new("Assisted", assist));
        view.clock = (has.timed && is_live).then(|| self.clock.read(at));
        view.clock_running = self.is_timing();
        let result = self.result().filter(|_| !is_live);
        view.share = result.and_then(|result| self.game().shared_line(result));
        view.offers.extend([
            Offer::new('u', "Undo", Command::Undo).when(!self.history.done.is_empty()),
            Offer::new('U', "Redo", Command::Redo).when(!self.history.undone.is_empty()).minor(),
        ]);
        view.offers.extend(has.hints.then(|| Offer::new('i', "Hint", Command::Hint).when(is_live)));
        view.offers.extend(has.odds.then(|| Offer::new('o', "Odds", Command::Odds).when(is_live)));
        view.offers
            .extend(has.values.then(|| Offer::new('o', "Values", Command::Odds).when(is_live)));
        let can_rewind = is_live && !self.history.done.is_empty();
        view.offers.extend(
            has.rewinds.then(|| Offer::new('z', "Rewind", Command::Rewind).when(can_rewind)),
        );
        view.offers
            .extend(has.odds.then(|| Offer::new('a', "Ask", Action::Ask).when(is_live).minor()));
        if self.scorecard.given_up && is_live {
            view.headline = "This game was given up for another, so it no longer counts.".into();
        }
        if is_hidden {
            let (headline, label) = match self.clock.paused {
                true => ("Paused.", "Resume"),
                false => ("The clock starts when the board is shown.", "Start"),
            };
            (view.board.hidden, view.headline) = (true, headline.to_owned());
            view.board.tiles = view.board.tiles.map(|_| Tile::Covered);
            view.offers.iter_mut().for_each(|offer| offer.enabled = false);
            view.offers.push(Offer::new('p', label, Command::Resume));
        } else if has.timed {
            view.offers.push(Offer::new('p', "Pause", Command::Pause).when(view.clock_running));
        }
        view
    }
}
