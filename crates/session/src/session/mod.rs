//! One game, as its log makes it. Nothing but an event changes a session.

mod clock;
mod merge;
mod scorecard;
mod trace;
mod turns;
mod verify;

use clock::Clock;
pub use scorecard::GameResult;
use scorecard::Scorecard;
pub use trace::Trace;
use turns::Turns;

use crate::{
    Assist, Change, Ending, Event, Game, InvalidLog, InvalidOptions, LogEntry, Millis, Move,
    Refusal, Rival, Sample, Setup,
};

/// The number of events at which a log [is full](Session::is_full), and the most samples of the
/// pointer. With these limits, the longest game still fits on one 16 MiB line of an export. The
/// largest board has 255 x 255 = 65,025 cells to click, and at one sample every 40 ms the samples
/// last for nearly three hours.
const MOST_EVENTS: usize = 150_000;
const MOST_SAMPLES: usize = 250_000;

/// A game's setup and log, with all that follows from them: the board, the clock and the result.
#[derive(Clone, Debug)]
pub struct Session {
    setup: Setup,
    log: Vec<LogEntry>,
    turns: Turns,
    clock: Clock,
    scorecard: Scorecard,
    /// How many samples of the pointer the log has.
    samples: usize,
}

impl Session {
    /// A session with an empty log.
    pub fn new(setup: Setup) -> Result<Self, InvalidOptions> {
        Ok(Self {
            turns: Turns::new(Game::new(setup.options.clone())?),
            scorecard: Scorecard::new(&setup),
            clock: Clock::default(),
            log: Vec::new(),
            samples: 0,
            setup,
        })
    }

    /// Replays a `log` that this program wrote. A clock that was running at the end of the log
    /// runs on. A log from anywhere else goes through [`verify`](Self::verify).
    pub fn restore(setup: Setup, log: Vec<LogEntry>) -> Result<Self, InvalidLog> {
        let mut session = Self::new(setup)?;
        for (index, entry) in log.into_iter().enumerate() {
            session.replay(index, entry)?;
        }
        Ok(session)
    }

    /// Applies the entry that has this `index` in a log. A sound log may hold refused moves, but
    /// never refused chance.
    fn replay(&mut self, index: usize, entry: LogEntry) -> Result<Change, InvalidLog> {
        let is_chance = matches!(entry.event, Event::Chance(_));
        match self.apply(entry.event, entry.at) {
            Ok(change) => Ok(change),
            Err(Refusal::Chance(reason)) if is_chance => {
                Err(InvalidLog::Chance { event: index, reason })
            }
            Err(_) => Ok(Change::nothing()),
        }
    }

    /// Makes `event` happen at the time `at`, and logs it.
    ///
    /// A refused event is logged too, since a wasted click counts and moves the clock. The
    /// exception is a move off the board, which is a slip of the keyboard and is not logged.
    pub fn apply(&mut self, event: Event, at: Millis) -> Result<Change, Refusal> {
        if let Event::Play(played) = event
            && self.game().cell_off_board(played).is_some()
        {
            // The rules refuse the move, and say why.
            return self.turns.play(played);
        }
        let outcome = match &event {
            Event::Play(played) => self.turns.play(*played),
            Event::Chance(chance) => self.turns.accept(chance),
            Event::Undo => self.turns.undo(),
            Event::Redo => self.turns.redo(),
            _ => Ok(Change::nothing()),
        };
        self.update_clock(&event, outcome.is_ok(), at);
        match &event {
            Event::Play(Move::Flag(_)) => self.scorecard.has_flags = true,
            Event::Pointer(trail) => self.samples += trail.len(),
            _ => {}
        }
        if outcome.is_ok() {
            self.update_scorecard(&event, at);
        }
        self.log.push(LogEntry { at, event });
        outcome
    }

    /// Starts, stops or advances the clock, after the rules have seen `event`.
    fn update_clock(&mut self, event: &Event, is_accepted: bool, at: Millis) {
        match event {
            Event::Start => self.clock.started = true,
            Event::Play(played) if is_accepted && self.game().begins_with(*played) => {
                self.clock.started = true;
            }
            // The time since the previous entry was not spent on the game.
            Event::Resume | Event::GiveUp => self.clock.freeze(),
            _ => {}
        }
        // These three events neither end a pause nor set a stopped clock running.
        if !matches!(event, Event::Assist(_) | Event::GiveUp | Event::Pointer(_)) {
            self.clock.paused = *event == Event::Pause;
            self.clock.update(at, self.game().ending().is_some());
        }
    }

    /// Counts an accepted `event`, and records the result if the game has ended for the first time.
    fn update_scorecard(&mut self, event: &Event, at: Millis) {
        self.scorecard.count(event);
        if self.result().is_some() {
            return;
        }
        let is_forfeited = self.scorecard.given_up && self.clock.started;
        let ending = match self.game().ending() {
            Some(ending) => ending,
            None if is_forfeited => Ending::Lost,
            None => return,
        };
        let elapsed = self.clock.read(at);
        let pace = match self.game() {
            Game::Mines(mines) => Some(mines.final_pace(elapsed)),
            _ => None,
        };
        self.scorecard.end(ending, elapsed, self.turns.done_count(), pace, at);
    }

