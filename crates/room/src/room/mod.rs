//! A room: who is here, and the course of a match.

mod duels;
mod races;
mod rounds;
mod saving;
mod seating;
mod standings;
mod telling;

use std::collections::{BTreeMap, BTreeSet};

use parlor_session::Millis;
use saving::Lasting;
pub use saving::{Changes, SavedRoom, SavedRun};
use standings::StandingsTimer;

use crate::duel::Duel;
use crate::job::{Found, Job, JobResult, Search};
use crate::limits::KEPT_FOR;
use crate::options::Options;
use crate::protocol::{FromClient, ToClient};
use crate::race::Race;
use crate::seats::{SeatId, Seats};
use crate::{Entropy, Farewell, Key, Refusal};

/// The server's number for one of its sockets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// Something that the server must do for the room. Instructions are followed in order, so that what
/// a message announces has been stored before the message is sent.
#[derive(Debug)]
pub enum Instruction {
    Send {
        to: Vec<ConnectionId>,
        message: ToClient,
    },
    /// Send an `error`.
    Refuse {
        to: ConnectionId,
        refusal: Refusal,
    },
    /// Send a `goodbye`, and close the connection.
    SendAway {
        to: ConnectionId,
        farewell: Farewell,
    },
    /// Run the job in place of any that is running, and bring its result to [`Room::deliver`].
    Run(Job),
    /// Stop the job that is running, if there is one. Its result is no longer wanted.
    StopJob,
    Save(Box<Changes>),
    /// Send everyone away, and delete the room with its rounds.
    Delete,
}

pub struct Room {
    lasting: Lasting,
    stage: Stage,
    /// The connections that have joined or are watching.
    clients: BTreeMap<ConnectionId, Client>,
    /// The players who were not connected when the last round ended.
    missed_the_result: BTreeSet<SeatId>,
    standings: StandingsTimer,
    /// The number of the latest job. Only its result is wanted.
    latest_job: u64,
    entropy: Entropy,
    instructions: Vec<Instruction>,
}

enum Stage {
    /// No round is under way.
    Waiting,
    /// A job is making the board of a race.
    Dealing,
    Race(Box<Race>),
    Duel {
        duel: Box<Duel>,
        /// Whether the countdown has ended, and the players have been shown the board.
        has_begun: bool,
    },
}

#[derive(Clone, Copy)]
struct Client {
    /// `None` for a watcher.
    seat: Option<SeatId>,
    is_host: bool,
}

impl Room {
    /// An empty room, and its host's key.
    pub fn new(options: Options, mut entropy: Entropy, now: Millis) -> (Self, Key) {
        let host_key = Key::new(&mut entropy);
        let lasting = Lasting {
            options,
            host: host_key.fingerprint(),
            is_locked: false,
            seats: Seats::default(),
            rounds_played: 0,
            last_round: None,
            last_used_at: now,
        };
        (Self::restore(SavedRoom { lasting, open_round: None }, Vec::new(), entropy), host_key)
    }

    pub fn options(&self) -> Options {
        self.lasting.options
    }

    /// Handles a message that a connection has sent.
    pub fn hear(&mut self, from: ConnectionId, message: FromClient, now: Millis) {
        self.advance(now);
        if let Err(refusal) = self.obey(from, message, now) {
            self.instructions.push(Instruction::Refuse { to: from, refusal });
        }
        self.advance(now);
    }

    /// Takes note that a connection has closed. Its player keeps the seat and the board.
    pub fn disconnect(&mut self, connection: ConnectionId, now: Millis) {
        if let Some(Client { seat: Some(seat), .. }) = self.clients.remove(&connection) {
            if let Some(run) = self.race_mut().and_then(|race| race.run_mut(seat)) {
                run.absent_since = Some(now);
            }
            self.standings.note_change();
        }
        self.advance(now);
    }

