//! Playing cards, decks, and the token trait that game pieces share.
//!
//! ```
//! use parlor_cards::{Deck, Suit, Token};
//! use parlor_core::Rng;
//!
//! let mut deck = Deck::of_suit(Suit::Hearts);
//! deck.shuffle(&mut Rng::new(7));
//! let (first, second) = (deck.deal().unwrap(), deck.deal().unwrap());
//! assert_ne!(first, second);
//! assert!(first.matches(&second));
//! assert_eq!(deck.card_count(), 11);
//! ```

mod card;
mod deck;
mod face;
mod suit;
mod token;

pub use card::{Card, ParseCardError};
pub use deck::{Deck, DeckError};
pub use face::Face;
// Its types are in our signatures, so one dependency is enough for a user.
pub use parlor_core;
pub use suit::{ParseSuitError, Suit};
pub use token::{Token, Value};
