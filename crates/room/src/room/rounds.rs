//! What every round has in common: how it starts, takes a move and ends.

use parlor_session::Millis;

use super::saving::LastRound;
use super::{ConnectionId, Room, Stage};
use crate::limits::MOST_ROUNDS;
use crate::options::GameOptions;
use crate::protocol::{MoveMessage, PlayerResult, RoundEnd, ToClient};
use crate::seats::SeatId;
use crate::{FinishedRound, PlayedGame, Refusal};

/// How a race or a duel came out.
pub(super) struct Outcome {
    pub winner: Option<SeatId>,
    pub rows: Vec<String>,
    /// In order of their places. The room adds each player's name.
    pub players: Vec<(SeatId, PlayerResult, PlayedGame)>,
}

impl Room {
    /// The number of the round under way, or else of the last round.
    pub(super) fn round_number(&self) -> u32 {
        self.lasting.rounds_played + u32::from(self.is_playing())
    }

    pub(super) fn is_playing(&self) -> bool {
        !matches!(self.stage, Stage::Waiting)
    }

    pub(super) fn start_round(&mut self, now: Millis) -> Result<(), Refusal> {
        if self.is_playing() {
            return Err(Refusal::RoundUnderWay);
        }
        if self.lasting.rounds_played >= MOST_ROUNDS {
            return Err(Refusal::TooManyRounds);
        }
        match self.lasting.options.game {
            GameOptions::Mines { .. } | GameOptions::Streamline { .. } => self.deal_race(),
            GameOptions::Tictactoe(options) | GameOptions::Mashup(options) => {
                self.begin_duel(options, now)
            }
        }
    }

    /// Enters the `stage` of a round that has its board. After a match was won, this is a rematch.
    pub(super) fn begin_round(&mut self, stage: Stage, now: Millis) {
        self.stage = stage;
        self.missed_the_result.clear();
        if self.lasting.last_round.take().is_some_and(|last| last.result.champion.is_some()) {
            self.lasting.seats.forget_wins();
        }
        self.save(now);
        self.standings.note_change();
        self.tell_everyone_the_state(now);
        for connection in self.everyone() {
            self.show_round(connection, now);
        }
    }

    pub(super) fn play_move(
        &mut self,
        from: ConnectionId,
        seat: SeatId,
        message: MoveMessage,
        now: Millis,
    ) -> Result<(), Refusal> {
        let action = message.to_action()?;
        if message.seq == 0 {
            return Err(Refusal::BadSeq);
        }
        if message.round.is_some_and(|round| round != self.round_number()) {
            return Err(Refusal::NoRound);
        }
        match self.stage {
            Stage::Waiting | Stage::Dealing => Err(Refusal::NoRound),
            Stage::Race(_) => self.play_in_race(from, seat, message.seq, action, now),
            Stage::Duel { .. } => self.play_in_duel(from, seat, message.seq, action, now),
        }
    }

    pub(super) fn give_up(&mut self, seat: SeatId, now: Millis) -> Result<(), Refusal> {
        match self.stage {
            Stage::Waiting | Stage::Dealing => Err(Refusal::NoRound),
            Stage::Race(_) => self.give_up_race(seat, now),
            Stage::Duel { .. } => self.forfeit_duel(seat, now),
        }
    }

    pub(super) fn end_round_early(&mut self, now: Millis) -> Result<(), Refusal> {
        match self.stage {
            Stage::Waiting | Stage::Dealing => return Err(Refusal::NoRound),
            Stage::Race(_) => self.end_race(now),
            Stage::Duel { .. } => self.end_duel(now),
        }
        Ok(())
    }

    /// Ends a round in which nobody saw the board. It is not counted, and its number is used again.
    pub(super) fn void_round(&mut self, now: Millis) {
        self.stage = Stage::Waiting;
        self.stop_job();
        self.save(now);
        self.tell_everyone_the_state(now);
        self.standings.note_change();
    }

    /// Counts the round, has it stored, and then tells everyone.
    pub(super) fn end_round(&mut self, outcome: Outcome, now: Millis) {
        self.stage = Stage::Waiting;
        self.stop_job();
        let seats: Vec<SeatId> = outcome.players.iter().map(|&(seat, ..)| seat).collect();
        let absent = seats.iter().copied().filter(|&seat| self.connection_of(seat).is_none());
        self.missed_the_result = absent.collect();

        let lasting = &mut self.lasting;
        lasting.rounds_played += 1;
        let wins = outcome.winner.map_or(0, |seat| lasting.seats.add_win(seat));
        let winner = outcome.winner.map(|seat| lasting.seats[seat].name.clone());

        let mut players = Vec::new();
        for (seat, result, game) in outcome.players {
            let seat = &lasting.seats[seat];
            players
                .push((PlayerResult { name: seat.name.clone(), bot: seat.bot(), ..result }, game));
        }
        let end = RoundEnd {
            round: lasting.rounds_played,
            winner: winner.clone(),
            champion: winner.clone().filter(|_| wins >= lasting.options.wins),
            rows: outcome.rows,
            players: players.iter().map(|(result, _)| result.clone()).collect(),
        };
        lasting.last_round = Some(LastRound { result: end.clone(), seats });

        self.save_with(Vec::new(), Some(FinishedRound { number: end.round, winner, players }), now);
        self.send_to_everyone(ToClient::Result(end));
        self.tell_everyone_the_state(now);
        self.standings.note_change();
    }
}
