//! How a move is played in a race, where a mine costs time and does not end the game.

use parlor_core::Pos;
use parlor_session::{Ending, Event, Millis, Move};

use super::{Phase, Run};
use crate::Refusal;
use crate::bots::Plan;
use crate::limits::MOST_MOVES;
use crate::protocol::{Action, Moved};
use crate::race::RaceBoard;

impl Run {
    /// Plays the move with the number `seq`, unless it was played before, and gives the answer.
    pub fn play(&mut self, seq: u64, action: Action, now: Millis) -> Result<Moved, Refusal> {
        if self.is_counting_down() {
            return Err(Refusal::NotPlaying);
        }
        self.check(action)?;
        let mut changed = Vec::new();
        if seq > self.seq {
            if self.clicks >= MOST_MOVES {
                return Err(Refusal::TooManyMoves);
            }
            self.seq = seq;
            match self.phase {
                Phase::Playing => changed = self.apply(action, now),
                Phase::Frozen { .. } => self.clicks += 1,
                _ => {}
            }
        }
        let is_slide = matches!(action, Action::Play(Move::Slide(_)));
        Ok(self.answer(seq, changed, is_slide, now))
    }

    pub(super) fn make_planned_move(&mut self, at: Millis) {
        if let Some(action) = self.plan.as_mut().and_then(Plan::take_next) {
            self.apply(action, at);
        }
    }

    /// Checks that the game has such a move, on such a cell.
    fn check(&self, action: Action) -> Result<(), Refusal> {
        let size = self.board().size();
        match (self.board(), action) {
            (
                RaceBoard::Mines(_),
                Action::Play(Move::Open(cell) | Move::Flag(cell) | Move::Chord(cell)),
            ) => {
                if size.contains(cell) {
                    Ok(())
                } else {
                    Err(Refusal::OffBoard { cell, size })
                }
            }
            (
                RaceBoard::Streamline { .. },
                Action::Play(Move::Slide(_)) | Action::Undo | Action::Restart,
            ) => Ok(()),
            _ => Err(Refusal::ForeignMove(self.game.0.setup().options.kind())),
        }
    }

    /// Returns the cells that changed.
    fn apply(&mut self, action: Action, at: Millis) -> Vec<Pos> {
        self.clicks += 1;
        self.last_move_at = at;
        self.is_seen_by_host = false;
        let mut changed = match action {
            // A mine that was hit has a flag in the session, which must stay.
            Action::Play(Move::Flag(cell)) if self.mines_hit.contains(&cell) => Vec::new(),
            Action::Play(played) => self.record(Event::Play(played), at),
            Action::Undo => self.record(Event::Undo, at),
            Action::Restart => self.undo_all(at),
        };
        if self.game.0.game().ending() == Some(Ending::Lost) {
            changed = self.survive_mines(&changed, at);
        }
        if self.game.0.game().ending() == Some(Ending::Won) {
            self.phase = Phase::Finished { at };
        }
        changed
    }

    fn undo_all(&mut self, at: Millis) -> Vec<Pos> {
        let mut changed = Vec::new();
        while self.game.0.can_undo() {
            changed.extend(self.record(Event::Undo, at));
        }
        changed.sort();
        changed.dedup();
        changed
    }

    /// Takes back the move that has just `uncovered` a mine, and flags the mine instead. A chord may
    /// have uncovered safe cells too, and those are opened again. Returns the cells that changed.
    fn survive_mines(&mut self, uncovered: &[Pos], at: Millis) -> Vec<Pos> {
        let (mines, safe_cells): (Vec<Pos>, Vec<Pos>) =
            uncovered.iter().partition(|&&cell| self.board().shows(cell) == '*');
        self.record(Event::Undo, at);
        let mut changed = Vec::new();
        for &mine in &mines {
            changed.extend(self.record(Event::Play(Move::Flag(mine)), at));
        }
        for cell in safe_cells {
            if self.board().shows(cell) == 'O' {
                changed.extend(self.record(Event::Play(Move::Open(cell)), at));
            }
        }
        self.mines_hit.extend(mines);
        if self.rules.penalty > 0 {
            self.phase = Phase::Frozen { until: at + self.rules.penalty };
        }
        changed
    }
}
