//! Players' names, which come in no dependable encoding.

use encoding_rs::{GBK, WINDOWS_1252};
use parlor_core::text::printable;

const MAX_CHARS: usize = 64;

/// Reads UTF-8, else GBK, else Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> String {
    if let Ok(name) = str::from_utf8(bytes) {
        return name.to_owned();
    }
    // Much Western text is valid GBK too. But an accent is mostly one high byte, where a Chinese
    // character is two, and it sits inside a word.
    let paired = bytes.array_windows().any(|[a, b]| !a.is_ascii() && !b.is_ascii());
    GBK.decode_without_bom_handling_and_without_replacement(bytes)
        .filter(|name| paired && !interrupts_a_word(name))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
        .into_owned()
}

fn interrupts_a_word(name: &str) -> bool {
    let letters: Vec<char> = name.chars().take(MAX_CHARS).collect();
    letters.array_windows().any(|[before, letter, after]| {
        before.is_ascii_alphabetic() && !letter.is_ascii() && after.is_ascii_lowercase()
    })
}

/// The name as one short line that is safe to print, and that a text file gives back unchanged.
pub(super) fn tidy(name: &str) -> String {
    let shorten = |text: &str| text.trim().chars().take(MAX_CHARS).collect::<String>();
    shorten(&printable(&shorten(name))).trim_end().replace(['\u{a0}', '\u{202f}'], " ")
}
