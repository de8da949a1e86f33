//! Players' names, which come in no dependable encoding.

use encoding_rs::UTF_8;
use parlor_core::text::printable;

const MAX_CHARS: usize = 64;

/// Bytes that are not Unicode become U+FFFD, since a name must never spoil a replay.
pub(super) fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// The name as one short line that is safe to print, and that a text file gives back unchanged.
pub(super) fn tidy(name: &str) -> String {
    let shorten = |text: &str| text.trim().chars().take(MAX_CHARS).collect::<String>();
    shorten(&printable(&shorten(name))).trim_end().replace(['\u{a0}', '\u{202f}'], " ")
}
