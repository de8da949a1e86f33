//! A round of tic-tac-toe or Mashup, in which two players share a board and each has a clock.

use parlor_core::{Budget, Pos, Rng};
use parlor_session::line::{self, Piece, Round};
use parlor_session::{Event, Game, Kind, Millis, Move, Options, Seed, Session, Setup};
use parlor_tictactoe::{Outcome, Position, Side};

use crate::options::DuelOptions;
use crate::protocol::{
    Action, ChangedCell, Moved, PlayedCard, PlayerResult, PlayerState, RoundBoard, Symbol, Turn,
    rows,
};
use crate::seats::SeatId;
use crate::{PlayedGame, Refusal, Seconds};

/// A bot's pause takes at most one in this many parts of its time, so that it does not lose on time.
const PARTS_OF_A_BOTS_CLOCK: Millis = 10;

pub(crate) struct Duel {
    session: Session,
    /// Indexed by [`Side::index`].
    players: [Player; 2],
    increment: Millis,
    /// When the side to move began to think. Until the countdown ends, this is in the future.
    turn_began_at: Millis,
    /// `None` while a person is to move.
    pub bot_turn: Option<BotTurn>,
    /// The side that gave up, ran out of time or was removed.
    forfeited_by: Option<Side>,
}

#[derive(Clone, Copy)]
pub(crate) enum BotTurn {
    /// The bot's search is running, or waiting for a thread.
    Searching,
    /// The bot takes `cell` at the time `at`.
    Decided { at: Millis, cell: Pos },
}

struct Player {
    seat: SeatId,
    /// The time that was left when the player last moved.
    clock: Millis,
    time_used: Millis,
    /// The `seq` of the last move that was played.
    seq: u64,
    moves: usize,
}

impl Duel {
    /// A round between `players`, each with a seat and a name, of whom the first has X.
    pub fn new(
        kind: Kind,
        options: DuelOptions,
        players: [(SeatId, String); 2],
        starter: Side,
        seed: u64,
        begins_at: Millis,
    ) -> Self {
        let round = line::Options {
            names: players.clone().map(|(_, name)| name),
            starter,
            ..line::Options::new(kind, Some(options.size), Some(options.in_a_row))
        };
        let setup = Setup { options: Options::line(kind, round), seed: Seed::new(None, seed) };
        let mut session = Session::new(setup).expect("the room's options were checked");
        if session.game().awaits_chance(None) {
            let decks = session.game().draw_chance(None, Rng::new(seed), &mut Budget::new());
            let decks = decks.expect("a shuffle cannot fail");
            session.apply(Event::Chance(decks), begins_at).expect("the game drew its own decks");
        }
        let clock = options.clock.millis();
        Self {
            session,
            players: players.map(|(seat, _)| Player {
                seat,
                clock,
                time_used: 0,
                seq: 0,
                moves: 0,
            }),
            increment: options.increment.millis(),
            turn_began_at: begins_at,
            bot_turn: None,
            forfeited_by: None,
        }
    }

