//! The syntax of a link: keys and their escaped values, with `&` between the pairs.

use std::fmt;

use parlor_text::{Message, message};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The characters that are escaped in a value. The signs that boards and IDs use stay readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b':').remove(b',').remove(b'-').remove(b'/').remove(b'_');

pub struct Pair {
    pub key: String,
    pub value: String,
}

/// The pairs of a link, in order. Their `Display` is the link.
#[derive(Default)]
pub struct Pairs {
    pairs: Vec<Pair>,
}

/// Whether `link` has the keys of other programs' links.
pub fn is_foreign(link: &str) -> bool {
    link.split(['?', '&']).any(|pair| pair.starts_with("m=") || pair.starts_with("analysis="))
}

impl Pairs {
    /// Splits `link` into its pairs. A part with no key is a game ID, and so is an empty link. A key
    /// may be repeated only with the same value.
    pub fn parse(link: &str) -> Result<Self, Message> {
        let mut pairs = Self::default();
        for part in link.split('&').filter(|part| !part.is_empty() || link.is_empty()) {
            let (key, value) = part.split_once('=').unwrap_or(("id", part));
            let value = percent_decode_str(value).decode_utf8_lossy();
            match pairs.get(key) {
                None => pairs.push(key, value),
                Some(earlier) if earlier == value => {}
                Some(_) => return Err(message!("links-key-twice", key = key)),
            }
        }
        Ok(pairs)
    }

    pub fn push(&mut self, key: &str, value: impl ToString) {
        self.pairs.push(Pair { key: key.to_owned(), value: value.to_string() });
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.key == key).map(|pair| pair.value.as_str())
    }

    /// Removes the pair that has `key`, and returns its value.
    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.pairs.iter().position(|pair| pair.key == key)?;
        Some(self.pairs.remove(index).value)
    }

    /// Removes and returns all the pairs that are left.
    pub fn take_rest(&mut self) -> Vec<Pair> {
        std::mem::take(&mut self.pairs)
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Pair { key, value }) in self.pairs.iter().enumerate() {
            if index > 0 {
                f.write_str("&")?;
            }
            write!(f, "{key}={}", utf8_percent_encode(value, ESCAPED))?;
        }
        Ok(())
    }
}
