//! Making a recording from a finished session, and a session from a recording.

use parlor_mines::replay::{Encoding, Name, Timestamp, path_length};
use parlor_mines::{Board, Click, Rules, Status};
use parlor_session::mines::{self, Clicks, Imported, Source};
use parlor_session::{
    Assist, Chance, Event, Game, LogEntry, Millis, Move, Options, Seed, Session, Setup,
};

use super::{Recording, RecordingError, TimedMove};
use crate::caveat::Caveat;
use crate::start::Start;

impl Recording {
    /// The game of `session`, up to its first ending.
    ///
    /// # Errors
    /// The session is not a game of Mines, has no result yet, or cannot be played again.
    pub fn of_session(session: &Session) -> Result<Self, RecordingError> {
        let Options::Mines(options) = &session.setup().options else {
            return Err(RecordingError::NotMines);
        };
        let result = session.result().ok_or(RecordingError::NotOver)?;
        let trace = session.trace().map_err(RecordingError::InvalidLog)?;
        let board = starting_board(session.setup(), trace.first_chance)?;

        // Moving mines keep a game out of the records, but they are a rule and not unfair help.
        let assist = trace.assist.filter(|&assist| assist != Assist::MovingMines);
        let mut caveats = Vec::new();
        if let Some(assist) = assist {
            caveats.push(Caveat::Assisted(assist));
        }
        if trace.undone > 0 {
            caveats.push(Caveat::MovesTakenBack { moves: trace.undone });
        }

        let points = trace.pointer.iter().map(|sample| sample.pointer().point());
        let mut recording = Self {
            start: Start { rules: options.rules, board },
            moves: trace.line.into_iter().map(|(at, played)| TimedMove { at, played }).collect(),
            millis: result.elapsed,
            clicks: count_clicks(&trace.tried),
            name: Name::default(),
            encoding: None,
            player: String::new(),
            played_at: started_at(session.log()),
            assist,
            caveats,
            mines_move: false,
            needs_no_guess: options.source.needs_no_guess(),
            path: (!trace.pointer.is_empty()).then(|| path_length(points)),
            pointer: trace.pointer,
            replay: None,
        };
        if let Source::Imported(imported) = &options.source {
            recording.add_details_of(imported);
        }
        Ok(recording)
    }

    /// Adds what the log of an imported game cannot tell.
    fn add_details_of(&mut self, imported: &Imported) {
        self.clicks = imported.clicks;
        self.name = imported.player.clone();
        self.encoding = imported.encoding();
        self.player = self.name.shown(self.encoding.unwrap_or_default());
        self.played_at = imported.played_at;
        self.path = imported.path.or(self.path);
        self.mines_move = imported.mines_move;
        if imported.mines_move {
            self.caveats.push(Caveat::MinesMoved);
        }
    }

    /// A session in which this game was played. The session starts on the game's own date. If the
    /// game has no date, the session ends at the time `end`. An unfinished game is given up.
    ///
    /// # Errors
    /// The game is over before its first click, uncovers no cell, is impossibly long, or has a
    /// board on which no session can be played.
    pub fn to_session(&self, end: Millis) -> Result<Session, RecordingError> {
        if self.start.game().status() != Status::Playing {
            return Err(RecordingError::OverBeforeFirstClick);
        }
        let began = match self.played_at {
            Some(date) => 1000 * date.unix(),
            None => end.saturating_sub(self.millis),
        };
        let ended = began.saturating_add(self.millis);
        // The store keeps times as signed numbers.
        if i64::try_from(ended).is_err() {
            return Err(RecordingError::ImpossiblyLong);
        }

        let imported = self.to_imported();
        let mut first_events = Vec::new();
        if let Some(assist) = imported.assist {
            first_events.push(Event::Assist(assist));
        }
        if self.clock_ran_before_first_opening() {
            first_events.push(Event::Start);
        }
        if !self.pointer.is_empty() {
            first_events.push(Event::Pointer(self.pointer.clone()));
        }

        let source = Source::Imported(Box::new(imported));
        let options = Options::Mines(mines::Options { rules: Rules::Classic, source });
        let setup = Setup { options, seed: Seed::new(None, 0) };
        let mut session = Session::new(setup).map_err(RecordingError::InvalidOptions)?;
        for event in first_events {
            let _ = session.apply(event, began);
        }
        for timed in &self.moves {
            // The session refuses a wasted click, but logs it all the same.
            let _ = session.apply(Event::Play(timed.played), began + timed.at);
        }
        session.pause(ended);
        session.give_up(ended);
        if session.result().is_none() {
            return Err(RecordingError::NothingUncovered);
        }
        Ok(session)
    }

    /// What the setup of this game's [session](Self::to_session) holds.
    fn to_imported(&self) -> Imported {
        let changes_the_name = |&encoding: &Encoding| {
            self.name.shown(encoding) != self.name.shown(Encoding::default())
        };
        Imported {
            board: self.start.board.to_string(),
            millis: self.millis,
            player: self.name.clone(),
            clicks: self.clicks,
            mines_move: self.mines_move,
            path: self.path,
            played_at: self.played_at,
            assist: self.assist.or(self.mines_move.then_some(Assist::MovingMines)),
            encoding: self.encoding.filter(changes_the_name).map(|encoding| encoding.to_string()),
        }
    }

    /// Whether the clock was already running when the first cell was opened. The clock was running
    /// if the game began partly open, or if the game's real first opening was taken back.
    fn clock_ran_before_first_opening(&self) -> bool {
        let playthrough = self.play_through();
        let first_opening = playthrough.steps().find(|step| !matches!(step.click, Click::Flag(_)));
        let opened_at = first_opening.map_or(self.millis, |step| step.at);
        self.start.is_partly_open() || opened_at > 0
    }
}

/// The board before the first move, with the mines that `first_chance` laid.
fn starting_board(setup: &Setup, first_chance: Option<Chance>) -> Result<Board, RecordingError> {
    let log = first_chance.map(|chance| LogEntry { at: 0, event: Event::Chance(chance) });
    let session =
        Session::restore(setup.clone(), Vec::from_iter(log)).map_err(RecordingError::InvalidLog)?;
    match session.game() {
        Game::Mines(mines) => Ok(mines.game().board().clone()),
        _ => Err(RecordingError::NotMines),
    }
}

fn count_clicks(moves: &[Move]) -> Clicks {
    let mut clicks = Clicks::default();
    for played in moves {
        match played {
            Move::Open(_) => clicks.left += 1,
            Move::Chord(_) => clicks.double += 1,
            _ => clicks.right += 1,
        }
    }
    clicks
}

/// The date of the first entry that can start the clock.
fn started_at(log: &[LogEntry]) -> Option<Timestamp> {
    let starts_clock = |entry: &&LogEntry| {
        matches!(entry.event, Event::Start | Event::Play(Move::Open(_) | Move::Chord(_)))
    };
    Timestamp::from_unix(log.iter().find(starts_clock)?.at / 1000)
}