    /// Applies an event whose outcome the caller does not need.
    fn record(&mut self, event: Event, at: Millis) {
        let _ = self.apply(event, at);
    }

    /// Logs that the player had help, if that makes a difference: the game has no result yet, and
    /// `assist` is the first help, the first thing that the player did, or new help in a race, whose
    /// result tells the rival of it.
    pub fn add_assist(&mut self, assist: Assist, at: Millis) {
        let is_players_act = !matches!(assist, Assist::SecondAttempt | Assist::EarlierHelp);
        let is_first_act = is_players_act && !self.scorecard.touched;
        let is_logged = || self.log.iter().any(|entry| entry.event == Event::Assist(assist));
        let is_new_in_race = is_players_act && self.rival().is_some() && !is_logged();
        if self.result().is_none() && (!self.is_assisted() || is_first_act || is_new_in_race) {
            self.record(Event::Assist(assist), at);
        }
    }

    /// Logs where the pointer went, while the clock runs and the log has room.
    pub fn track(&mut self, trail: Vec<Sample>, at: Millis) {
        let has_room = !self.is_full() && self.samples + trail.len() <= MOST_SAMPLES;
        if self.is_timing() && has_room && !trail.is_empty() {
            self.record(Event::Pointer(trail), at);
        }
    }

    /// Stops the clock and hides the board, if the game is timed and under way.
    pub fn pause(&mut self, at: Millis) {
        if self.is_timing() {
            self.record(Event::Pause, at);
        }
    }

    /// Shows the board and runs the clock, if the board [is hidden](Self::is_hidden).
    pub fn resume(&mut self, at: Millis) {
        if self.is_hidden() {
            let event = if self.clock.paused { Event::Resume } else { Event::Start };
            self.record(event, at);
        }
    }

    /// Leaves the game for good. A game that [is begun](Self::is_begun) is lost.
    pub fn give_up(&mut self, at: Millis) {
        if self.is_unfinished() {
            self.record(Event::GiveUp, at);
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    /// The time of the latest event, or 0 if the log is empty.
    pub fn last_time(&self) -> Millis {
        self.log.last().map_or(0, |entry| entry.at)
    }

    /// The game that this game races, if it is a race.
    pub fn rival(&self) -> Option<&Rival> {
        match &self.log.first()?.event {
            Event::Rival(rival) => Some(rival),
            _ => None,
        }
    }

    pub fn game(&self) -> &Game {
        self.turns.game()
    }

    /// How the game stood at its first ending. No undo changes the result.
    pub fn result(&self) -> Option<GameResult> {
        self.scorecard.result
    }

    /// Whether an undo has taken back the ending that is the [result](Self::result), and no redo
    /// has brought it back. If so, the board may come to another ending, which does not count.
    pub fn is_result_undone(&self) -> bool {
        self.scorecard.is_result_undone()
    }

    /// The time on the game's clock at the moment `at`.
    pub fn elapsed(&self, at: Millis) -> Millis {
        self.clock.read(at)
    }

    /// The first help that the player had before the result.
    pub fn assist(&self) -> Option<Assist> {
        self.scorecard.assist
    }

    /// Whether there is a move to take back, in a game that was not given up.
    pub fn can_undo(&self) -> bool {
        self.turns.done_count() > 0 && !self.is_given_up()
    }

    /// Whether there is an undone move to make again, in a game that was not given up.
    pub fn can_redo(&self) -> bool {
        self.turns.next_redo().is_some() && !self.is_given_up()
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

    /// Whether the game should be stored: the game is scored, and the player has moved, started
    /// the clock, or looked at something secret.
    pub fn is_worth_keeping(&self) -> bool {
        self.scorecard.touched && self.game().is_scored()
    }

    /// Whether the game is played against the clock, so that a pause hides the board.
    pub fn is_timed(&self) -> bool {
        self.game().is_timed() || self.rival().is_some()
    }

    /// Whether the clock of a timed game is running.
    pub fn is_timing(&self) -> bool {
        self.is_timed() && self.clock.is_running()
    }

    /// Whether the game was paused and has not been resumed.
    pub fn is_paused(&self) -> bool {
        self.clock.paused
    }

    /// Whether the player must not see the board: the game is paused, or the clock has not started
    /// in a race or on a board that [opens by itself](Game::opens_by_itself).
    pub fn is_hidden(&self) -> bool {
        let starts_hidden = self.game().opens_by_itself() || self.rival().is_some();
        let awaits_start = starts_hidden && !self.clock.started;
        (self.clock.paused || awaits_start) && self.is_unfinished()
    }
}
