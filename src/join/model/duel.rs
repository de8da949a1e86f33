//! A round of tic-tac-toe or Mashup, as its two players and its watchers all see it.

use parlor_app::Board;
use parlor_room::protocol::{Symbol, Turn};
use parlor_session::{Kind, Millis};
use parlor_text::Message;
use parlor_tictactoe::Side;

use super::tiles;

pub struct Duel {
    pub board: Board,
    pub turn: Turn,
    /// Whether the server has played the move of the side to move, so that the next turn is on its way.
    pub has_moved: bool,
    /// When the turn's clocks were read.
    read_at: Millis,
}

impl Duel {
    pub fn new(kind: Kind, turn: Turn, now: Millis) -> Result<Self, Message> {
        Ok(Self { board: tiles::board_of_turn(kind, &turn)?, turn, has_moved: false, read_at: now })
    }

    /// `None` once the round is over.
    pub fn to_move(&self) -> Option<Side> {
        self.turn.to_move.map(|symbol| if symbol == Symbol::X { Side::First } else { Side::Second })
    }

    pub fn name(&self, side: Side) -> &str {
        &self.turn.players[side.index()]
    }

    pub fn time_left(&self, side: Side, now: Millis) -> Millis {
        let is_thinking = self.to_move() == Some(side);
        let thought = if is_thinking { now.saturating_sub(self.read_at) } else { 0 };
        self.turn.clocks[side.index()].millis().saturating_sub(thought)
    }
}
