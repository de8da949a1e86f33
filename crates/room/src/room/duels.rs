//! The room's part in a round of tic-tac-toe or Mashup: the turns, the clocks and the bots.

use parlor_core::{Pos, Rng};
use parlor_session::Millis;
use parlor_tictactoe::Side;

use super::rounds::Outcome;
use super::{ConnectionId, Room, Stage};
use crate::Refusal;
use crate::bots::{PAUSE_IN_A_DUEL, varied};
use crate::duel::{BotTurn, Duel};
use crate::job::Search;
use crate::options::DuelOptions;
use crate::protocol::{Action, ToClient};
use crate::seats::SeatId;

/// The next moment at which the countdown ends, a bot moves or a clock runs out.
pub(super) fn next_event(duel: &Duel, has_begun: bool) -> Option<Millis> {
    if has_begun { duel.next_event() } else { Some(duel.turn_began_at()) }
}

impl Room {
    pub(super) fn begin_duel(&mut self, options: DuelOptions, now: Millis) -> Result<(), Refusal> {
        let seats: [SeatId; 2] =
            self.seats_present().try_into().map_err(|_| Refusal::TooFewPlayers { players: 2 })?;
        let players = seats.map(|seat| (seat, self.lasting.seats[seat].name.clone()));
        // The players take turns to begin.
        let starter = Side::ALL[self.lasting.rounds_played as usize % 2];
        let kind = self.lasting.options.game.kind();
        let begins_at = now + self.lasting.options.countdown.millis();
        let duel = Duel::new(kind, options, players, starter, (self.entropy)(), begins_at);
        self.begin_round(Stage::Duel { duel: Box::new(duel), has_begun: false }, now);
        Ok(())
    }

    pub(super) fn play_in_duel(
        &mut self,
        from: ConnectionId,
        seat: SeatId,
        seq: u64,
        action: Action,
        now: Millis,
    ) -> Result<(), Refusal> {
        let duel = self.duel_mut().ok_or(Refusal::NoRound)?;
        let side = duel.side_of(seat).ok_or(Refusal::NotPlaying)?;
        let answer = duel.play(side, seq, action, now)?;
        let is_new_move = !answer.cells.is_empty();
        self.send(from, ToClient::Moved(answer));
        if is_new_move {
            self.begin_turn(now);
        }
        Ok(())
    }

    pub(super) fn forfeit_duel(&mut self, seat: SeatId, now: Millis) -> Result<(), Refusal> {
        let duel = self.duel_mut().ok_or(Refusal::NoRound)?;
        duel.forfeit(duel.side_of(seat).ok_or(Refusal::NotPlaying)?, now);
        self.end_duel(now);
        Ok(())
    }

    /// Has the bot that is to move take `cell`, once it seems to have thought for a while.
    pub(super) fn plan_bot_move(&mut self, cell: Pos, now: Millis) {
        let pause = varied(PAUSE_IN_A_DUEL, &mut Rng::new((self.entropy)()));
        if let Some(duel) = self.duel_mut() {
            duel.decide_for_bot(cell, pause, now);
        }
    }

    /// The bot that is to move has found no move, and so gives up.
    pub(super) fn resign_bot(&mut self, now: Millis) {
        if let Some(duel) = self.duel_mut()
            && let Some(side) = duel.to_move()
        {
            duel.forfeit(side, now);
            self.end_duel(now);
        }
    }

    pub(super) fn advance_duel(&mut self, now: Millis) {
        let Stage::Duel { duel, has_begun } = &mut self.stage else { return };
        let Some(at) = next_event(duel, *has_begun).filter(|&at| at <= now) else { return };
        let Some(side) = duel.to_move() else { return };
        if !*has_begun {
            *has_begun = true;
            self.standings.note_change();
            for seat in self.seats_present() {
                self.show_own_board(seat, now);
            }
        } else if let Some(BotTurn::Decided { cell, .. }) = duel.bot_turn {
            duel.place(side, cell, at).expect("the bot chose a free cell, on its own turn");
        } else {
            duel.forfeit(side, at);
        }
        self.begin_turn(now);
    }

    pub(super) fn end_duel(&mut self, now: Millis) {
        let number = self.round_number();
        let Stage::Duel { duel, has_begun: true } = &mut self.stage else {
            return self.void_round(now);
        };
        duel.stop_clock(now);
        let mut last_turn = duel.turn(number, now);
        last_turn.to_move = None;

        let first = duel.winner().unwrap_or(Side::First);
        let player = |side| {
            let (result, game) = duel.result(side);
            (duel.seat_of(side), result, game)
        };
        let outcome = Outcome {
            winner: duel.winner().map(|side| duel.seat_of(side)),
            rows: duel.rows(),
            players: vec![player(first), player(first.other())],
        };
        self.send_to_everyone(ToClient::Turn(Box::new(last_turn)));
        self.end_round(outcome, now);
    }

    /// Shows everyone the board, and sets a bot thinking. If the round is over, this ends it.
    fn begin_turn(&mut self, now: Millis) {
        let number = self.round_number();
        let Stage::Duel { duel, .. } = &mut self.stage else { return };
        let Some(side) = duel.to_move() else { return self.end_duel(now) };
        let turn = duel.turn(number, now);
        if let Some(strength) = self.lasting.seats[duel.seat_of(side)].bot() {
            duel.bot_turn = Some(BotTurn::Searching);
            let search = Search::Reply { position: duel.position(), strength };
            self.start_job(search);
        }
        self.send_to_everyone(ToClient::Turn(Box::new(turn)));
    }

    fn duel_mut(&mut self) -> Option<&mut Duel> {
        match &mut self.stage {
            Stage::Duel { duel, .. } => Some(duel),
            _ => None,
        }
    }
}
