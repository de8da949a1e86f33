use std::fmt;

use parlor_core::Rng;
use serde::{Deserialize, Serialize};

use crate::{Card, Face, Suit, Token};

/// A pile of cards, all different and none empty. It serialises as a list, top card first.
///
/// ```
/// use parlor_cards::{Deck, Suit};
///
/// let mut deck = Deck::of_suit(Suit::Clubs);
/// assert_eq!(deck.deal().unwrap().to_string(), "A:♣");
/// assert_eq!(deck.to_string(), "2:♣ 3:♣ 4:♣ 5:♣ 6:♣ 7:♣ 8:♣ 9:♣ t:♣ J:♣ Q:♣ K:♣");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>")]
pub struct Deck(Vec<Card>);

/// Why some cards are not a [`Deck`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// The card at this index from the top is the empty card.
    #[error("the deck's card at index {0} is empty")]
    EmptyCard(usize),
    /// This card is there more than once.
    #[error("the deck has {0} more than once")]
    Repeated(Card),
}

impl Deck {
    /// All 52 cards, in the order of [`Suit::ALL`], and within a suit of [`Face::ALL`].
    pub fn new() -> Self {
        Self(Suit::ALL.into_iter().flat_map(|suit| Self::of_suit(suit).0).collect())
    }

    /// The 13 cards of `suit`, from the ace to the king.
    pub fn of_suit(suit: Suit) -> Self {
        Self(Face::ALL.map(|face| Card::new(face, suit)).into())
    }

    /// The card `index` places below the top one, or `None` if there are too few.
    pub fn card(&self, index: usize) -> Option<Card> {
        self.0.get(index).copied()
    }

    /// The cards that remain, from the top.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self.0.iter().copied()
    }

    /// How many cards remain.
    pub fn card_count(&self) -> usize {
        self.0.len()
    }

    /// Puts the cards in a random order, each equally likely. A seed gives the same order on
    /// every platform and in every release.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.0);
    }

    /// Takes the top card off, or gives `None` if the deck has run out.
    pub fn deal(&mut self) -> Option<Card> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::new()
    }
}

impl TryFrom<Vec<Card>> for Deck {
    type Error = DeckError;

    /// A deck of `cards`, with the first on top.
    fn try_from(cards: Vec<Card>) -> Result<Self, Self::Error> {
        for (index, card) in cards.iter().enumerate() {
            if card.is_empty() {
                return Err(DeckError::EmptyCard(index));
            }
            if cards[..index].contains(card) {
                return Err(DeckError::Repeated(*card));
            }
        }
        Ok(Self(cards))
    }
}

impl fmt::Display for Deck {
    /// Thirteen cards to a line, with no line break after the last.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.cards().enumerate() {
            let gap = match index {
                0 => "",
                _ if index.is_multiple_of(Face::ALL.len()) => "\n",
                _ => " ",
            };
            write!(f, "{gap}{card}")?;
        }
        Ok(())
    }
}
