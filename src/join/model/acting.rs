//! What the player does, as messages for the server.

use parlor_app::screens::game::{Command, keypad_move, move_in_mines, slide_towards};
use parlor_app::{Board, Settings, Tile};
use parlor_room::limits::MOST_MOVES;
use parlor_room::protocol::FromClient;
use parlor_session::{Kind, Millis, Move};
use parlor_text::{Message, message};

use super::{Phase, RoomModel};

impl RoomModel {
    /// Whether the player has a part in the round under way, and has not come to its end.
    pub fn is_in_round(&self, now: Millis) -> bool {
        match self.phase(now) {
            Phase::Racing | Phase::Frozen { .. } => true,
            Phase::Turn(_) => self.state.name.is_some(),
            _ => false,
        }
    }

    /// Whether a move that is made now would count.
    pub fn can_move(&self, now: Millis) -> bool {
        match (self.phase(now), &self.duel) {
            (Phase::Turn(side), Some(duel)) => {
                self.is_me(duel.name(side)) && !duel.has_moved && !self.awaits_answers()
            }
            (phase, _) => phase == Phase::Racing,
        }
    }

    /// Whether the server has yet to answer a move, or the request to begin.
    pub fn awaits_answers(&self) -> bool {
        self.is_beginning || !self.moves.unanswered.is_empty()
    }

    /// Makes the move that `command` stands for, without waiting for any earlier move's answer. A
    /// frozen player's move is sent too, since the freeze may be over when the move arrives.
    pub fn play(
        &mut self,
        command: Command,
        settings: &Settings,
        now: Millis,
    ) -> Result<(), Message> {
        let Some(board) = self.board().filter(|_| self.is_in_round(now)) else {
            return Err(message!("room-not-playing").sentence());
        };
        if !self.is_race() && !self.can_move(now) {
            return Err(message!("room-not-your-turn").sentence());
        }
        if self.moves.unanswered.len() >= MOST_MOVES {
            return Err(message!("room-too-many-moves", most = MOST_MOVES).sentence());
        }
        let Some(command) = meaning_of(command, self.kind(), board, settings)? else {
            return Ok(());
        };
        let made = self.moves.make(command, self.state.round).ok_or_else(not_in_a_room)?;
        if self.is_board_confirmed {
            self.outgoing.push(FromClient::Move(made));
        }
        Ok(())
    }

    /// Sends any message other than a move. Such a message is never kept for a later connection,
    /// by which time the player may no longer mean it.
    pub fn request(&mut self, request: FromClient) -> Result<(), Message> {
        if !self.is_connected {
            return Err(message!("join-not-connected"));
        }
        self.is_beginning |= request == FromClient::Begin;
        self.outgoing.push(request);
        Ok(())
    }

    pub fn take_outgoing(&mut self) -> Vec<FromClient> {
        std::mem::take(&mut self.outgoing)
    }
}

/// `command` with a tap or a digit turned into the move that it stands for, or `None` if it stands
/// for no move on this board.
fn meaning_of(
    command: Command,
    kind: Kind,
    board: &Board,
    settings: &Settings,
) -> Result<Option<Command>, Message> {
    let is_number = |cell| matches!(board.tiles.get(cell), Some(Tile::Number(_)));
    let played = match (kind, command) {
        (Kind::Mines, Command::Tap(_) | Command::Click(_) | Command::Play(_)) => {
            move_in_mines(command, is_number, settings)
        }
        (Kind::Streamline, Command::Tap(cell) | Command::Click(cell)) => {
            board.focus.and_then(|snake| slide_towards(snake, cell))
        }
        (Kind::Streamline, Command::Undo | Command::New) => return Ok(Some(command)),
        (_, Command::Tap(cell) | Command::Click(cell)) => Some(Move::Place(cell)),
        (_, Command::Keypad(digit)) => {
            let played = keypad_move(board.tiles.size().width(), digit);
            Some(played.ok_or_else(|| message!("game-refusal-keypad"))?)
        }
        (_, Command::Play(played)) => Some(played),
        _ => return Err(not_in_a_room()),
    };
    Ok(played.map(Command::Play))
}

fn not_in_a_room() -> Message {
    message!("join-not-in-a-room")
}
