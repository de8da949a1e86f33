//! One type for the boards of both games. The library's game is generic over its pieces.

use parlor_cards::{Card, Deck, Token};
use parlor_core::Pos;
use parlor_tictactoe::{LineGame, MoveError, Outcome, Position, SetupError, Side, XoPiece};

use super::Options;
use crate::Kind;

/// What stands on a cell that is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Cross,
    Nought,
    Card(Card),
}

#[derive(Clone, Debug)]
pub(super) enum Board {
    Tictactoe(LineGame<XoPiece>),
    Mashup(LineGame<Card>),
}

/// Evaluates `$body` with `$game` bound to the library's game, whichever pieces the game has.
macro_rules! with_game {
    ($board:expr, $game:ident => $body:expr) => {
        match $board {
            Board::Tictactoe($game) => $body,
            Board::Mashup($game) => $body,
        }
    };
}

impl Board {
    /// An empty board. Only Mashup uses the `decks`.
    pub fn empty(kind: Kind, options: &Options, decks: [Deck; 2]) -> Result<Self, SetupError> {
        let &Options { size, in_a_row, starter, .. } = options;
        if kind == Kind::Mashup {
            LineGame::mashup(size, in_a_row, starter, decks).map(Self::Mashup)
        } else {
            LineGame::tictactoe(size, in_a_row, starter).map(Self::Tictactoe)
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Tictactoe(_) => Kind::Tictactoe,
            Self::Mashup(_) => Kind::Mashup,
        }
    }

    pub fn piece(&self, pos: Pos) -> Option<Piece> {
        match self {
            Self::Tictactoe(game) => match game.board().piece(pos)? {
                XoPiece::X => Some(Piece::Cross),
                XoPiece::O => Some(Piece::Nought),
                XoPiece::Empty => None,
            },
            Self::Mashup(game) => {
                let card = *game.board().piece(pos)?;
                (!card.is_empty()).then_some(Piece::Card(card))
            }
        }
    }

    pub fn play(&mut self, pos: Pos) -> Result<(), MoveError> {
        with_game!(self, game => game.play(pos))
    }

    pub fn play_all(&mut self, cells: &[Pos]) -> Result<(), MoveError> {
        cells.iter().try_for_each(|&pos| self.play(pos))
    }

    pub fn undo(&mut self) -> Option<Pos> {
        with_game!(self, game => game.undo())
    }

    pub fn to_move(&self) -> Side {
        with_game!(self, game => game.to_move())
    }

    pub fn moves(&self) -> &[Pos] {
        with_game!(self, game => game.moves())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        with_game!(self, game => game.outcome())
    }

    pub fn position(&self) -> Position {
        with_game!(self, game => game.position())
    }

    pub fn text(&self) -> String {
        with_game!(self, game => game.board().to_string())
    }
}
