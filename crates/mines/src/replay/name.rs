//! Players' names, which come in no dependable encoding.

use std::fmt;

use parlor_core::text::printable;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Encoding;

const MAX_CHARS: usize = 64;
/// No encoding takes more than four bytes for a character.
const MAX_BYTES: usize = 4 * MAX_CHARS;

/// A player's name: text, or the bytes of a file that does not say what encoding they are in.
///
/// It is one short line, and may be empty. It is serialized as a string, or as a list of bytes.
///
/// ```
/// use parlor_mines::replay::{Encoding, Name};
///
/// let name = Name::from_bytes(b"J\xfcrgen");
/// assert_eq!(name.shown("windows-1252".parse()?), "Jürgen");
/// assert_eq!(name.shown(Encoding::default()), "J\u{fffd}rgen");
/// # Ok::<(), parlor_mines::replay::UnknownEncoding>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Name(Spelling);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
enum Spelling {
    Text(String),
    Bytes(Vec<u8>),
}

impl Name {
    /// The name `text`, cut to 64 characters, with its control characters as escapes.
    pub fn from_text(text: &str) -> Self {
        Self(Spelling::Text(tidy(text)))
    }

    /// A name in an unknown encoding, cut to 256 bytes, with ASCII's control characters as escapes.
    /// After a byte-order mark the encoding is known, so the name is text.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        // Spaces before a name are no part of it.
        let bytes = bytes.trim_ascii_start();
        if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
            return Self::from_text(&encoding.decode(bytes).0);
        }
        // No encoding uses these bytes within a character, so escaping them spoils none.
        let mut line = Vec::new();
        for &byte in bytes.trim_ascii_end().iter().take(MAX_BYTES) {
            if byte.is_ascii_control() {
                line.extend(char::from(byte).escape_default().map(|letter| letter as u8));
            } else {
                line.push(byte);
            }
        }
        line.truncate(MAX_BYTES);
        match str::from_utf8(&line) {
            // It reads the same in every encoding.
            Ok(text) if text.is_ascii() => Self::from_text(text),
            _ => Self(Spelling::Bytes(line.trim_ascii_end().to_vec())),
        }
    }

    /// A name that its file says is UTF-8. If that is untrue, its bytes are kept.
    pub(super) fn from_utf8(bytes: &[u8]) -> Self {
        str::from_utf8(bytes).map_or_else(|_| Self::from_bytes(bytes), Self::from_text)
    }

    /// The name in at most 64 characters that are safe to print. `encoding` matters only if it
    /// was made [from bytes](Self::from_bytes).
    pub fn shown(&self, encoding: Encoding) -> String {
        match &self.0 {
            Spelling::Text(text) => text.clone(),
            Spelling::Bytes(bytes) => tidy(&encoding.decode(bytes)),
        }
    }

    /// The bytes that it was made from, or its text as UTF-8. They have no line end.
    pub fn as_bytes(&self) -> &[u8] {
        match &self.0 {
            Spelling::Text(text) => text.as_bytes(),
            Spelling::Bytes(bytes) => bytes,
        }
    }

    /// Whether a file has to say that it is UTF-8, for it to read back as it is.
    pub(super) fn needs_utf8(&self) -> bool {
        matches!(&self.0, Spelling::Text(text) if !text.is_ascii())
    }
}

impl Default for Name {
    fn default() -> Self {
        Self(Spelling::Text(String::new()))
    }
}

/// The name as one short line that is safe to print, and that a text file gives back unchanged.
fn tidy(name: &str) -> String {
    let shorten = |text: &str| text.trim().chars().take(MAX_CHARS).collect::<String>();
    shorten(&printable(&shorten(name))).trim_end().replace(['\u{a0}', '\u{202f}'], " ")
}

/// Stored names may come from someone else, so they too pass through the constructors.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameVisitor)
    }
}

struct NameVisitor;

impl<'de> Visitor<'de> for NameVisitor {
    type Value = Name;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name, as a string or a list of bytes")
    }

    fn visit_str<E>(self, text: &str) -> Result<Name, E> {
        Ok(Name::from_text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Name, A::Error> {
        let mut bytes = Vec::new();
        while let Some(byte) = list.next_element()? {
            bytes.push(byte);
        }
        Ok(Name::from_bytes(&bytes))
    }
}
