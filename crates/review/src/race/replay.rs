//! Follows one player's log, a step at a time.

use parlor_core::Pos;
use parlor_mines::Cell;
use parlor_session::mines::Source;
use parlor_session::{Change, Effect, Ending, Event, Game, LogEntry, Millis, Move, Session};

use super::findings::{Finish, RaceError};

/// A game that is being played again from its log. It stops at the game's first ending, except that
/// it goes on past a mine in a live room.
#[derive(Clone)]
pub struct Replay<'a> {
    session: Session,
    /// The entries that are still to be applied.
    rest: &'a [LogEntry],
}

/// An event that changed the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The time on the game's clock.
    pub at: Millis,
    /// The cells that changed, in order. There is at least one.
    pub cells: Vec<Pos>,
    /// The mines that the step set off.
    pub mines_hit: Vec<Pos>,
}

impl<'a> Replay<'a> {
    /// The game of `original` as it stood when its board had just been dealt.
    ///
    /// # Errors
    /// The game is not of a kind that is raced, or was never dealt a board.
    pub fn new(original: &'a Session) -> Result<Self, RaceError> {
        let session = Session::new(original.setup().clone()).map_err(|_| RaceError::NoBoard)?;
        let mut replay = Self { session, rest: original.log() };
        while !has_board(replay.game())? {
            replay.apply_next().ok_or(RaceError::NoBoard)?;
        }
        Ok(replay)
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The game as it stood after its last step. The log may go on past that, with undos.
    pub fn into_end(mut self) -> Game {
        while self.next().is_some() {}
        self.game().clone()
    }

    /// The time on the game's clock, as of the latest entry that was applied.
    pub(super) fn clock(&self) -> Millis {
        self.session.elapsed(self.session.last_time())
    }

    /// How the game stands. This is final once there are no more steps.
    pub(super) fn finish(&self) -> Finish {
        match self.game().ending() {
            Some(Ending::Won) => Finish::Finished,
            Some(_) => Finish::Lost,
            None => Finish::Unfinished,
        }
    }

    /// Applies one entry. A refused entry changes nothing. `None` at the end of the log.
    fn apply_next(&mut self) -> Option<Change> {
        let (entry, rest) = self.rest.split_first()?;
        self.rest = rest;
        Some(self.session.apply(entry.event.clone(), entry.at).unwrap_or_default())
    }

    fn mines_among(&self, cells: &[Pos]) -> Vec<Pos> {
        let Game::Mines(mines) = self.game() else { return Vec::new() };
        let is_set_off = |&cell: &Pos| mines.game().board().cell(cell) == Some(Cell::UncoveredMine);
        cells.iter().copied().filter(is_set_off).collect()
    }

    /// A live room takes a fatal move back and flags each mine that was hit, all at the instant of
    /// the move. This applies those entries. Anywhere else, an undo does not take a loss back.
    fn forgive(&mut self, mines_hit: &[Pos]) {
        let is_in_room = matches!(
            self.game(),
            Game::Mines(mines) if matches!(mines.options().source, Source::Room(_))
        );
        if !is_in_room || self.next_event() != Some(&Event::Undo) {
            return;
        }
        self.apply_next();
        while let Some(Event::Play(Move::Flag(cell))) = self.next_event()
            && mines_hit.contains(cell)
        {
            self.apply_next();
        }
    }

    fn next_event(&self) -> Option<&Event> {
        self.rest.first().map(|entry| &entry.event)
    }
}

impl Iterator for Replay<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while self.session.is_unfinished() {
            let Change { cells, effect } = self.apply_next()?;
            if cells.is_empty() {
                continue;
            }
            let mines_hit = self.mines_among(&cells);
            if effect == Effect::Exploded {
                self.forgive(&mines_hit);
            }
            return Some(Step { at: self.clock(), cells, mines_hit });
        }
        None
    }
}

fn has_board(game: &Game) -> Result<bool, RaceError> {
    match game {
        Game::Mines(mines) => Ok(mines.game().is_laid()),
        Game::Streamline(level) => Ok(level.is_dealt()),
        Game::Line(_) | Game::Deal(_) => Err(RaceError::NotARace),
    }
}
