//! Tic-tac-toe and Mashup at the table.

pub(crate) mod values;

use anyhow::{Context, Result, bail};
use parlor_cards::{Card, Deck, Suit, Token};
use parlor_core::text::printable;
use parlor_core::{Budget, Grid, Pos, Rng, Size};
use parlor_tictactoe::{
    LineGame, Outcome, Player, Position, Side, Strength, XoPiece, choose_move, hint,
};
use serde::{Deserialize, Serialize};

use super::{
    Change, FOREIGN_CHANCE, FOREIGN_MOVE, Features, Game, HintStep, Kind, Seed, Setup, Standing,
};
use crate::log::Chance;
use crate::rooms::round;
use crate::wording::{counted, sentence};
use crate::{
    Action, Board, Cells, Command, Controls, Ending, Figure, Mark, Move, Offer, Series, Tile,
    Title, View,
};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;
const COMPUTER: &str = "Computer";
const TICTACTOE_WELCOME: &str =
    "Welcome to tic-tac-toe! One of you is X and the other O. Take turns to mark a free cell.";
const MASHUP_WELCOME: &str = "Welcome to Mashup! One of you has the spades and the other the \
                              hearts. Take turns to put your top card on a free cell.";
const SUITS: [Suit; 2] = [Suit::Spades, Suit::Hearts];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub size: usize,
    pub in_a_row: usize,
    /// Empty for a player who has not given one.
    pub names: [String; 2],
    pub starter: Side,
    /// The computer, which takes the second side.
    pub opponent: Option<Strength>,
    /// The tally of the rounds before this one.
    pub wins: [u32; 2],
    pub games: u32,
    /// The cells that are taken before play begins, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<Pos>,
}

impl Options {
    /// A first round, of the usual size for `kind` unless one is given.
    pub fn new(kind: Kind, size: Option<usize>, in_a_row: Option<usize>) -> Self {
        let size = size.unwrap_or(if kind == Kind::Mashup { 4 } else { 3 });
        let (in_a_row, starter) = (in_a_row.unwrap_or(size), Side::First);
        let (names, wins, opening) = Default::default();
        Self { size, in_a_row, names, starter, opponent: None, wins, games: 0, opening }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        side == Side::Second && self.opponent.is_some()
    }

    /// Names the player on `side`.
    pub fn set_name(&mut self, side: Side, name: &str) -> Result<(), String> {
        let name = name.trim();
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("A name has at most {LONGEST_NAME} characters."));
        }
        self.names[side.index()] = name.to_owned();
        Ok(())
    }

    /// The sides of the people who have not given a name.
    pub fn unnamed(&self) -> Vec<Side> {
        let lacks_one =
            |&side: &Side| self.names[side.index()].is_empty() && !self.is_computer(side);
        [Side::First, Side::Second].into_iter().filter(lacks_one).collect()
    }

    /// What the player on `side` is called, safe to print. Statistics go by name, so no two
    /// players get the same one.
    pub fn name(&self, side: Side) -> String {
        let name = match self.names[side.index()].as_str() {
            _ if self.is_computer(side) => return COMPUTER.to_owned(),
            COMPUTER => format!("{COMPUTER} (human)"),
            "" => format!("Player {}", side.index() + 1),
            name => printable(name),
        };
        let is_taken = side == Side::Second && name == self.name(Side::First);
        if is_taken { name + " 2" } else { name }
    }

    /// The welcome, which explains the game.
    pub fn welcome(&self, kind: Kind) -> String {
        let line = format!("{} in a row, a column or a diagonal", self.in_a_row);
        let (opening, closing) = match kind {
            Kind::Mashup => (MASHUP_WELCOME, "; faces do not matter"),
            _ => (TICTACTOE_WELCOME, ""),
        };
        format!("{opening} The first to get {line} has won{closing}.")
    }

    /// The question that asks for the name of the player on `side`.
    pub fn question(kind: Kind, side: Side) -> String {
        format!("Who plays {}?", pieces(kind, side))
    }

    /// The position before each move of the opening, and after the last. It must have been checked.
    pub(crate) fn positions(&self) -> Vec<Position> {
        let size = Size::new(self.size, self.size).expect("the options were checked");
        let (empty, mut moves) =
            (Position::new(size, self.in_a_row, self.starter).ok(), self.opening.iter());
        std::iter::successors(empty, |position| position.after(*moves.next()?)).collect()
    }

    pub(crate) fn position(&self) -> Position {
        self.positions().pop().expect("the options were checked")
    }

    /// Whether `other` has the same players on the same board, whichever round it is.
    pub(crate) fn is_same_match(&self, other: &Self) -> bool {
        let Self { starter, wins, games, .. } = *self;
        *self == Self { starter, wins, games, ..other.clone() }
    }

    /// These options with `result` counted in the tally.
    fn after(&self, result: Option<Ending>) -> Self {
        let mut after = self.clone();
        after.games += u32::from(result.is_some());
        after.wins[0] += u32::from(result == Some(Ending::Won));
        after.wins[1] += u32::from(result == Some(Ending::Lost));
        after
    }
}

