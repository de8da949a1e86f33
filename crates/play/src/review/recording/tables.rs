//! A recording from a table, and as one.

use anyhow::{Context, Result, bail, ensure};
use parlor_mines::replay::{Encoding, Name, Timestamp, path_length};
use parlor_mines::{Click, Rules, Status};

use super::{Clicks, Recording};
use crate::games::mines::{self, Imported, Mines, Source};
use crate::games::{Game as _, Seed, Setup};
use crate::log::{Assist, Event, LogEntry};
use crate::review::words;
use crate::table::Table;
use crate::{Millis, Move, Options};

impl Recording {
    /// The game up to its first ending. Before that, a review would give the mines away.
    pub(crate) fn of_table(table: &Table) -> Result<Self> {
        let Options::Mines(options) = &table.setup().options else {
            bail!("only Mines games can be reviewed")
        };
        let result = table.result().context("a game can be reviewed once it is over")?;
        let (trace, mut start) = (table.trace()?, Mines::new(options.clone())?);
        if let Some(mines) = &trace.first_chance {
            start.accept(mines)?;
        }
        // Moving mines keep a game out of the records, but they are a rule and no unfair help.
        let assist = trace.assist.filter(|&assist| assist != Assist::MovingMines);
        let mut caveats = Vec::from_iter(assist.map(words::assisted));
        caveats.extend((trace.undone > 0).then(|| words::taken_back(trace.undone)));
        let points = trace.pointer.iter().map(|sample| sample.pointer().point());
        let game = Self {
            start: mines::Options::given(options.rules, start.game.board()),
            moves: trace.line,
            millis: result.elapsed,
            clicks: count_clicks(&trace.tried),
            name: Name::default(),
            encoding: None,
            player: String::new(),
            played_at: started_at(table.log()),
            assist,
            caveats,
            mines_move: false,
            path: (!trace.pointer.is_empty()).then(|| path_length(points)),
            pointer: trace.pointer,
            replay: None,
        };
        Ok(match &options.source {
            Source::Imported(imported) => game.with_details_of(imported),
            _ => game,
        })
    }

    fn with_details_of(mut self, imported: &Imported) -> Self {
        self.caveats.extend(imported.mines_move.then(|| words::MINES_MOVED.to_owned()));
        Self {
            clicks: imported.clicks,
            name: imported.player.clone(),
            encoding: imported.encoding(),
            player: imported.player.shown(imported.encoding().unwrap_or_default()),
            played_at: imported.played_at,
            mines_move: imported.mines_move,
            path: imported.path.or(self.path),
            ..self
        }
    }

    /// What the setup of its [table](Self::to_table) holds.
    pub(super) fn to_imported(&self) -> Result<Imported> {
        let matters = |&encoding: &Encoding| {
            self.name.shown(encoding) != self.name.shown(Encoding::default())
        };
        Ok(Imported {
            board: self.start.game()?.board().to_string(),
            millis: self.millis,
            player: self.name.clone(),
            clicks: self.clicks,
            mines_move: self.mines_move,
            path: self.path,
            played_at: self.played_at,
            assist: self.assist.or(self.mines_move.then_some(Assist::MovingMines)),
            encoding: self.encoding.filter(matters).map(|encoding| encoding.to_string()),
        })
    }

    /// A table at which this game was played, on its own date or else so as to end at the time
    /// `end`. If it was left unfinished, it was given up.
    pub(crate) fn to_table(&self, end: Millis) -> Result<Table> {
        ensure!(
            self.start.game()?.status() == Status::Playing,
            "it is over before its first click"
        );
        let begin = match self.played_at {
            Some(date) => 1000 * date.unix(),
            None => end.saturating_sub(self.millis),
        };
        let end = begin.saturating_add(self.millis);
        // The store's times are signed.
        ensure!(i64::try_from(end).is_ok(), "its time is impossibly long");

        let imported = self.to_imported()?;
        let mut first_events = Vec::from_iter(imported.assist.map(Event::Assist));
        if self.clock_ran_before_first_opening()? {
            first_events.push(Event::Start);
        }
        if !self.pointer.is_empty() {
            first_events.push(Event::Pointer(self.pointer.clone()));
        }
        let moves = self.moves.iter().map(|&(at, played)| (at, Event::Play(played)));

        let options = Options::mines(Rules::Classic, Source::Imported(imported.into()));
        let mut table = Table::new(Setup { options, seed: Seed::new(None, 0) })?;
        for (at, event) in first_events.into_iter().map(|event| (0, event)).chain(moves) {
            // A wasted click is refused, and logged all the same.
            let _ = table.apply(event, begin + at);
        }
        table.pause(end);
        table.give_up(end);
        ensure!(table.result().is_some(), "no cell is uncovered in it");
        Ok(table)
    }

    /// It did if the game began partly open, or if its real first opening was taken back.
    fn clock_ran_before_first_opening(&self) -> Result<bool> {
        let start = self.start.game()?.position();
        let is_partly_open = start.cells().values().any(|cell| !cell.is_covered());
        let course = self.course()?;
        let first_opening = course.steps().find(|step| !matches!(step.click, Click::Flag(_)));
        Ok(is_partly_open || first_opening.map_or(self.millis, |step| step.at) > 0)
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

fn started_at(log: &[LogEntry]) -> Option<Timestamp> {
    let starts_clock = |entry: &&LogEntry| {
        matches!(entry.event, Event::Start | Event::Play(Move::Open(_) | Move::Chord(_)))
    };
    Timestamp::from_unix(log.iter().find(starts_clock)?.at / 1000)
}
