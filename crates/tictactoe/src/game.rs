use std::{fmt, mem};

use parlor_cards::{Card, Deck, Token};
use parlor_core::Pos;

use crate::win::SHORTEST_LINE;
use crate::{MoveError, SetupError, Side, SquareBoard, XoPiece, check_win};

const LARGEST_TICTACTOE: usize = 8;
/// The starter can need 13 cards on 5x5, which is a whole suit.
const LARGEST_MASHUP: usize = 5;

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Somebody made a line.
    Won {
        /// The winner.
        side: Side,
        /// The whole line, in reading order.
        line: Vec<Pos>,
    },
    /// The board is full and has no line.
    Draw,
}

/// One round of tic-tac-toe or Mashup: the sides take turns to put their next token on a free
/// cell, until one has a line or the board is full.
///
/// It shows no token before that is played, not even through `Debug`.
///
/// ```
/// use parlor_cards::{Deck, Suit};
/// use parlor_core::Pos;
/// use parlor_tictactoe::{LineGame, Side};
///
/// let decks = [Suit::Spades, Suit::Hearts].map(Deck::of_suit);
/// let mut game = LineGame::mashup(4, 4, Side::Second, decks)?;
/// game.play(Pos::new(0, 1))?;
/// assert!(game.board().to_string().starts_with("[   ] [A:♡] [   ] [   ]\n"));
/// assert_eq!(game.tokens_left(Side::Second), 12);
/// assert_eq!(game.to_move(), Side::First);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct LineGame<T> {
    board: SquareBoard<T>,
    in_a_row: usize,
    starter: Side,
    /// Each side's tokens still to play, the next one last.
    piles: [Vec<T>; 2],
    empty: T,
    moves: Vec<Pos>,
    outcome: Option<Outcome>,
}

impl LineGame<XoPiece> {
    /// A round of tic-tac-toe. [`Side::First`] has X, whoever starts. Each side gets a piece for
    /// half of the cells, rounded up.
    ///
    /// # Errors
    /// `size` is not from 3 to 8, or `in_a_row` is not from 3 to `size`.
    pub fn tictactoe(size: usize, in_a_row: usize, starter: Side) -> Result<Self, SetupError> {
        let mut game =
            Self::without_tokens(size, LARGEST_TICTACTOE, in_a_row, starter, XoPiece::Empty)?;
        game.piles = [XoPiece::X, XoPiece::O].map(|piece| vec![piece; game.most_turns(starter)]);
        Ok(game)
    }
}

impl LineGame<Card> {
    /// A round of Mashup. `decks` belong to the first and the second side, and are played from
    /// the top as they are: shuffle them beforehand.
    ///
    /// # Errors
    /// `size` is not from 3 to 5, or `in_a_row` is not from 3 to `size`; or a deck could run out,
    /// mixes suits, or has the other's suit.
    pub fn mashup(
        size: usize,
        in_a_row: usize,
        starter: Side,
        decks: [Deck; 2],
    ) -> Result<Self, SetupError> {
        let mut game = Self::without_tokens(size, LARGEST_MASHUP, in_a_row, starter, Card::EMPTY)?;
        let suits = decks.each_ref().map(|deck| deck.card(0).and_then(Card::suit));
        for (side, deck) in Side::ALL.into_iter().zip(&decks) {
            let (cards, needed) = (deck.card_count(), game.most_turns(side));
            if cards < needed {
                return Err(SetupError::TooFewCards { side, cards, needed });
            }
            if deck.cards().any(|card| card.suit() != suits[side.index()]) {
                return Err(SetupError::MixedSuits(side));
            }
        }
        if let [Some(first), Some(second)] = suits
            && first == second
        {
            return Err(SetupError::SameSuit(first));
        }
        game.piles = decks.map(|deck| deck.cards().rev().collect());
        Ok(game)
    }
}

impl<T: Token + Clone> LineGame<T> {
    fn without_tokens(
        size: usize,
        largest: usize,
        in_a_row: usize,
        starter: Side,
        empty: T,
    ) -> Result<Self, SetupError> {
        let board = match SquareBoard::new(size, empty.clone()) {
            Ok(board) if (SHORTEST_LINE..=largest).contains(&size) => board,
            _ => return Err(SetupError::Size { size, largest }),
        };
        if !(SHORTEST_LINE..=size).contains(&in_a_row) {
            return Err(SetupError::InARow { in_a_row, size });
        }
        let piles = [Vec::new(), Vec::new()];
        Ok(Self { board, in_a_row, starter, piles, empty, moves: Vec::new(), outcome: None })
    }

    /// The board as it stands.
    pub fn board(&self) -> &SquareBoard<T> {
        &self.board
    }

    /// How long a line must be to win.
    pub fn in_a_row(&self) -> usize {
        self.in_a_row
    }

    /// The side that has the round's first move.
    pub fn starter(&self) -> Side {
        self.starter
    }

    /// Whose turn it is; once the round is over, the side that did not move last.
    pub fn to_move(&self) -> Side {
        self.side_on_turn(self.moves.len())
    }

    /// Who played at `pos`, if anybody did.
    pub fn owner(&self, pos: Pos) -> Option<Side> {
        self.moves.iter().position(|&played| played == pos).map(|turn| self.side_on_turn(turn))
    }

    /// The moves so far, from the first.
    pub fn moves(&self) -> &[Pos] {
        &self.moves
    }

    /// How many tokens `side` has not played.
    pub fn tokens_left(&self, side: Side) -> usize {
        self.piles[side.index()].len()
    }

    /// How the round ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Puts the next token of the side to move at `pos`.
    ///
    /// # Errors
    /// The round is over, or `pos` is off the board or taken. Nothing changes then.
    pub fn play(&mut self, pos: Pos) -> Result<(), MoveError> {
        match self.board.piece(pos) {
            _ if self.outcome.is_some() => return Err(MoveError::Over),
            None => return Err(MoveError::OffBoard { pos, last: self.board.size() - 1 }),
            Some(token) if !token.is_empty() => return Err(MoveError::Taken(pos)),
            Some(_) => {}
        }
        let side = self.to_move();
        let token = self.piles[side.index()].pop().expect("setup gave a token for every turn");
        self.board.set_piece(token, pos);
        self.moves.push(pos);
        self.outcome = match check_win(&self.board, self.in_a_row) {
            Some(line) => Some(Outcome::Won { side, line }),
            None => (self.moves.len() == self.cell_count()).then_some(Outcome::Draw),
        };
        Ok(())
    }

    /// Takes back the last move, if any, and says where it was. The token returns to the top of
    /// its owner's pile.
    pub fn undo(&mut self) -> Option<Pos> {
        let pos = self.moves.pop()?;
        let token = mem::replace(&mut self.board.cells[pos], self.empty.clone());
        self.piles[self.to_move().index()].push(token);
        self.outcome = None;
        Some(pos)
    }

    fn side_on_turn(&self, turn: usize) -> Side {
        if turn.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    /// How many moves `side` makes in a round that fills the board.
    fn most_turns(&self, side: Side) -> usize {
        (self.cell_count() + usize::from(side == self.starter)) / 2
    }

    fn cell_count(&self) -> usize {
        self.board.cells.size().area()
    }
}

impl<T: fmt::Debug> fmt::Debug for LineGame<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LineGame")
            .field("board", &self.board)
            .field("in_a_row", &self.in_a_row)
            .field("starter", &self.starter)
            .field("moves", &self.moves)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
