//! The encodings that a player's name may be in.

use std::fmt;
use std::str::FromStr;

use parlor_core::text::printable;

/// How to read a [`Name`](super::Name) whose file does not say. The default is UTF-8.
///
/// It is parsed from a label of the WHATWG Encoding Standard, such as `gbk`, `shift_jis` or
/// `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A label that names no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "'{0}' is not an encoding of names (expected one such as utf-8, gbk, big5, shift_jis or \
     windows-1252)"
)]
pub struct UnknownEncoding(String);

impl Encoding {
    /// Bytes that are not in this encoding become U+FFFD.
    pub(super) fn decode(self, bytes: &[u8]) -> String {
        self.0.decode_without_bom_handling(bytes).0.into_owned()
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        // Every format has ASCII around the name, which rules out encodings such as UTF-16.
        encoding_rs::Encoding::for_label(label.as_bytes())
            .filter(|encoding| encoding.is_ascii_compatible())
            .map(Self)
            .ok_or_else(|| UnknownEncoding(printable(label)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}