    /// Takes the result of an [`Instruction::Run`].
    pub fn deliver(&mut self, result: JobResult, now: Millis) {
        if result.number == self.latest_job {
            match (&self.stage, result.found) {
                (Stage::Dealing, Some(Found::Deal(deal))) => self.begin_race(deal, now),
                (Stage::Dealing, _) => self.call_off_race(now),
                (Stage::Duel { .. }, Some(Found::Reply(cell))) => self.plan_bot_move(cell, now),
                (Stage::Duel { .. }, _) => self.resign_bot(now),
                _ => {}
            }
        }
        self.advance(now);
    }

    /// Does all that happens by itself up to `now`. Call it when [`next_event`](Self::next_event)
    /// has come.
    pub fn advance(&mut self, now: Millis) {
        self.advance_race(now);
        self.advance_duel(now);
        self.send_standings_if_due(now);
        if now >= self.expires_at() {
            self.instructions.push(Instruction::Delete);
        }
    }

    /// The next moment at which something happens by itself.
    pub fn next_event(&self) -> Millis {
        let in_round = match &self.stage {
            Stage::Waiting | Stage::Dealing => None,
            Stage::Race(race) => race.next_event(),
            Stage::Duel { duel, has_begun } => duels::next_event(duel, *has_begun),
        };
        [in_round, self.standings.due_at()]
            .into_iter()
            .flatten()
            .fold(self.expires_at(), Millis::min)
    }

    /// What the server must now do.
    pub fn take_instructions(&mut self) -> Vec<Instruction> {
        std::mem::take(&mut self.instructions)
    }

    fn obey(
        &mut self,
        from: ConnectionId,
        message: FromClient,
        now: Millis,
    ) -> Result<(), Refusal> {
        let client = self.clients.get(&from);
        let seat = client.and_then(|client| client.seat).ok_or(Refusal::NotSeated);
        let is_host = client.is_some_and(|client| client.is_host);
        match message {
            FromClient::Join { name, key } => self.join(from, &name, key, now),
            FromClient::Watch { key } => self.watch(from, key, now),
            FromClient::Leave => self.leave(from, seat?, now),
            FromClient::Begin => self.begin_own_run(seat?, now),
            FromClient::Move(played) => self.play_move(from, seat?, played, now),
            FromClient::GiveUp => self.give_up(seat?, now),

            // Every message below this line is for the host alone.
            _ if !is_host => Err(Refusal::NotHost),
            FromClient::Start => self.start_round(now),
            FromClient::End => self.end_round_early(now),
            FromClient::AddBot { strength } => self.add_bot(strength, now),
            FromClient::Remove { name } => self.remove(&name, now),
            FromClient::Lock { locked } => {
                self.lasting.is_locked = locked;
                self.save(now);
                self.tell_everyone_the_state(now);
                Ok(())
            }
            FromClient::Close => {
                self.instructions.push(Instruction::Delete);
                Ok(())
            }
        }
    }

    fn expires_at(&self) -> Millis {
        let closes_at = self.open_round().and_then(Race::closes_at);
        self.lasting.last_used_at.max(closes_at.unwrap_or(0)) + KEPT_FOR
    }

    fn race(&self) -> Option<&Race> {
        match &self.stage {
            Stage::Race(race) => Some(race),
            _ => None,
        }
    }

    fn race_mut(&mut self) -> Option<&mut Race> {
        match &mut self.stage {
            Stage::Race(race) => Some(race),
            _ => None,
        }
    }

    /// The race under way, if it stays open for each player to take once.
    fn open_round(&self) -> Option<&Race> {
        self.race().filter(|race| race.closes_at().is_some())
    }

    fn stop_job(&mut self) {
        self.latest_job += 1;
        self.instructions.push(Instruction::StopJob);
    }

    /// Starts `search`, in place of any job that is running.
    fn start_job(&mut self, search: Search) {
        self.latest_job += 1;
        let seed = (self.entropy)();
        self.instructions.push(Instruction::Run(Job { number: self.latest_job, seed, search }));
    }
}
