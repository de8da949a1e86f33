//! How each of the server's messages changes the model.

use parlor_room::protocol::{FromClient, Moved, RoomState, RoundBoard, RoundEnd, ToClient};
use parlor_session::{Kind, Millis};
use parlor_text::{Message, message};

use super::{Duel, Moves, Race, RoomModel, after, tiles};

impl RoomModel {
    /// Takes in a message. An error means that the stay in the room is over, and says why.
    pub fn hear(&mut self, message: ToClient, now: Millis) -> Result<(), Message> {
        match message {
            ToClient::Room(state) => self.hear_state(*state, now)?,
            ToClient::Standings { players } => {
                let own = players.iter().find(|player| self.is_me(&player.name));
                if let (Some(race), Some(own)) = (&mut self.race, own) {
                    race.follow(own, now);
                }
                self.standings = players;
            }
            ToClient::Countdown { seconds, .. } => {
                self.forget_round();
                self.countdown_ends_at = Some(after(now, seconds));
            }
            ToClient::Round(round) => self.hear_board(&round, now)?,
            ToClient::Moved(moved) => self.hear_answer(&moved, now)?,
            ToClient::Turn(turn) => {
                self.duel = Some(Duel::new(self.kind(), *turn, now)?);
                self.show_new_board();
            }
            ToClient::Result(result) => self.hear_result(result, now)?,
            // The only thing that is sent before the room has answered is the greeting.
            ToClient::Error { error, .. } if !self.is_connected => return Err(Message::of(error)),
            ToClient::Error { error, reason } => self.hear_refusal(error, &reason),
            ToClient::Goodbye { message, reason } if !reason.is_temporary() => {
                return Err(Message::of(message));
            }
            ToClient::Goodbye { .. } => self.lose_connection(),
            ToClient::Welcome { .. } | ToClient::Boards { .. } => {}
        }
        Ok(())
    }

    /// The board stays in play. Its moves are kept, and sent when the connection is back.
    pub fn lose_connection(&mut self) {
        self.is_connected = false;
        self.is_board_confirmed = false;
        self.is_beginning = false;
        self.outgoing.clear();
    }

    pub(super) fn hear_state(&mut self, state: RoomState, now: Millis) -> Result<(), Message> {
        let old = std::mem::replace(&mut self.state, state);
        let new = &self.state;
        // A round is not counted if the server was restarted, or if it ended before its board was seen.
        if old.playing && new.round < old.round {
            self.notice = Some(message!("join-round-called-off", round = old.round));
        }
        let is_other_game = new.options.game.kind() != old.options.game.kind();
        if new.round != old.round || (new.playing && !old.playing) || is_other_game {
            self.forget_round();
        }
        if !self.is_connected && !self.state.playing {
            self.moves = Moves::default();
        }
        self.is_connected = true;
        self.closes_at = self.state.closes_in.map(|wait| after(now, wait));
        match self.state.result.clone() {
            Some(result) => self.hear_result(result, now),
            None => Ok(()),
        }
    }

    fn hear_board(&mut self, round: &RoundBoard, now: Millis) -> Result<(), Message> {
        let is_unchanged = if self.is_race() {
            let race = Race::new(self.kind(), round, now)?;
            let is_unchanged = self.board().is_some_and(|seen| seen.tiles == race.board.tiles);
            self.race = Some(race);
            self.show_new_board();
            is_unchanged
        } else {
            // The `turn` that follows has the board with its cards.
            self.duel.as_ref().is_some_and(|duel| duel.turn.rows == round.rows)
        };
        self.moves.resume(round.seq, is_unchanged);
        self.is_board_confirmed = true;
        self.outgoing.extend(self.moves.unanswered.iter().copied().map(FromClient::Move));
        Ok(())
    }

    fn hear_answer(&mut self, moved: &Moved, now: Millis) -> Result<(), Message> {
        let kind = self.kind();
        self.moves.answer(moved.seq);
        if let Some(race) = &mut self.race {
            race.apply(kind, moved, now)?;
            self.board_version += 1;
        }
        if let Some(duel) = &mut self.duel {
            duel.has_moved = !moved.cells.is_empty();
        }
        Ok(())
    }

    /// An error has no `seq`. Answers come in order, so a refused move is the oldest unanswered one.
    fn hear_refusal(&mut self, sentence: String, reason: &str) {
        self.is_beginning = false;
        let came_too_late = ["no_round", "not_playing"].contains(&reason);
        let may_be_of_a_move = came_too_late || ["bad_move", "not_your_turn"].contains(&reason);
        let is_of_a_move = may_be_of_a_move && self.moves.unanswered.pop_front().is_some();
        // A move that crossed the round's result on its way is nothing to complain of.
        if !(is_of_a_move && came_too_late) {
            self.notice = Some(Message::of(sentence));
        }
    }

    fn hear_result(&mut self, result: RoundEnd, now: Millis) -> Result<(), Message> {
        let own = result.players.iter().find(|player| self.is_me(&player.name));
        if let Some(race) = &mut self.race {
            race.stop(own.and_then(|own| own.seconds), now);
        }
        // A player who missed the last turn has a board that is out of date.
        self.duel.take_if(|duel| duel.to_move().is_some());
        let layout = tiles::board_of(self.kind(), &result.rows)?;
        self.final_board = Some(match self.kind() {
            Kind::Mines => tiles::with_mines_shown(layout, self.board_in_play()),
            _ => self.board_in_play().cloned().unwrap_or(layout),
        });
        self.state.playing = false;
        self.state.result = Some(result);
        self.closes_at = None;
        Ok(())
    }

    fn show_new_board(&mut self) {
        self.countdown_ends_at = None;
        self.final_board = None;
        self.is_beginning = false;
        self.board_version += 1;
    }

    fn forget_round(&mut self) {
        self.is_beginning = false;
        self.race = None;
        self.duel = None;
        self.final_board = None;
        self.countdown_ends_at = None;
        self.review.clear();
        self.moves = Moves::default();
        self.is_board_confirmed = false;
    }
}
