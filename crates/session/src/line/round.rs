//! A round of tic-tac-toe or Mashup in play.

use parlor_cards::{Deck, Suit};
use parlor_core::{Budget, Pos, Rng, Size};
use parlor_tictactoe::{Outcome, Position, Side, choose_move};

use super::board::Board;
use super::{Options, Piece};
use crate::rules::GameRules;
use crate::{
    Chance, Change, DrawError, Effect, Ending, InvalidChance, InvalidOptions, Kind, Move, Refusal,
};

/// The suits of the first and the second player of Mashup.
const SUITS: [Suit; 2] = [Suit::Spades, Suit::Hearts];

/// A round of either game. No accessor gives away a card that has not been played.
#[derive(Clone, Debug)]
pub struct Round {
    options: Options,
    size: Size,
    board: Board,
    /// Whether this is a round of Mashup whose decks chance has yet to shuffle.
    needs_shuffle: bool,
}

impl Round {
    /// The round after its opening, with Mashup's decks in their unshuffled order.
    pub(crate) fn new(kind: Kind, options: Options) -> Result<Self, InvalidOptions> {
        let board = board_after_opening(kind, &options, SUITS.map(Deck::of_suit))?;
        let size = Size::new(options.size, options.size).map_err(InvalidOptions::Size)?;
        Ok(Self { options, size, board, needs_shuffle: kind == Kind::Mashup })
    }

    /// The round after its opening, for showing a position outside a session. Mashup gets the
    /// same cards as a session that draws its chance from `rng`.
    pub fn dealt(kind: Kind, options: Options, rng: Rng) -> Result<Self, InvalidOptions> {
        let board = board_after_opening(kind, &options, shuffled_decks(rng))?;
        let size = Size::new(options.size, options.size).map_err(InvalidOptions::Size)?;
        Ok(Self { options, size, board, needs_shuffle: false })
    }

    /// Tic-tac-toe or Mashup.
    pub fn kind(&self) -> Kind {
        self.board.kind()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// This round's options, with all the moves so far as the opening.
    pub fn as_played(&self) -> Options {
        Options { opening: self.moves().to_vec(), ..self.options.clone() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece on `pos`, or `None` if the cell is free or off the board.
    pub fn piece(&self, pos: Pos) -> Option<Piece> {
        self.board.piece(pos)
    }

    /// The board as plain text, as the library displays it.
    pub fn board_text(&self) -> String {
        self.board.text()
    }

    /// Whose turn it is. Once the round is over, this is the side that did not move last.
    pub fn to_move(&self) -> Side {
        self.board.to_move()
    }

    /// The cells that are taken, in order, starting with the opening.
    pub fn moves(&self) -> &[Pos] {
        self.board.moves()
    }

    /// How the round ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.board.outcome()
    }

    /// The position, for the solver.
    pub fn position(&self) -> Position {
        self.board.position()
    }

    fn is_computers_move(&self) -> bool {
        self.outcome().is_none() && self.options.is_computer(self.to_move())
    }
}

fn board_after_opening(
    kind: Kind,
    options: &Options,
    decks: [Deck; 2],
) -> Result<Board, InvalidOptions> {
    let mut board = Board::empty(kind, options, decks).map_err(InvalidOptions::Round)?;
    board.play_all(&options.opening).map_err(InvalidOptions::Opening)?;
    Ok(board)
}

fn shuffled_decks(mut rng: Rng) -> [Deck; 2] {
    let mut decks = SUITS.map(Deck::of_suit);
    for deck in &mut decks {
        deck.shuffle(&mut rng);
    }
    decks
}

impl GameRules for Round {
    fn play(&mut self, played: Move) -> Result<Change, Refusal> {
        let Move::Place(pos) = played else { return Err(Refusal::ForeignMove) };
        self.board.play(pos).map_err(Refusal::Placement)?;
        Ok(Change::new(Effect::Placed, vec![pos]))
    }

    fn undo(&mut self) -> Vec<Pos> {
        let computer_moved_last = self.options.is_computer(self.to_move().other());
        let moves_to_undo = if computer_moved_last { 2 } else { 1 };
        (0..moves_to_undo).filter_map(|_| self.board.undo()).collect()
    }

    fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Won { side: Side::First, .. } => Ending::Won,
            Outcome::Won { .. } => Ending::Lost,
            Outcome::Draw => Ending::Drawn,
        })
    }

    fn awaits_chance(&self, _next: Option<Move>) -> bool {
        self.needs_shuffle || self.is_computers_move()
    }

    fn draw_chance(
        &self,
        _next: Option<Move>,
        mut rng: Rng,
        budget: &mut Budget,
    ) -> Result<Chance, DrawError> {
        if self.needs_shuffle {
            return Ok(Chance::Decks(shuffled_decks(rng)));
        }
        // The caller passes the same generator at every turn, so each turn takes its own stream.
        let mut turn_rng = Rng::stream(rng.next_u64(), self.moves().len() as u64);
        let strength = self.options.opponent.unwrap_or_default();
        let reply = choose_move(&self.position(), strength, &mut turn_rng, budget)
            .map_err(DrawError::ReplyNotFound)?;
        reply.map(Chance::Reply).ok_or(DrawError::NoReply)
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change, InvalidChance> {
        match chance {
            Chance::Decks(decks) if self.needs_shuffle => {
                let mut board = Board::empty(self.kind(), &self.options, decks.clone())
                    .map_err(InvalidChance::Decks)?;
                board.play_all(&self.options.opening).map_err(InvalidChance::Move)?;
                self.board = board;
                self.needs_shuffle = false;
                Ok(Change::nothing())
            }
            Chance::Reply(pos) if self.is_computers_move() => {
                self.board.play(*pos).map_err(InvalidChance::Move)?;
                Ok(Change::new(Effect::Placed, vec![*pos]))
            }
            _ => Err(InvalidChance::NotAwaited),
        }
    }
}
