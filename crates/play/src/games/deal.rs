//! The dealer at the table: a new deck is shown, shuffled face down, and turned up card by card.

use anyhow::{Result, bail};
use parlor_cards::{Card, Deck, Face, Suit};
use parlor_core::{Budget, Grid, Pos, Rng, Size};
use serde::{Deserialize, Serialize};

use super::{Change, FOREIGN_CHANCE, FOREIGN_MOVE, Features, Game, Standing};
use crate::log::Chance;
use crate::{
    Board, Cells, Command, Controls, Ending, Figure, Mark, Move, Offer, Tile, Title, View,
};

const PER_ROW: usize = Face::ALL.len();

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// `None` for the whole deck.
    pub suit: Option<Suit>,
    /// Whether a card shows as the exercise's text, such as `t:♠`, and not as a picture.
    #[serde(default)]
    pub as_text: bool,
}

impl Options {
    pub fn deck(&self) -> Deck {
        self.suit.map_or_else(Deck::new, Deck::of_suit)
    }
}

pub(super) struct Dealer {
    options: Options,
    size: Size,
    shuffled: Option<Deck>,
    /// The first step shuffles, and each later one deals a card.
    steps: usize,
}

impl Dealer {
    pub fn new(options: Options) -> Result<Self> {
        let size = Size::new(PER_ROW, options.deck().card_count() / PER_ROW)?;
        Ok(Self { options, size, shuffled: None, steps: 0 })
    }

    fn dealt(&self) -> usize {
        self.steps.saturating_sub(1)
    }

    /// The cells that the latest step turned over.
    fn turned(&self) -> Change {
        match self.dealt().checked_sub(1) {
            Some(index) => vec![Pos::new(index / PER_ROW, index % PER_ROW)],
            None => self.size.places().collect(),
        }
    }

    fn face_up(&self) -> Vec<Card> {
        match &self.shuffled {
            Some(deck) if self.steps > 0 => deck.cards().take(self.dealt()).collect(),
            _ => self.options.deck().cards().collect(),
        }
    }
}

impl Game for Dealer {
    fn play(&mut self, played: Move) -> Result<Change, String> {
        if played != Move::Deal {
            return Err(FOREIGN_MOVE.to_owned());
        }
        self.steps += 1;
        Ok(self.turned())
    }

    fn undo(&mut self) {
        self.steps -= 1;
    }

    fn tap(&self, _: Pos) -> Option<Move> {
        Some(Move::Deal)
    }

    fn ending(&self) -> Option<Ending> {
        (self.dealt() == self.size.area()).then_some(Ending::Drawn)
    }

    fn view(&self, _: Standing) -> View {
        let cards = self.face_up();
        let face = if self.options.as_text { Tile::CardText } else { Tile::Card };
        let tile = |pos: Pos| {
            cards.get(pos.row * PER_ROW + pos.col).map_or(Tile::CardBack, |&card| face(card))
        };
        let mut board = Board::new(Cells::Cards, Grid::from_fn(self.size, tile));
        board.focus = Some(self.turned()[0]);
        board.marks.extend(board.focus.filter(|_| self.dealt() > 0).map(|pos| (pos, Mark::Latest)));
        let title = Title { game: "The dealer", details: String::new() };
        let mut view = View::new(title, board, Controls::Step);
        view.rules = "The dealer shuffles a deck so that every order is equally likely, and deals \
                      it from the top."
            .to_owned();
        view.status.push(Figure::new("Cards left", self.size.area() - self.dealt()));
        view.headline = match cards.last() {
            _ if self.steps == 0 => "A new deck.".to_owned(),
            None => "Shuffled.".to_owned(),
            Some(card) => format!("#{} Dealt: {card}", cards.len()),
        };
        let label = if self.steps == 0 { "Shuffle" } else { "Deal" };
        view.offers = vec![
            Offer::new('d', label, Command::Play(Move::Deal)).when(self.ending().is_none()),
            Offer::new('n', "New deck", Command::New),
        ];
        view
    }

    fn features(&self) -> Features {
        Features::default()
    }

    fn awaits_chance(&self, next: Option<Move>) -> bool {
        self.shuffled.is_none() && next == Some(Move::Deal)
    }

    fn draw_chance(&self, _: Option<Move>, mut rng: Rng, _: &mut Budget) -> Result<Chance> {
        let mut deck = self.options.deck();
        deck.shuffle(&mut rng);
        Ok(Chance::Deck(deck))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        let (Chance::Deck(deck), None) = (chance, &self.shuffled) else { bail!(FOREIGN_CHANCE) };
        self.shuffled = Some(deck.clone());
        Ok(Change::new())
    }

    fn new_game(&self, _: Standing) -> super::Options {
        super::Options::Deal(self.options.clone())
    }
}
