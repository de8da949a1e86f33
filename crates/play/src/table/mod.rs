//! One game, as its log makes it. Nothing but an event changes a table.

mod clock;
mod history;
mod merge;
mod scorecard;
#[cfg(test)]
mod tests;
mod trace;
mod verify;
mod view;

use anyhow::{Result, bail};
use clock::Clock;
use history::History;
use parlor_core::Pos;
pub use scorecard::GameResult;
use scorecard::Scorecard;

use crate::games::{Change, Game, Setup, Standing};
use crate::log::{Assist, Event, LogEntry, Sample};
use crate::{Ending, Millis, Move};

/// With these limits, the longest game still fits a line of an export. The largest board takes
/// 65,025 clicks, and the pointer's samples last for nearly three hours.
const MOST_EVENTS: usize = 150_000;
const MOST_SAMPLES: usize = 250_000;

pub struct Table {
    setup: Setup,
    log: Vec<LogEntry>,
    history: History,
    clock: Clock,
    scorecard: Scorecard,
    /// How many samples of the pointer the log has.
    samples: usize,
}

impl Table {
    pub fn new(setup: Setup) -> Result<Self> {
        let (history, scorecard) = (History::new(setup.options.start()?), Scorecard::new(&setup));
        Ok(Self { setup, log: Vec::new(), history, clock: Clock::default(), scorecard, samples: 0 })
    }

    /// Replays `log`. A clock that was running runs on.
    pub fn restore(setup: Setup, log: Vec<LogEntry>) -> Result<Self> {
        let mut table = Self::new(setup)?;
        for (number, entry) in log.into_iter().enumerate() {
            table.replay(number, entry)?;
        }
        Ok(table)
    }

    /// Applies an entry of a log. A move may have been refused, but chance never is.
    fn replay(&mut self, number: usize, LogEntry { at, event }: LogEntry) -> Result<Change> {
        let is_chance = matches!(event, Event::Chance(_));
        match self.apply(event, at) {
            Err(reason) if is_chance => bail!("event {number}: {reason}"),
            change => Ok(change.unwrap_or_default()),
        }
    }

    /// Makes `event` happen and logs it. A refused one is logged too, and changes only the clock.
    /// A move off the board is a slip of the keyboard, so it is refused and not logged.
    pub fn apply(&mut self, event: Event, at: Millis) -> Result<Change, String> {
        if let Event::Play(played) = event
            && self.cell_off_board(played).is_some()
        {
            return self.history.play(played);
        }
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
                self.scorecard.has_flags |= matches!(played, Move::Flag(_));
            }
            // The time since the entry before was not spent on the game.
            Event::Resume | Event::GiveUp => self.clock.freeze(),
            Event::Pointer(ref trail) => self.samples += trail.len(),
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
                self.scorecard.end(ending, self.clock.read(at), self.history.done.len(), at);
            }
        }
        self.log.push(LogEntry { at, event });
        change
    }

    /// The cell that `played` names, if the board has no such cell.
    fn cell_off_board(&self, played: Move) -> Option<Pos> {
        played.cell().filter(|&cell| !self.game().has_cell(cell))
    }

    /// Logs `assist`, if it makes a difference.
    pub fn add_assist(&mut self, assist: Assist, at: Millis) {
        let Scorecard { result, assist: earlier, touched, .. } = self.scorecard;
        let is_act = !matches!(assist, Assist::SecondAttempt | Assist::EarlierHelp);
        let is_first_act = is_act && !touched;
        if result.is_none() && (earlier.is_none() || is_first_act) {
            let _ = self.apply(Event::Assist(assist), at);
        }
    }

    /// Logs where the pointer went, while the clock runs and the log has room.
    pub fn track(&mut self, trail: Vec<Sample>, at: Millis) {
        let has_room = !self.is_full() && self.samples + trail.len() <= MOST_SAMPLES;
        if self.is_timing() && has_room && !trail.is_empty() {
            let _ = self.apply(Event::Pointer(trail), at);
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

    /// The time of the latest event.
    pub fn last_time(&self) -> Millis {
        self.log.last().map_or(0, |entry| entry.at)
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

    /// Whether giving the game up would count as a loss.
    pub fn is_begun(&self) -> bool {
        self.clock.started && self.result().is_none()
    }

    pub fn is_given_up(&self) -> bool {
        self.scorecard.given_up
    }

    pub fn is_assisted(&self) -> bool {
        self.scorecard.assist.is_some()
    }

    /// Whether the log has no room for more play.
    pub fn is_full(&self) -> bool {
        self.log.len() >= MOST_EVENTS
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
        (self.clock.paused || awaits_start) && self.is_unfinished()
    }
}