/// What the player on `side` plays with.
fn pieces(kind: Kind, side: Side) -> &'static str {
    if kind == Kind::Mashup { ["spades", "hearts"][side.index()] } else { ["X", "O"][side.index()] }
}

/// What the player on `side` is called where there are no names.
pub(crate) fn player(kind: Kind, side: Side) -> &'static str {
    if kind == Kind::Mashup { ["Spades", "Hearts"][side.index()] } else { pieces(kind, side) }
}

/// The board after the opening of a round that has been checked, with the cards that its seed deals.
pub(crate) fn board(setup: &Setup) -> Board {
    let dealt = setup.options.start().and_then(|mut game| {
        if setup.options.kind() == Kind::Mashup {
            game.accept(&game.draw_chance(None, setup.seed.rng(), &mut Budget::new())?)?;
        }
        Ok(game)
    });
    dealt.expect("the options were checked").view(Standing { result: None, elapsed: 0 }).board
}

/// What sets the two games apart.
pub(super) trait Piece: Token + Clone + Send + Sized {
    const KIND: Kind;
    const CELLS: Cells;
    fn tile(&self) -> Tile;
    fn start(options: &Options, decks: &[Deck; 2]) -> Result<LineGame<Self>>;
}

impl Piece for XoPiece {
    const KIND: Kind = Kind::Tictactoe;
    const CELLS: Cells = Cells::Squares;

    fn tile(&self) -> Tile {
        match self {
            Self::X => Tile::Cross,
            Self::O => Tile::Nought,
            Self::Empty => Tile::Empty,
        }
    }

    fn start(options: &Options, _: &[Deck; 2]) -> Result<LineGame<Self>> {
        Ok(LineGame::tictactoe(options.size, options.in_a_row, options.starter)?)
    }
}

impl Piece for Card {
    const KIND: Kind = Kind::Mashup;
    const CELLS: Cells = Cells::Cards;

    fn tile(&self) -> Tile {
        if self.is_empty() { Tile::Empty } else { Tile::Card(*self) }
    }

    fn start(options: &Options, decks: &[Deck; 2]) -> Result<LineGame<Self>> {
        Ok(LineGame::mashup(options.size, options.in_a_row, options.starter, decks.clone())?)
    }
}

pub(super) struct Round<T: Piece> {
    options: Options,
    size: Size,
    game: LineGame<T>,
    needs_shuffle: bool,
}

impl<T: Piece> Round<T> {
    pub fn new(options: Options) -> Result<Self> {
        let game = Self::deal(&options, &SUITS.map(Deck::of_suit))?;
        let size = Size::new(options.size, options.size)?;
        Ok(Self { options, size, game, needs_shuffle: T::KIND == Kind::Mashup })
    }

    fn deal(options: &Options, decks: &[Deck; 2]) -> Result<LineGame<T>> {
        let mut game = T::start(options, decks)?;
        options.opening.iter().try_for_each(|&pos| game.play(pos))?;
        Ok(game)
    }

    fn is_computers_move(&self) -> bool {
        self.game.outcome().is_none() && self.options.is_computer(self.game.to_move())
    }

    fn label(&self, side: Side) -> String {
        format!("{} ({})", self.options.name(side), pieces(T::KIND, side))
    }
}

impl<T: Piece> Game for Round<T> {
    fn play(&mut self, played: Move) -> Result<Change, String> {
        let Move::Place(pos) = played else { return Err(FOREIGN_MOVE.to_owned()) };
        self.game.play(pos).map_err(|refusal| sentence(&refusal))?;
        Ok(vec![pos])
    }

    fn undo(&mut self) {
        if self.options.is_computer(self.game.to_move().other()) {
            self.game.undo();
        }
        self.game.undo();
    }

    fn has_cell(&self, pos: Pos) -> bool {
        self.size.contains(pos)
    }

    fn tap(&self, pos: Pos) -> Option<Move> {
        Some(Move::Place(pos))
    }

    fn keypad(&self, digit: u8) -> Option<Move> {
        let place = usize::from(digit).checked_sub(1).filter(|&place| place < 9)?;
        (self.options.size == 3).then(|| Move::Place(Pos::new(2 - place / 3, place % 3)))
    }

