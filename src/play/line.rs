//! Tic-tac-toe and Mashup at the table.

use anyhow::{Context, Result, bail};
use parlor_cards::{Card, Deck, Suit, Token};
use parlor_core::text::printable;
use parlor_core::{Grid, Pos, Rng, Size};
use parlor_tictactoe::{LineGame, Outcome, Player, Side, Strength, XoPiece, choose_move, hint};
use serde::{Deserialize, Serialize};

use super::game::{FOREIGN_MOVE, Game, Standing};
use super::log::Chance;
use super::search::Search;
use super::view::{Mark, Offer, Tip};
use super::wording::{counted, sentence};
use super::{Change, Command, Ending, Kind, Move, Tile, View};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;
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
}

impl Options {
    /// A first round, of the usual size for `kind` unless one is given.
    pub fn new(kind: Kind, size: Option<usize>, in_a_row: Option<usize>) -> Self {
        let size = size.unwrap_or(if kind == Kind::Mashup { 4 } else { 3 });
        let in_a_row = in_a_row.unwrap_or(size);
        Self {
            size,
            in_a_row,
            names: Default::default(),
            starter: Side::First,
            opponent: None,
            wins: [0; 2],
            games: 0,
        }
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

    /// What the player on `side` is called, safe to print.
    pub fn name(&self, side: Side) -> String {
        match self.names[side.index()].as_str() {
            _ if self.is_computer(side) => "Computer".to_owned(),
            "" => format!("Player {}", side.index() + 1),
            name => printable(name),
        }
    }

    /// The welcome, which explains the game.
    pub fn welcome(&self, kind: Kind) -> String {
        let line = format!("{} in a row, a column or a diagonal", self.in_a_row);
        if kind == Kind::Mashup {
            format!(
                "Welcome to Mashup! One of you has the spades and the other the hearts. Take turns \
                 to put your top card on a free cell. The first to get {line} has won; faces do not \
                 matter."
            )
        } else {
            format!(
                "Welcome to tic-tac-toe! One of you is X and the other O. Take turns to mark a free \
                 cell. The first to get {line} has won."
            )
        }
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
pub fn pieces(kind: Kind, side: Side) -> &'static str {
    if kind == Kind::Mashup { ["spades", "hearts"][side.index()] } else { ["X", "O"][side.index()] }
}

/// What sets the two games apart.
pub(super) trait Piece: Token + Clone + Send + Sized {
    const KIND: Kind;
    fn tile(&self) -> Tile;
    fn deal(options: &Options, decks: &[Deck; 2]) -> Result<LineGame<Self>>;
}

impl Piece for XoPiece {
    const KIND: Kind = Kind::Tictactoe;

    fn tile(&self) -> Tile {
        match self {
            Self::X => Tile::Cross,
            Self::O => Tile::Nought,
            Self::Empty => Tile::Empty,
        }
    }

    fn deal(options: &Options, _: &[Deck; 2]) -> Result<LineGame<Self>> {
        Ok(LineGame::tictactoe(options.size, options.in_a_row, options.starter)?)
    }
}

impl Piece for Card {
    const KIND: Kind = Kind::Mashup;

    fn tile(&self) -> Tile {
        if self.is_empty() { Tile::Empty } else { Tile::Card(*self) }
    }

    fn deal(options: &Options, decks: &[Deck; 2]) -> Result<LineGame<Self>> {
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
        let game = T::deal(&options, &SUITS.map(Deck::of_suit))?;
        let size = Size::new(options.size, options.size)?;
        Ok(Self { options, size, game, needs_shuffle: T::KIND == Kind::Mashup })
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
        Ok(Change::of([pos]))
    }

    fn undo(&mut self) -> Change {
        let reply = if self.options.is_computer(self.game.to_move().other()) {
            self.game.undo()
        } else {
            None
        };
        Change::of(reply.into_iter().chain(self.game.undo()))
    }

    fn tap(&self, pos: Pos) -> Option<Move> {
        Some(Move::Place(pos))
    }

    fn rules(&self) -> String {
        self.options.welcome(T::KIND)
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
        let name = if T::KIND == Kind::Mashup { "Mashup" } else { "Tic-tac-toe" };
        let mut view = View::new(format!("{name}: {} in a row", self.options.in_a_row), tiles);
        view.text = Some(board.to_string());
        view.marks = match self.game.outcome() {
            Some(Outcome::Won { line, .. }) => {
                line.iter().map(|&pos| (pos, Mark::Winning)).collect()
            }
            _ => Vec::from_iter(self.game.moves().last().map(|&pos| (pos, Mark::Latest))),
        };
        view.offers.push(Offer::new('n', "New round", Command::New));
        view.headline = match self.game.outcome() {
            None => {
                let mover = self.game.to_move();
                let reply =
                    self.game.moves().last().filter(|_| self.options.is_computer(mover.other()));
                let reply = reply.map(|pos| format!("The computer took {pos}. "));
                format!("{}{} to move.", reply.unwrap_or_default(), self.label(mover))
            }
            Some(Outcome::Won { side, .. }) => format!("{} wins!", self.options.name(*side)),
            Some(Outcome::Draw) => "It's a draw.".to_owned(),
        };
        let Options { wins, games, .. } = self.options.after(standing.result);
        for side in [Side::First, Side::Second] {
            let wins = wins[side.index()];
            view.add_field(self.label(side), counted(wins as usize, "win"));
            if self.game.outcome().is_some() {
                let player = Player::with_tally(self.options.name(side), wins, games);
                view.tallies.extend(player.map(|player| player.to_string()));
            }
        }
        view
    }

    fn awaited(&self, _: Option<Move>, mut rng: Rng) -> Option<Search<Chance>> {
        if self.needs_shuffle {
            return Some(Search::new(move |_| {
                let mut decks = SUITS.map(Deck::of_suit);
                decks.iter_mut().for_each(|deck| deck.shuffle(&mut rng));
                Ok(Chance::Decks(decks))
            }));
        }
        let strength = self.options.opponent.filter(|_| self.is_computers_move())?;
        let position = self.game.position();
        let mut rng = Rng::stream(rng.next_u64(), self.game.moves().len() as u64);
        Some(Search::new(move |budget| {
            let reply = choose_move(&position, strength, &mut rng, budget)?;
            reply.map(Chance::Reply).context("the computer has no move")
        }))
    }

    fn hint(&self) -> Option<Search<Vec<Tip>>> {
        let position = self.game.position();
        Some(Search::new(move |budget| {
            Ok(Vec::from_iter(hint(&position, budget)?.map(|hint| Tip::new(&hint, [hint.pos()]))))
        }))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        match chance {
            Chance::Decks(decks) if self.needs_shuffle => {
                (self.game, self.needs_shuffle) = (T::deal(&self.options, decks)?, false);
                Ok(Change::default())
            }
            Chance::Reply(pos) if self.is_computers_move() => {
                self.game.play(*pos)?;
                Ok(Change::of([*pos]))
            }
            _ => bail!("expected no chance"),
        }
    }

    fn anew(&self, standing: Standing) -> super::Options {
        let starter = self.options.starter.other();
        super::Options::line(T::KIND, Options { starter, ..self.options.after(standing.result) })
    }
}
