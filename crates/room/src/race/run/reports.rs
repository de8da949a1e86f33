//! What the players and the host are told of a run.

use parlor_core::Pos;
use parlor_session::Millis;

use super::{Phase, Run};
use crate::Seconds;
use crate::protocol::{ChangedCell, Moved, PlayerResult, RoundBoard, Standing, rows};

impl Run {
    /// The board as it stands.
    pub fn rows(&self) -> Vec<String> {
        rows(self.board().size(), |cell| self.shows(cell))
    }

    /// All that the player needs in order to play on, in the round with this `number`.
    pub fn round_board(&self, number: u32, now: Millis) -> RoundBoard {
        let clock_at = self.finished_at().unwrap_or(now).min(self.deadline());
        RoundBoard {
            round: number,
            rows: self.rows(),
            seq: self.seq,
            state: self.state(),
            elapsed: Seconds::between(self.begins_at, clock_at),
            time_left: Seconds::between(clock_at, self.deadline()),
            mines: self.board().mines(),
            par: self.rules.par,
            moves: self.board().moves(),
            frozen_for: self.frozen_for(now),
        }
    }

    /// The answer to the move `seq`. For a slide, the `changed` cells are the snake's path.
    pub(super) fn answer(&self, seq: u64, changed: Vec<Pos>, is_slide: bool, now: Millis) -> Moved {
        let report =
            |&cell: &Pos| ChangedCell { row: cell.row, col: cell.col, shows: self.shows(cell) };
        Moved {
            seq,
            cells: changed.iter().map(report).collect(),
            state: self.state(),
            path: is_slide.then_some(changed),
            moves: self.board().moves(),
            frozen_for: self.frozen_for(now),
        }
    }

    /// The run's part of a line in the standings.
    pub fn standing(&self) -> Standing {
        Standing {
            progress: self.progress(),
            state: self.state(),
            seconds: self.time_taken(),
            moves: self.board().moves(),
            mines_hit: Some(self.mines_hit.len()).filter(|&count| count > 0),
            ..Standing::default()
        }
    }

    /// The run's part of a line in the results.
    pub fn result(&self) -> PlayerResult {
        PlayerResult {
            seconds: self.time_taken(),
            progress: self.progress(),
            clicks: self.clicks,
            mines_hit: self.board().mines().map(|_| self.mines_hit.len()),
            moves: self.board().moves(),
            ..PlayerResult::default()
        }
    }

    fn shows(&self, cell: Pos) -> char {
        if self.mines_hit.contains(&cell) { '*' } else { self.board().shows(cell) }
    }

    fn progress(&self) -> f64 {
        self.thousandths_done() as f64 / 1000.0
    }

    fn frozen_for(&self, now: Millis) -> Option<Seconds> {
        match self.phase {
            Phase::Frozen { until } => Some(Seconds::between(now, until)),
            _ => None,
        }
    }
}
