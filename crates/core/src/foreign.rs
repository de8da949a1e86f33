//! Refuses a file that is plainly something else, such as a picture given as a board.
//! The game crates share this, and it is no part of the promised API.

use crate::text::{self, Decoded, TextError};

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
/// The file is of another kind, or it has a zero byte.
pub fn expect_text(bytes: &[u8], wanted: &str) -> Result<Decoded, TextError> {
    let refusal = |found: &str| TextError::new(format!("this is not {wanted}: it is {found}"));
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(refusal(kind));
    }
    let decoded = Decoded::new(bytes).map_err(|fault| {
        let line = fault.line().unwrap_or(1);
        refusal(&format!(
            "a binary file, or text with a zero byte on line {line} (save it as UTF-8)"
        ))
    })?;
    if is_replay(decoded.as_str()) {
        return Err(refusal(REPLAY));
    }
    if is_binary(decoded.as_str()) {
        return Err(refusal("a binary file of another kind"));
    }
    Ok(decoded)
}

/// Not every RAWVF file begins with its version, but each has these two headings.
fn is_replay(text: &str) -> bool {
    let has =
        |heading| text::lines(text).any(|(_, line)| line.trim().eq_ignore_ascii_case(heading));
    has("Board:") && has("Events:")
}

/// Whether more than a fifth of `text` is control characters, which no written text has.
fn is_binary(text: &str) -> bool {
    // Text that was copied from a terminal has escapes in it.
    let is_control = |symbol: char| symbol.is_control() && !"\t\n\r\x0c\x1b".contains(symbol);
    let controls = text.chars().filter(|&symbol| is_control(symbol)).count();
    controls * 5 > text.chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_kind_is_named() {
        let files: [(&[u8], &str); 4] = [
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a PNG image"),
            (b"%PDF-1.4\n1 0 obj\n", "a PDF document"),
            (b"Width: 2\nBoard:\n*0\nEvents:\n", "a replay"),
            (b"\x02\x88\x0b\xd9\xd9\x1ftb", "a binary file of another kind"),
        ];
        for (bytes, kind) in files {
            let error = expect_text(bytes, "a level").unwrap_err();
            assert_eq!(error.to_string(), format!("this is not a level: it is {kind}"));
        }
    }

    #[test]
    fn text_that_was_saved_badly_is_still_text() {
        assert!(expect_text(b"\xb2\xe2\xca\nX", "a level").unwrap().as_str().ends_with("\nX"));
    }

    #[test]
    fn a_zero_byte_is_refused_with_its_line() {
        assert_eq!(
            expect_text(b"X.\n\0", "a level").unwrap_err().to_string(),
            "this is not a level: it is a binary file, or text with a zero byte on line 2 \
             (save it as UTF-8)"
        );
    }
}
