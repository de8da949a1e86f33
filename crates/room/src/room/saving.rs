//! What a room asks the server to store, and how the room comes back from that. The serialized form
//! of these types is fixed.

use std::collections::{BTreeMap, BTreeSet};

use parlor_session::Millis;
use serde::{Deserialize, Serialize};

use super::standings::StandingsTimer;
use super::{Instruction, Room, Stage};
use crate::key::Fingerprint;
use crate::options::Options;
use crate::protocol::RoundEnd;
use crate::race::{Race, Run};
use crate::seats::{SeatId, Seats};
use crate::{Entropy, FinishedRound};

/// The part of a room that outlasts the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Lasting {
    pub options: Options,
    pub host: Fingerprint,
    pub is_locked: bool,
    pub seats: Seats,
    pub rounds_played: u32,
    /// The last round, until the next round begins.
    pub last_round: Option<LastRound>,
    pub last_used_at: Millis,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LastRound {
    pub result: RoundEnd,
    /// The seat of each of the result's players. A name would not do, since a newcomer may take the
    /// name of a player who has left.
    pub seats: Vec<SeatId>,
}

/// A room as it is stored. Of a round under way, only one that stays open is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRoom {
    pub(super) lasting: Lasting,
    /// The round has no runs here. Each is a [`SavedRun`].
    pub(super) open_round: Option<Race>,
}

/// One player's run in a round that stays open. Runs are long, so each is stored by itself, and only
/// when it begins or ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRun {
    seat: SeatId,
    run: Run,
}

/// What is to be stored at one moment: all of it, or none.
#[derive(Clone, Debug)]
pub struct Changes {
    pub room: SavedRoom,
    /// Each replaces the stored run that has the same [`seat`](SavedRun::seat).
    pub runs: Vec<SavedRun>,
    /// The round that has just ended.
    pub round: Option<FinishedRound>,
}

impl SavedRoom {
    /// Without an open round, the room's stored runs are of no more use.
    pub fn has_open_round(&self) -> bool {
        self.open_round.is_some()
    }
}

impl SavedRun {
    pub fn seat(&self) -> u32 {
        self.seat.number()
    }
}

impl Room {
    pub fn restore(saved: SavedRoom, runs: Vec<SavedRun>, entropy: Entropy) -> Self {
        let mut stage = Stage::Waiting;
        if let Some(mut race) = saved.open_round {
            for SavedRun { seat, run } in runs {
                // The host may have removed the player since the run was stored.
                if saved.lasting.seats.contains(seat) {
                    race.put_back(seat, run);
                }
            }
            stage = Stage::Race(Box::new(race));
        }
        Self {
            lasting: saved.lasting,
            stage,
            clients: BTreeMap::new(),
            missed_the_result: BTreeSet::new(),
            standings: StandingsTimer::default(),
            latest_job: 0,
            entropy,
            instructions: Vec::new(),
        }
    }

    pub fn saved(&self) -> SavedRoom {
        let open_round = self.open_round().map(Race::without_runs);
        SavedRoom { lasting: self.lasting.clone(), open_round }
    }

    /// Has every run of a round that stays open stored as it stands. The server calls this before
    /// it stops.
    pub fn save_every_run(&mut self, now: Millis) {
        let seats: Vec<SeatId> = self.lasting.seats.iter().map(|(seat, _)| seat).collect();
        self.save_runs(&seats, now);
    }

    /// Has the runs of these `seats` stored, if they are in a round that stays open.
    pub(super) fn save_runs(&mut self, seats: &[SeatId], now: Millis) {
        let Some(race) = self.open_round() else { return };
        let saved = |&seat: &SeatId| Some(SavedRun { seat, run: race.run(seat)?.clone() });
        let runs: Vec<SavedRun> = seats.iter().filter_map(saved).collect();
        if !runs.is_empty() {
            self.save_with(runs, None, now);
        }
    }

    pub(super) fn save(&mut self, now: Millis) {
        self.save_with(Vec::new(), None, now);
    }

    pub(super) fn save_with(
        &mut self,
        runs: Vec<SavedRun>,
        round: Option<FinishedRound>,
        now: Millis,
    ) {
        self.lasting.last_used_at = now;
        let changes = Changes { room: self.saved(), runs, round };
        self.instructions.push(Instruction::Save(Box::new(changes)));
    }
}