    fn ending(&self) -> Option<Ending> {
        self.game.outcome().map(|outcome| match outcome {
            Outcome::Won { side: Side::First, .. } => Ending::Won,
            Outcome::Won { .. } => Ending::Lost,
            Outcome::Draw => Ending::Drawn,
        })
    }

    fn view(&self, standing: Standing) -> View {
        let board = self.game.board();
        let tiles = Grid::from_fn(self.size, |pos| board.piece(pos).map_or(Tile::Empty, T::tile));
        let text = Some(board.to_string());
        let board = Board { numbered: true, text, ..Board::new(T::CELLS, tiles) };
        let details = format!("{} in a row", self.options.in_a_row);
        let mut view = View::new(Title { game: T::KIND.name(), details }, board, Controls::Pick);
        (view.series, view.rules) = (Series::Rounds, self.options.welcome(T::KIND));
        view.offers.push(Offer::new('n', "New round", Command::New));
        view.offers
            .push(Offer::new('v', "Review", Action::Review).when(self.game.outcome().is_some()));
        let (mover, latest) = (self.game.to_move(), self.game.moves().last());
        view.board.marks.extend(latest.map(|&pos| (pos, Mark::Latest)));
        view.headline = match self.game.outcome() {
            None if let Some(pos) = latest.filter(|_| self.options.is_computer(mover.other())) => {
                format!("The computer took {pos}. {} to move.", self.label(mover))
            }
            None => format!("{} to move.", self.label(mover)),
            Some(Outcome::Won { side, line, .. }) => {
                view.board.marks = line.iter().map(|&pos| (pos, Mark::Winning)).collect();
                format!("{} wins!", self.options.name(*side))
            }
            Some(Outcome::Draw) => "It's a draw.".to_owned(),
        };
        let Options { wins, games, .. } = self.options.after(standing.result);
        for side in [Side::First, Side::Second] {
            let wins = wins[side.index()];
            view.status.push(Figure::new(self.label(side), counted(wins as usize, "win")));
            if self.game.outcome().is_some() {
                let player = Player::with_tally(self.options.name(side), wins, games);
                view.tallies.extend(player.map(|player| player.to_string()));
            }
        }
        view
    }

    fn features(&self) -> Features {
        Features { scored: true, hints: true, values: true, ..Features::default() }
    }

    fn odds(&self, budget: &mut Budget) -> Result<Vec<(Pos, Mark)>> {
        Ok(values::cell_values(&self.game.position(), budget)?)
    }

    fn review_room(&self, seed: Seed) -> Option<String> {
        Some(round::address(&Setup { options: self.linked()?, seed }))
    }

    fn awaits_chance(&self, _: Option<Move>) -> bool {
        self.needs_shuffle || self.is_computers_move()
    }

    fn draw_chance(&self, _: Option<Move>, mut rng: Rng, budget: &mut Budget) -> Result<Chance> {
        if self.needs_shuffle {
            let mut decks = SUITS.map(Deck::of_suit);
            decks.iter_mut().for_each(|deck| deck.shuffle(&mut rng));
            return Ok(Chance::Decks(decks));
        }
        let strength = self.options.opponent.unwrap_or_default();
        let mut rng = Rng::stream(rng.next_u64(), self.game.moves().len() as u64);
        let reply = choose_move(&self.game.position(), strength, &mut rng, budget)?;
        reply.map(Chance::Reply).context("the computer has no move")
    }

    fn hint(&self, budget: &mut Budget) -> Result<Vec<HintStep>> {
        let hint = hint(&self.game.position(), budget)?;
        Ok(Vec::from_iter(hint.map(|hint| HintStep::new(hint.to_string(), [hint.pos()]))))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        match chance {
            Chance::Decks(decks) if self.needs_shuffle => {
                (self.game, self.needs_shuffle) = (Self::deal(&self.options, decks)?, false);
                Ok(Change::new())
            }
            Chance::Reply(pos) if self.is_computers_move() => {
                self.game.play(*pos)?;
                Ok(vec![*pos])
            }
            _ => bail!(FOREIGN_CHANCE),
        }
    }

    fn new_game(&self, standing: Standing) -> super::Options {
        let (starter, opening) = (self.options.starter.other(), Vec::new());
        super::Options::line(
            T::KIND,
            Options { starter, opening, ..self.options.after(standing.result) },
        )
    }

    fn linked(&self) -> Option<super::Options> {
        let opening = self.game.moves().to_vec();
        Some(super::Options::line(T::KIND, Options { opening, ..self.options.clone() }))
    }
}
