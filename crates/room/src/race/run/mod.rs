//! One player's go at the board of a race.

mod moves;
mod reports;

use std::cmp::Reverse;

use parlor_core::Pos;
use parlor_session::{Event, Millis, Session};
use serde::{Deserialize, Serialize};

use super::{RaceBoard, RaceRules};
use crate::bots::Plan;
use crate::options::Goal;
use crate::protocol::PlayerState;
use crate::{PlayedGame, Seconds};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    game: PlayedGame,
    rules: RaceRules,
    phase: Phase,
    /// When the countdown ends, and the clock starts.
    begins_at: Millis,
    /// How many safe cells were covered at the start, in Mines.
    cells_at_start: Option<usize>,
    /// The `seq` of the last move that was played.
    seq: u64,
    clicks: usize,
    last_move_at: Millis,
    mines_hit: Vec<Pos>,
    /// The moves that a bot has yet to make. `None` for a person.
    plan: Option<Plan>,
    /// When the player's connection was lost. `None` while the player is connected.
    #[serde(skip)]
    pub absent_since: Option<Millis>,
    /// Whether a host who watches has been sent the board as it stands.
    #[serde(skip)]
    pub is_seen_by_host: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    CountingDown,
    Playing,
    Frozen {
        until: Millis,
    },
    Finished {
        at: Millis,
    },
    /// The player gave up, or ran out of time.
    Out,
}

/// Orders runs from the best to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    /// `moves` is 0 unless the fewest moves win.
    Finished {
        moves: usize,
        time: Seconds,
    },
    Unfinished {
        thousandths_done: Reverse<usize>,
    },
}

impl Run {
    pub(super) fn new(
        session: Session,
        rules: RaceRules,
        begins_at: Millis,
        plan: Option<Plan>,
    ) -> Self {
        Self {
            cells_at_start: RaceBoard::of(&session).cells_to_uncover(),
            game: PlayedGame(session),
            rules,
            phase: Phase::CountingDown,
            begins_at,
            seq: 0,
            clicks: 0,
            last_move_at: begins_at,
            mines_hit: Vec::new(),
            plan,
            absent_since: None,
            is_seen_by_host: false,
        }
    }

    /// Does all that happens by itself up to `now`: the start, the end of a freeze, a bot's moves
    /// and the time limit. Returns whether anything happened.
    pub fn advance(&mut self, now: Millis) -> bool {
        let mut has_changed = false;
        while let Some(at) = self.next_event().filter(|&at| at <= now) {
            has_changed = true;
            match self.phase {
                Phase::CountingDown => {
                    self.phase = Phase::Playing;
                    self.record(Event::Start, at);
                }
                _ if at == self.deadline() => self.stop(at),
                Phase::Frozen { .. } => {
                    self.phase = Phase::Playing;
                    self.last_move_at = at;
                }
                _ => self.make_planned_move(at),
            }
        }
        has_changed
    }

    /// The next moment at which the run changes by itself.
    pub(super) fn next_event(&self) -> Option<Millis> {
        let next = match self.phase {
            Phase::CountingDown => Some(self.begins_at),
            Phase::Playing => {
                let pause = self.plan.as_ref().and_then(Plan::next_pause);
                pause.map(|pause| self.last_move_at + pause)
            }
            Phase::Frozen { until } => Some(until),
            Phase::Finished { .. } | Phase::Out => return None,
        };
        Some(next.map_or(self.deadline(), |next| next.min(self.deadline())))
    }

    /// Ends the run unfinished, unless it has ended already.
    pub fn stop(&mut self, at: Millis) {
        if !self.has_ended() {
            self.phase = Phase::Out;
            // Giving up would take the clock back to the last move, so a pause first stops it here.
            self.record(Event::Pause, at);
            self.game.0.give_up(at);
        }
    }

    pub fn is_bot(&self) -> bool {
        self.plan.is_some()
    }

    pub fn is_counting_down(&self) -> bool {
        self.phase == Phase::CountingDown
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. } | Phase::Out)
    }

    pub fn begins_at(&self) -> Millis {
        self.begins_at
    }

    pub fn finished_at(&self) -> Option<Millis> {
        match self.phase {
            Phase::Finished { at } => Some(at),
            _ => None,
        }
    }

    pub fn game(&self) -> &PlayedGame {
        &self.game
    }

    /// Since when the player has been free to move, and has not.
    pub(super) fn idle_since(&self) -> Millis {
        match self.phase {
            Phase::Frozen { until } => until,
            _ => self.last_move_at,
        }
    }

    /// When the player's time is up.
    pub(super) fn deadline(&self) -> Millis {
        self.begins_at + self.rules.time_limit
    }

    pub(super) fn place(&self) -> Place {
        let Some(time) = self.time_taken() else {
            return Place::Unfinished { thousandths_done: Reverse(self.thousandths_done()) };
        };
        let moves = self.board().moves().filter(|_| self.rules.goal == Goal::Moves);
        Place::Finished { moves: moves.unwrap_or(0), time }
    }

    /// How far the player has come, from nothing but what the player can see.
    fn thousandths_done(&self) -> usize {
        if self.finished_at().is_some() {
            return 1000;
        }
        let board = self.board();
        if let (Some(at_start), Some(left)) = (self.cells_at_start, board.cells_to_uncover()) {
            return 1000 * (at_start - left) / at_start;
        }
        // The true distance to the goal would tell a player which slides are right.
        let par = self.rules.par.unwrap_or(1);
        1000 * board.moves().unwrap_or(0).min(par - 1) / par
    }

    fn time_taken(&self) -> Option<Seconds> {
        self.finished_at().map(|at| Seconds::between(self.begins_at, at))
    }

    fn state(&self) -> PlayerState {
        match self.phase {
            Phase::CountingDown => PlayerState::Waiting,
            Phase::Playing => PlayerState::Playing,
            Phase::Frozen { .. } => PlayerState::Frozen,
            Phase::Finished { .. } => PlayerState::Finished,
            Phase::Out => PlayerState::Out,
        }
    }

    fn board(&self) -> RaceBoard<'_> {
        RaceBoard::of(&self.game.0)
    }

    /// Applies `event`, and returns the cells that it changed. A wasted move changes none.
    fn record(&mut self, event: Event, at: Millis) -> Vec<Pos> {
        self.game.0.apply(event, at).map(|change| change.cells).unwrap_or_default()
    }
}
