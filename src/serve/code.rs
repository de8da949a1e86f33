//! The codes of rooms: short enough to type, and too many to guess.

use std::fmt;
use std::str::FromStr;

/// Crockford's digits, which leave out the letters that look like other characters.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Ten characters of five bits each make about 10^15 codes.
const LENGTH: usize = 10;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Code(String);

/// The character that every code of one server begins with.
#[derive(Clone, Copy)]
pub struct CodePrefix(char);

impl Code {
    /// A code made from a `random` number.
    pub fn new(prefix: Option<CodePrefix>, random: u64) -> Self {
        let digit = |place| char::from(ALPHABET[(random >> (5 * place)) as usize % ALPHABET.len()]);
        Self(prefix.map(|prefix| prefix.0).into_iter().chain((0..LENGTH).map(digit)).collect())
    }

    /// The code that a person means by `typed`, in whatever case and with any dashes or spaces.
    pub fn read(typed: &str) -> Self {
        let meant = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        Self(typed.chars().filter(|&letter| letter != '-' && letter != ' ').map(meant).collect())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for CodePrefix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.to_ascii_uppercase().as_bytes() {
            [byte] if ALPHABET.contains(&byte) => Ok(Self(char::from(byte))),
            _ => Err("expected one digit, or one letter other than I, L, O and U"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_fifty_bits_changes_the_code() {
        let plain = Code::new(None, 0);
        assert_eq!(plain.to_string(), "0000000000");
        assert!((0..50).all(|bit| Code::new(None, 1 << bit) != plain));
        assert_eq!(Code::new("b".parse().ok(), u64::MAX).to_string(), "BZZZZZZZZZZ");
    }

    #[test]
    fn a_code_is_read_as_people_type_it() {
        assert_eq!(Code::read(" k7qm2-xo Il9").to_string(), "K7QM2X0119");
    }
}
