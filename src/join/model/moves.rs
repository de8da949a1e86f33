//! The player's moves in one round: their numbers, and those that the server has yet to answer.

use std::collections::VecDeque;

use parlor_app::screens::game::Command;
use parlor_room::protocol::{ActionName, MoveMessage};
use parlor_session::Move;

#[derive(Default)]
pub struct Moves {
    /// The `seq` of the last move that was made, and of the last that the server has played.
    last_made: u64,
    last_answered: u64,
    pub unanswered: VecDeque<MoveMessage>,
}

impl Moves {
    /// Numbers `command` as the next move, or returns `None` if a room has no such move.
    pub fn make(&mut self, command: Command, round: u32) -> Option<MoveMessage> {
        let (action, cell, direction) = match command {
            Command::Play(Move::Open(cell)) => (ActionName::Open, Some(cell), None),
            Command::Play(Move::Flag(cell)) => (ActionName::Flag, Some(cell), None),
            Command::Play(Move::Chord(cell)) => (ActionName::Chord, Some(cell), None),
            Command::Play(Move::Place(cell)) => (ActionName::Place, Some(cell), None),
            Command::Play(Move::Slide(direction)) => (ActionName::Slide, None, Some(direction)),
            Command::Undo => (ActionName::Undo, None, None),
            Command::New => (ActionName::Restart, None, None),
            _ => return None,
        };
        self.last_made = self.last_made.saturating_add(1);
        let message = MoveMessage {
            seq: self.last_made,
            round: Some(round),
            action,
            row: cell.map(|cell| cell.row),
            col: cell.map(|cell| cell.col),
            direction,
        };
        self.unanswered.push_back(message);
        Some(message)
    }

    /// Notes that the server has played every move up to `seq`.
    pub fn answer(&mut self, seq: u64) {
        self.last_answered = seq;
        self.last_made = self.last_made.max(seq);
        while self.unanswered.pop_front_if(|message| message.seq <= seq).is_some() {}
    }

    /// Goes on from a board on which the server has played every move up to `seq`.
    ///
    /// A server that was restarted may have lost moves, or dealt another board for the same round.
    /// The unanswered moves are kept only if they were made for this board: either the server has
    /// played some of them, or the board is the one that the player last saw.
    pub fn resume(&mut self, seq: u64, is_board_unchanged: bool) {
        let is_same_game =
            seq > self.last_answered || (seq == self.last_answered && is_board_unchanged);
        if !is_same_game {
            *self = Self::default();
        }
        self.answer(seq);
    }
}
