//! The dealer: a new deck is shown, shuffled face down, and turned up card by card.

use parlor_cards::{Card, Deck, Face, Suit};
use parlor_core::{Budget, Pos, Rng, Size};
use serde::{Deserialize, Serialize};

use crate::rules::GameRules;
use crate::{
    Chance, Change, DrawError, Effect, Ending, InvalidChance, InvalidOptions, Move, Refusal,
};

/// The cards are laid out in rows as long as a suit.
const CARDS_PER_ROW: usize = Face::ALL.len();

/// Which cards are dealt, and how they are shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The only suit to deal, or `None` for the whole deck.
    pub suit: Option<Suit>,
    /// Whether a card is shown as text, such as `t:♠`, and not as a picture.
    #[serde(default)]
    pub as_text: bool,
}

impl Options {
    /// The deck before the shuffle.
    pub fn deck(&self) -> Deck {
        self.suit.map_or_else(Deck::new, Deck::of_suit)
    }
}

/// A deck that is being dealt. No accessor gives away a card that is face down.
#[derive(Clone, Debug)]
pub struct Dealer {
    options: Options,
    size: Size,
    /// The order of the cards, once chance has decided it. An undo keeps it.
    shuffled: Option<Deck>,
    /// How many moves were made. The first move shuffles, and each later move deals a card.
    moves: usize,
}

impl Dealer {
    pub(crate) fn new(options: Options) -> Result<Self, InvalidOptions> {
        let rows = options.deck().card_count() / CARDS_PER_ROW;
        let size = Size::new(CARDS_PER_ROW, rows).map_err(InvalidOptions::Size)?;
        Ok(Self { options, size, shuffled: None, moves: 0 })
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The size of the grid that the cards are laid out in.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the first move has shuffled the deck. Before that move, every card is face up.
    pub fn is_shuffled(&self) -> bool {
        self.moves > 0
    }

    /// How many cards have been dealt.
    pub fn dealt(&self) -> usize {
        self.moves.saturating_sub(1)
    }

    /// How many cards have not been dealt.
    pub fn cards_left(&self) -> usize {
        self.size.area() - self.dealt()
    }

    /// The cards that are face up, row by row from the first cell. The other cells are face down.
    pub fn face_up(&self) -> Vec<Card> {
        match &self.shuffled {
            Some(deck) if self.is_shuffled() => deck.cards().take(self.dealt()).collect(),
            _ => self.options.deck().cards().collect(),
        }
    }

    /// The cell of the card that was dealt last, or `None` before the first card.
    pub fn latest_cell(&self) -> Option<Pos> {
        let index = self.dealt().checked_sub(1)?;
        Some(Pos::new(index / CARDS_PER_ROW, index % CARDS_PER_ROW))
    }

    /// What the latest move did: a deal turned one card over, and the shuffle turned all of them.
    fn latest_change(&self) -> Change {
        match self.latest_cell() {
            Some(cell) => Change::new(Effect::Dealt, vec![cell]),
            None => Change::new(Effect::Shuffled, self.size.places().collect()),
        }
    }
}

impl GameRules for Dealer {
    fn play(&mut self, played: Move) -> Result<Change, Refusal> {
        if played != Move::Deal {
            return Err(Refusal::ForeignMove);
        }
        self.moves += 1;
        Ok(self.latest_change())
    }

    fn undo(&mut self) -> Vec<Pos> {
        let cells = self.latest_change().cells;
        self.moves -= 1;
        cells
    }

    fn ending(&self) -> Option<Ending> {
        (self.cards_left() == 0).then_some(Ending::Drawn)
    }

    fn awaits_chance(&self, next: Option<Move>) -> bool {
        self.shuffled.is_none() && next == Some(Move::Deal)
    }

    fn draw_chance(
        &self,
        _next: Option<Move>,
        mut rng: Rng,
        _budget: &mut Budget,
    ) -> Result<Chance, DrawError> {
        let mut deck = self.options.deck();
        deck.shuffle(&mut rng);
        Ok(Chance::Deck(deck))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change, InvalidChance> {
        match chance {
            Chance::Deck(deck) if self.shuffled.is_none() => {
                self.shuffled = Some(deck.clone());
                Ok(Change::nothing())
            }
            _ => Err(InvalidChance::NotAwaited),
        }
    }
}
