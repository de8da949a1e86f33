use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Face, Suit, Token, Value};

/// A playing card, or the empty card that marks a free cell.
///
/// Its text, which is also its serialised form, is face, colon, suit. As a [`Token`] it counts as
/// its suit, whereas `==` compares the face too.
///
/// ```
/// use parlor_cards::{Card, Face, Suit, Token};
///
/// let ten = Card::new(Face::Ten, Suit::Spades);
/// assert_eq!(ten.to_string(), "t:♠");
/// assert!(ten.matches(&"A:♠".parse::<Card>()?));
/// # Ok::<(), parlor_cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card(Option<(Face, Suit)>);

impl Card {
    /// The card with no face and no suit, shown as three spaces.
    pub const EMPTY: Self = Self(None);

    /// The `face` of `suit`.
    pub const fn new(face: Face, suit: Suit) -> Self {
        Self(Some((face, suit)))
    }

    /// Its face, or `None` for the empty card.
    pub fn face(self) -> Option<Face> {
        self.0.map(|(face, _)| face)
    }

    /// Its suit, or `None` for the empty card.
    pub fn suit(self) -> Option<Suit> {
        self.0.map(|(_, suit)| suit)
    }
}

impl Token for Card {
    fn value(&self) -> Value {
        self.suit().map_or(Value::EMPTY, Value::from)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some((face, suit)) => f.pad(&format!("{}:{}", face.symbol(), suit.symbol())),
            None => f.pad("   "),
        }
    }
}

/// The text is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a face (A, 2 to 9, t, J, Q or K), a colon and a suit, such as t:♠ or Q:h")]
#[non_exhaustive]
pub struct ParseCardError;

impl FromStr for Card {
    type Err = ParseCardError;

    /// Reads `FACE:SUIT` in any case, with `t` or `10` for ten. Blank text is the empty card.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().is_empty() {
            return Ok(Self::EMPTY);
        }
        let (face, suit) = text.split_once(':').ok_or(ParseCardError)?;
        let symbol = match face.trim() {
            "10" => Face::Ten.symbol(),
            other => other.parse().map_err(|_| ParseCardError)?,
        };
        let face = Face::ALL.into_iter().find(|face| face.symbol().eq_ignore_ascii_case(&symbol));
        Ok(Self::new(face.ok_or(ParseCardError)?, suit.parse().map_err(|_| ParseCardError)?))
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
