//! A round of Mines or Streamline, in which each player has a copy of one board.
//!
//! A round that stays open is stored while it is under way, so the serialized form of these types
//! is fixed.

mod board;
mod run;

use std::collections::BTreeMap;

pub(crate) use board::RaceBoard;
use parlor_session::{Millis, Session, Setup};
pub(crate) use run::Run;
use serde::{Deserialize, Serialize};

use crate::Seconds;
use crate::bots::Plan;
use crate::options::{GameOptions, Goal, RaceTiming};
use crate::seats::SeatId;

/// Once somebody has finished, the round waits this long for a player who makes no move.
const WAIT_FOR_IDLE_PLAYER: Millis = 120_000;
/// Once somebody has finished, the round waits this long for a player who is not connected.
const WAIT_FOR_ABSENT_PLAYER: Millis = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Race {
    /// The board that every player gets.
    setup: Setup,
    rules: RaceRules,
    /// When the players begin, if they begin together.
    begins_at: Millis,
    /// When a round that stays open ends. `None` if the players begin together.
    closes_at: Option<Millis>,
    #[serde(skip)]
    runs: BTreeMap<SeatId, Run>,
    /// Whether the host has been shown the players' boards, and so may not play in this round.
    pub host_has_seen_boards: bool,
}

/// What the room's options mean for each player's run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct RaceRules {
    time_limit: Millis,
    /// How long a mine freezes a player.
    penalty: Millis,
    goal: Goal,
    /// The fewest moves that pass a level of Streamline.
    par: Option<usize>,
}

impl Race {
    /// A race with no players yet, or `None` if `game` is not played as a race.
    pub fn new(game: GameOptions, setup: Setup, begins_at: Millis) -> Option<Self> {
        let (timing, penalty, goal, par) = match game {
            GameOptions::Mines { timing, penalty, .. } => (timing, penalty, Goal::Time, None),
            GameOptions::Streamline { timing, goal, level } => {
                (timing, Seconds::default(), goal, Some(level.par()))
            }
            GameOptions::Tictactoe(_) | GameOptions::Mashup(_) => return None,
        };
        let RaceTiming { time_limit, open_for } = timing;
        Some(Self {
            setup,
            rules: RaceRules {
                time_limit: time_limit.millis(),
                penalty: penalty.millis(),
                goal,
                par,
            },
            begins_at,
            closes_at: open_for.map(|time| begins_at + time.millis()),
            runs: BTreeMap::new(),
            host_has_seen_boards: false,
        })
    }

    pub fn begins_at(&self) -> Millis {
        self.begins_at
    }

    /// When the round ends, if it stays open for each player to take once.
    pub fn closes_at(&self) -> Option<Millis> {
        self.closes_at
    }

    /// Gives `seat` a board, whose clock starts at `begins_at`. A bot brings its `plan`.
    pub fn enter(&mut self, seat: SeatId, begins_at: Millis, plan: Option<Plan>) {
        let mut rules = self.rules;
        if let Some(closes_at) = self.closes_at {
            rules.time_limit = rules.time_limit.min(closes_at.saturating_sub(begins_at));
        }
        let run = Run::new(self.new_session(), rules, begins_at, plan);
        self.runs.insert(seat, run);
    }

    /// This round as it is stored, apart from its runs.
    pub fn without_runs(&self) -> Self {
        Self { setup: self.setup.clone(), runs: BTreeMap::new(), ..*self }
    }

    /// Adds a run that was stored.
    pub fn put_back(&mut self, seat: SeatId, run: Run) {
        self.runs.insert(seat, run);
    }

    pub fn remove(&mut self, seat: SeatId) {
        self.runs.remove(&seat);
    }

    pub fn run(&self, seat: SeatId) -> Option<&Run> {
        self.runs.get(&seat)
    }

    pub fn run_mut(&mut self, seat: SeatId) -> Option<&mut Run> {
        self.runs.get_mut(&seat)
    }

    pub fn runs_mut(&mut self) -> impl Iterator<Item = (SeatId, &mut Run)> {
        self.runs.iter_mut().map(|(&seat, run)| (seat, run))
    }

    /// The runs in order of their places. Of two that are equal, the earlier seat comes first.
    pub fn ranking(&self) -> Vec<(SeatId, &Run)> {
        let mut runs: Vec<_> = self.runs.iter().map(|(&seat, run)| (seat, run)).collect();
        runs.sort_by_cached_key(|(_, run)| run.place());
        runs
    }

    /// The board as `result` shows it: where the mines are, or the level at its start.
    pub fn revealed_rows(&self) -> Vec<String> {
        RaceBoard::of(&self.new_session()).revealed_rows()
    }

    /// The next moment at which a run changes by itself, or the round ends.
    pub fn next_event(&self) -> Option<Millis> {
        self.runs.values().filter_map(Run::next_event).chain(self.ends_at()).min()
    }

    /// When the round ends if nobody moves again. `None` while it waits for the time limit alone.
    pub fn ends_at(&self) -> Option<Millis> {
        if self.closes_at.is_some() {
            return self.closes_at;
        }
        // People are not kept waiting for bots. A race of bots alone is there to be watched.
        let has_only_bots = self.runs.values().all(Run::is_bot);
        let is_awaited = |run: &&Run| !run.has_ended() && (has_only_bots || !run.is_bot());
        let first_finish = self.runs.values().filter_map(Run::finished_at).min();

        let mut ends_at = self.begins_at;
        for run in self.runs.values().filter(is_awaited) {
            // Until somebody has finished, every player has the whole time limit.
            let first_finish = first_finish?;
            let patience_ends = match run.absent_since {
                Some(left_at) => left_at.max(first_finish) + WAIT_FOR_ABSENT_PLAYER,
                None => run.idle_since().max(first_finish) + WAIT_FOR_IDLE_PLAYER,
            };
            ends_at = ends_at.max(patience_ends);
        }
        Some(ends_at)
    }

    /// Lets the bots play out their plans at once, with the times that they would have taken, so
    /// that no person has to wait for them.
    pub fn let_bots_finish(&mut self) {
        for run in self.runs.values_mut().filter(|run| run.is_bot()) {
            run.advance(run.deadline());
        }
    }

    /// Ends every run that is still under way, and drops those that never got as far as the board.
    pub fn stop(&mut self, now: Millis) {
        self.runs.retain(|_, run| !run.is_counting_down());
        for run in self.runs.values_mut() {
            run.stop(now);
        }
    }

    fn new_session(&self) -> Session {
        Session::new(self.setup.clone()).expect("the board was dealt by the room's own job")
    }
}
