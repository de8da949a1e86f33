use std::any::TypeId;
use std::fmt;

/// Something that can lie on a cell of a board, such as a card or an X.
///
/// Its `Display` text must be exactly three characters, so that boards line up. A new kind of
/// token needs only that and a [`value`](Self::value):
///
/// ```
/// use std::fmt;
/// use parlor_cards::{Card, Token, Value};
///
/// struct Die(u8);
///
/// impl fmt::Display for Die {
///     fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         write!(f, "({})", self.0)
///     }
/// }
///
/// impl Token for Die {
///     fn value(&self) -> Value {
///         Value::of::<Die>(self.0.into())
///     }
/// }
///
/// assert!(Die(3).matches(&Die(3)));
/// assert!(!Die(3).matches(&"3:♣".parse::<Card>()?));
/// # Ok::<(), parlor_cards::ParseCardError>(())
/// ```
pub trait Token: fmt::Display {
    /// What this token counts as. An empty token's value is [`Value::EMPTY`].
    fn value(&self) -> Value;

    /// Whether it stands for a cell with nothing on it.
    fn is_empty(&self) -> bool {
        self.value() == Value::EMPTY
    }

    /// Whether the two values are equal. The tokens may be of different types. Boards rely
    /// on this being an equality: two tokens that match a third match each other.
    fn matches(&self, other: &dyn Token) -> bool {
        self.value() == other.value()
    }
}

impl fmt::Debug for dyn Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Token").field(&self.to_string()).finish()
    }
}

impl<T: Token + ?Sized> Token for Box<T> {
    fn value(&self) -> Value {
        (**self).value()
    }

    fn is_empty(&self) -> bool {
        (**self).is_empty()
    }

    fn matches(&self, other: &dyn Token) -> bool {
        (**self).matches(other)
    }
}

/// What a [`Token`] counts as: a number within a kind, or nothing.
///
/// The kind is a Rust type, so tokens from unrelated crates never match by accident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(Option<(TypeId, u64)>);

impl Value {
    /// The value that empty tokens of all kinds share.
    pub const EMPTY: Self = Self(None);

    /// The value that is `number` among those of `Kind`.
    pub fn of<Kind: 'static>(number: u64) -> Self {
        Self(Some((TypeId::of::<Kind>(), number)))
    }
}