    pub fn side_of(&self, seat: SeatId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seat_of(side) == seat)
    }

    pub fn seat_of(&self, side: Side) -> SeatId {
        self.players[side.index()].seat
    }

    /// Whose turn it is, or `None` once the round is over.
    pub fn to_move(&self) -> Option<Side> {
        let is_over = self.forfeited_by.is_some() || self.round().outcome().is_some();
        (!is_over).then(|| self.round().to_move())
    }

    pub fn winner(&self) -> Option<Side> {
        match self.round().outcome() {
            Some(Outcome::Won { side, .. }) => Some(*side),
            _ => self.forfeited_by.map(Side::other),
        }
    }

    pub fn turn_began_at(&self) -> Millis {
        self.turn_began_at
    }

    /// When the side to move runs out of time.
    fn deadline(&self) -> Option<Millis> {
        self.to_move().map(|side| self.turn_began_at + self.players[side.index()].clock)
    }

    /// Has the bot that is to move take `cell`, when `pause` has passed since its turn began. The bot
    /// is charged only for the pause, since a busy server may have kept its search waiting.
    pub fn decide_for_bot(&mut self, cell: Pos, pause: Millis, now: Millis) {
        let Some(side) = self.to_move() else { return };
        let pause = pause.min(self.players[side.index()].clock / PARTS_OF_A_BOTS_CLOCK);
        self.turn_began_at = self.turn_began_at.max(now.saturating_sub(pause));
        self.bot_turn = Some(BotTurn::Decided { at: self.turn_began_at + pause, cell });
    }

    /// When the side to move next does something by itself: a bot moves, or a clock runs out.
    pub fn next_event(&self) -> Option<Millis> {
        match self.bot_turn {
            Some(BotTurn::Searching) => None,
            Some(BotTurn::Decided { at, .. }) => Some(at),
            None => self.deadline(),
        }
    }

    fn seq_of(&self, side: Side) -> u64 {
        self.players[side.index()].seq
    }

    /// Plays the move with the number `seq`, unless it was played before, and gives the answer.
    pub fn play(
        &mut self,
        side: Side,
        seq: u64,
        action: Action,
        now: Millis,
    ) -> Result<Moved, Refusal> {
        let Action::Play(Move::Place(cell)) = action else {
            return Err(Refusal::ForeignMove(self.round().kind()));
        };
        let mut cells = Vec::new();
        if seq > self.seq_of(side) {
            self.place(side, cell, now)?;
            self.players[side.index()].seq = seq;
            cells.push(ChangedCell { row: cell.row, col: cell.col, shows: self.shows(cell) });
        }
        let is_over = self.to_move().is_none();
        let state = if is_over { PlayerState::Finished } else { PlayerState::Playing };
        Ok(Moved { seq, cells, state, ..Moved::default() })
    }

    pub fn place(&mut self, side: Side, cell: Pos, now: Millis) -> Result<(), Refusal> {
        let size = self.round().size();
        if self.to_move() != Some(side) || now < self.turn_began_at {
            return Err(Refusal::NotYourTurn);
        } else if !size.contains(cell) {
            return Err(Refusal::OffBoard { cell, size });
        } else if self.round().piece(cell).is_some() {
            return Err(Refusal::CellTaken(cell));
        }
        self.stop_clock(now);
        self.bot_turn = None;
        self.session.apply(Event::Play(Move::Place(cell)), now).expect("the cell is free");
        let player = &mut self.players[side.index()];
        player.clock += self.increment;
        player.moves += 1;
        Ok(())
    }

    /// Ends the round as a loss for `side`.
    pub fn forfeit(&mut self, side: Side, now: Millis) {
        self.stop_clock(now);
        self.forfeited_by = Some(side);
    }

    /// Charges the side to move for its time up to `now`.
    pub fn stop_clock(&mut self, now: Millis) {
        if let Some(side) = self.to_move() {
            let player = &mut self.players[side.index()];
            let thought = now.saturating_sub(self.turn_began_at).min(player.clock);
            player.clock -= thought;
            player.time_used += thought;
            self.turn_began_at = now;
        }
    }

    /// The position, for a bot's search.
    pub fn position(&self) -> Position {
        self.round().position()
    }

    pub fn rows(&self) -> Vec<String> {
        rows(self.round().size(), |cell| self.shows(cell))
    }

    /// The whole of the round with this `number`, as everybody may see it.
    pub fn turn(&self, number: u32, now: Millis) -> Turn {
        let round = self.round();
        Turn {
            round: number,
            rows: self.rows(),
            cards: round.moves().iter().filter_map(|&cell| self.card_on(cell)).collect(),
            players: round.options().names.clone(),
            clocks: Side::ALL.map(|side| self.time_left(side, now)),
            to_move: self.to_move().map(|side| [Symbol::X, Symbol::O][side.index()]),
            latest: round.moves().last().copied(),
            line: match round.outcome() {
                Some(Outcome::Won { line, .. }) => line.clone(),
                _ => Vec::new(),
            },
        }
    }

    /// All that the player on `side` needs in order to play on, in the round with this `number`.
    pub fn round_board(&self, side: Side, number: u32, now: Millis) -> RoundBoard {
        RoundBoard {
            round: number,
            rows: self.rows(),
            seq: self.seq_of(side),
            state: PlayerState::Playing,
            elapsed: Seconds::from_millis(self.players[side.index()].time_used),
            time_left: self.time_left(side, now),
            ..RoundBoard::default()
        }
    }

    /// The part of a line in the results that the round knows, and the game itself.
    pub fn result(&self, side: Side) -> (PlayerResult, PlayedGame) {
        let player = &self.players[side.index()];
        let result = PlayerResult {
            seconds: Some(Seconds::from_millis(player.time_used)),
            progress: 1.0,
            clicks: player.moves,
            ..PlayerResult::default()
        };
        (result, PlayedGame(self.session.clone()))
    }

    fn time_left(&self, side: Side, now: Millis) -> Seconds {
        match self.deadline() {
            Some(deadline) if self.to_move() == Some(side) => {
                Seconds::between(now.max(self.turn_began_at), deadline)
            }
            _ => Seconds::from_millis(self.players[side.index()].clock),
        }
    }

    fn round(&self) -> &Round {
        match self.session.game() {
            Game::Line(round) => round,
            _ => unreachable!("a duel is a round of tic-tac-toe or Mashup"),
        }
    }

    fn shows(&self, cell: Pos) -> char {
        let starter = self.round().options().starter;
        let turn = self.round().moves().iter().position(|&taken| taken == cell);
        match turn.map(|turn| if turn % 2 == 0 { starter } else { starter.other() }) {
            Some(Side::First) => 'X',
            Some(Side::Second) => 'O',
            None => '.',
        }
    }

    fn card_on(&self, cell: Pos) -> Option<PlayedCard> {
        let Piece::Card(card) = self.round().piece(cell)? else { return None };
        let face = match card.face()?.symbol() {
            't' => "10".to_owned(),
            symbol => symbol.to_string(),
        };
        Some(PlayedCard { row: cell.row, col: cell.col, face, suit: card.suit()?.to_string() })
    }
}
