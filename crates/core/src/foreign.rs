//! Refuses a file that is plainly something else, such as a picture given as a board.
//! The game crates share this, and it is no part of the promised API.

use crate::text::{self, TextError};

/// The first bytes of the kinds of file that people most often give by mistake, with their names.
const SIGNATURES: [(&[u8], &str); 11] = [
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\x1f\x8b\x08", "a gzip archive"),
    (b"SQLite format", "a database"),
    (b"*rmv", REPLAY),
    (b"\x11Minesweeper", REPLAY),
    (b"RawVF_Version", REPLAY),
];
const REPLAY: &str = "a replay";

/// The text of a file that should hold `wanted`, such as "a Mines board".
///
/// # Errors
/// The file is of another kind, or [`text::decode`] refuses it.
pub fn expect_text(bytes: &[u8], wanted: &str) -> Result<String, TextError> {
    let decoded = text::decode(bytes);
    let signed = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    let found = match (signed, &decoded) {
        (Some(&(_, kind)), _) => kind,
        (None, Ok(text)) if is_replay(text) => REPLAY,
        (None, Ok(text)) if !is_noise(text) => return decoded,
        // Text with zero bytes in it only needs saving again, which the decoder's error says.
        (None, Err(_)) if is_ascii_apart_from_zeros(bytes) => return decoded,
        (None, _) => "a binary file of another kind",
    };
    Err(TextError::new(format!("this is not {wanted}: it is {found}")))
}

/// Not every RAWVF file begins with its version, but each has these two headings.
fn is_replay(text: &str) -> bool {
    let has =
        |heading| text::lines(text).any(|(_, line)| line.trim().eq_ignore_ascii_case(heading));
    has("Board:") && has("Events:")
}

/// Whether too much of `text` is unreadable for it to be words saved in some other encoding.
fn is_noise(text: &str) -> bool {
    // Text that was copied from a terminal has escapes in it.
    let is_control = |symbol: char| symbol.is_control() && !"\t\n\r\x0c\x1b".contains(symbol);
    let controls = text.chars().filter(|&symbol| is_control(symbol)).count();
    let unreadable = controls + text.matches(char::REPLACEMENT_CHARACTER).count();
    let most_percent = if controls > 0 { 20 } else { 90 };
    unreadable * 100 > text.chars().count() * most_percent
}

fn is_ascii_apart_from_zeros(bytes: &[u8]) -> bool {
    let others = || bytes.iter().filter(|&&byte| byte != 0);
    // UTF-32 has the most zeros of any text: three bytes in four.
    others().count() * 4 >= bytes.len()
        && others().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_kind_is_named() {
        let files: [(&[u8], &str); 7] = [
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a PNG image"),
            (b"%PDF-1.4\n1 0 obj\n", "a PDF document"),
            (b"Width: 2\nBoard:\n*0\nEvents:\n", "a replay"),
            (b"\x04\x80\0\x09\x09\0\x0a", "a binary file of another kind"),
            (b"\x02\x88\x0b\xd9\xd9\x1ftb", "a binary file of another kind"),
            (&[0; 40], "a binary file of another kind"),
            (&[0xff; 40], "a binary file of another kind"),
        ];
        for (bytes, kind) in files {
            let error = expect_text(bytes, "a level").unwrap_err();
            assert_eq!(error.to_string(), format!("this is not a level: it is {kind}"));
        }
    }

    #[test]
    fn text_that_was_saved_badly_is_still_text() {
        assert_eq!(expect_text(b"\xb2\xe2\xca\nX", "a level").unwrap().lines().last(), Some("X"));
        assert!(expect_text(b"X\0.\0\n\0", "a level").unwrap_err().cause().contains("as UTF-8"));
    }
}
