//! The live standings, and the boards for a host who watches. Both change with every move, so they
//! are sent together at intervals.

use parlor_session::Millis;

use super::{Instruction, Room, Stage};
use crate::protocol::{PlayerBoard, PlayerResult, PlayerState, Standing, ToClient};
use crate::seats::{Holder, SeatId};

const SHORTEST_INTERVAL: Millis = 250;
/// Each player adds both a line and a reader, so a large room sends its standings less often.
const INTERVAL_PER_PLAYER: Millis = 10;

#[derive(Default)]
pub(super) struct StandingsTimer {
    /// Whether anything has happened since the standings were last worked out.
    has_news: bool,
    /// The standings are not sent again before this time.
    quiet_until: Millis,
    /// What every client was last sent. `None` if some client has not been sent any standings.
    last_sent: Option<Vec<Standing>>,
}

impl StandingsTimer {
    pub fn note_change(&mut self) {
        self.has_news = true;
    }

    /// Has the standings sent even if they have not changed, for a client that has just come in.
    pub fn send_again(&mut self) {
        self.has_news = true;
        self.last_sent = None;
    }

    pub fn due_at(&self) -> Option<Millis> {
        self.has_news.then_some(self.quiet_until)
    }
}

impl Room {
    pub(super) fn send_standings_if_due(&mut self, now: Millis) {
        if self.standings.due_at().is_none_or(|due_at| due_at > now) {
            return;
        }
        let players = self.standings();
        let interval = SHORTEST_INTERVAL.max(INTERVAL_PER_PLAYER * players.len() as Millis);
        self.standings.has_news = false;
        self.standings.quiet_until = now + interval;
        if self.standings.last_sent.as_ref() != Some(&players) {
            self.standings.last_sent = Some(players.clone());
            self.send_to_everyone(ToClient::Standings { players });
        }
        self.show_boards_to_host();
    }

    /// A line for each seat: first those of the round, in order of their places.
    fn standings(&self) -> Vec<Standing> {
        let seats = &self.lasting.seats;
        let mut lines = self.standings_of_round();
        for (seat, _) in seats.iter() {
            if !lines.iter().any(|&(listed, _)| listed == seat) {
                lines.push((seat, Standing::default()));
            }
        }
        let present = self.seats_present();
        let complete = |(id, standing): (SeatId, Standing)| Standing {
            name: seats[id].name.clone(),
            wins: seats[id].wins,
            bot: seats[id].bot(),
            host: seats[id].holder == Holder::Host,
            away: !present.contains(&id),
            ..standing
        };
        lines.into_iter().map(complete).collect()
    }

    /// How the players stand in the round under way, or else stood at the end of the last round.
    fn standings_of_round(&self) -> Vec<(SeatId, Standing)> {
        let seats = &self.lasting.seats;
        match &self.stage {
            Stage::Race(race) => {
                race.ranking().into_iter().map(|(seat, run)| (seat, run.standing())).collect()
            }
            Stage::Duel { has_begun, .. } => {
                let state = if *has_begun { PlayerState::Playing } else { PlayerState::Waiting };
                seats
                    .iter()
                    .map(|(seat, _)| (seat, Standing { state, ..Standing::default() }))
                    .collect()
            }
            Stage::Waiting | Stage::Dealing => {
                let Some(last) = &self.lasting.last_round else { return Vec::new() };
                let lines =
                    last.seats.iter().copied().zip(last.result.players.iter().map(at_the_end));
                lines.filter(|&(seat, _)| seats.contains(seat)).collect()
            }
        }
    }

    /// Sends the boards that have changed to a host who watches. A host who has a seat sees none.
    fn show_boards_to_host(&mut self) {
        let seats = &self.lasting.seats;
        let Stage::Race(race) = &mut self.stage else { return };
        let hosts = self.clients.iter().filter(|(_, client)| client.is_host);
        let to: Vec<_> = hosts.map(|(&connection, _)| connection).collect();
        if to.is_empty() || seats.held_by(&Holder::Host).is_some() {
            return;
        }
        let mut boards = Vec::new();
        for (seat, run) in race.runs_mut() {
            if !run.is_seen_by_host && !run.is_counting_down() {
                run.is_seen_by_host = true;
                boards.push(PlayerBoard { name: seats[seat].name.clone(), rows: run.rows() });
            }
        }
        if !boards.is_empty() {
            race.host_has_seen_boards = true;
            self.instructions.push(Instruction::Send { to, message: ToClient::Boards { boards } });
        }
    }
}

fn at_the_end(result: &PlayerResult) -> Standing {
    Standing {
        progress: result.progress,
        state: if result.seconds.is_some() { PlayerState::Finished } else { PlayerState::Out },
        seconds: result.seconds,
        moves: result.moves,
        mines_hit: result.mines_hit.filter(|&count| count > 0),
        ..Standing::default()
    }
}
