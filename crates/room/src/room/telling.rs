//! Sending messages, and bringing a client up to date.

use parlor_session::Millis;

use super::{ConnectionId, Instruction, Room, Stage};
use crate::Seconds;
use crate::protocol::{RoomState, RoundEnd, ToClient};
use crate::race::Race;
use crate::seats::SeatId;

impl Room {
    pub(super) fn send(&mut self, to: ConnectionId, message: ToClient) {
        self.instructions.push(Instruction::Send { to: vec![to], message });
    }

    pub(super) fn send_to_everyone(&mut self, message: ToClient) {
        self.instructions.push(Instruction::Send { to: self.everyone(), message });
    }

    pub(super) fn everyone(&self) -> Vec<ConnectionId> {
        self.clients.keys().copied().collect()
    }

    /// Tells a client that has just come in, or changed its part, all that it may know.
    pub(super) fn catch_up(&mut self, connection: ConnectionId, now: Millis) {
        self.tell_the_state(connection, now);
        self.show_round(connection, now);
        self.standings.send_again();
        if self.clients[&connection].is_host
            && let Some(race) = self.race_mut()
        {
            for (_, run) in race.runs_mut() {
                run.is_seen_by_host = false;
            }
        }
    }

    pub(super) fn tell_everyone_the_state(&mut self, now: Millis) {
        for connection in self.everyone() {
            self.tell_the_state(connection, now);
        }
    }

    pub(super) fn show_round_to(&mut self, seat: SeatId, now: Millis) {
        if let Some(connection) = self.connection_of(seat) {
            self.show_round(connection, now);
        }
    }

    /// Sends the countdown, or else as much of the round under way as the client may see.
    pub(super) fn show_round(&mut self, connection: ConnectionId, now: Millis) {
        let seat = self.clients[&connection].seat;
        if let Some(begins_at) = self.countdown_ends_at(seat) {
            // With no time left to count, the board follows at once, when the room advances.
            if begins_at > now {
                let seconds = Seconds::between(now, begins_at);
                self.send(connection, ToClient::Countdown { round: self.round_number(), seconds });
            }
            return;
        }
        if let Some(seat) = seat {
            self.show_own_board(seat, now);
        }
        if let Stage::Duel { duel, .. } = &self.stage {
            self.send(connection, ToClient::Turn(Box::new(duel.turn(self.round_number(), now))));
        }
    }

    /// Sends `round` to the player in `seat`, if that player is connected and has a board.
    pub(super) fn show_own_board(&mut self, seat: SeatId, now: Millis) {
        let round = self.round_number();
        let board = match &self.stage {
            Stage::Waiting | Stage::Dealing => None,
            Stage::Race(race) => race.run(seat).map(|run| run.round_board(round, now)),
            Stage::Duel { duel, .. } => {
                duel.side_of(seat).map(|side| duel.round_board(side, round, now))
            }
        };
        if let (Some(board), Some(connection)) = (board, self.connection_of(seat)) {
            self.send(connection, ToClient::Round(board));
        }
    }

    /// When the countdown ends, if one is running for the client that has `seat`, or has none.
    fn countdown_ends_at(&self, seat: Option<SeatId>) -> Option<Millis> {
        match &self.stage {
            Stage::Race(race) => match seat.and_then(|seat| race.run(seat)) {
                Some(run) => run.is_counting_down().then(|| run.begins_at()),
                None => Some(race.begins_at()),
            },
            Stage::Duel { duel, has_begun: false } => Some(duel.turn_began_at()),
            _ => None,
        }
    }

    /// The last round's result, unless another round is under way.
    pub(super) fn last_result(&self) -> Option<&RoundEnd> {
        self.lasting.last_round.as_ref().filter(|_| !self.is_playing()).map(|last| &last.result)
    }

    fn tell_the_state(&mut self, connection: ConnectionId, now: Millis) {
        let client = self.clients[&connection];
        let closes_at = self.race().and_then(Race::closes_at);
        let state = RoomState {
            options: self.lasting.options,
            locked: self.lasting.is_locked,
            round: self.round_number(),
            playing: self.is_playing(),
            closes_in: closes_at.map(|closes_at| Seconds::between(now, closes_at)),
            result: self.last_result().cloned(),
            name: client.seat.map(|seat| self.lasting.seats[seat].name.clone()),
            host: client.is_host,
        };
        self.send(connection, ToClient::Room(Box::new(state)));
    }
}
