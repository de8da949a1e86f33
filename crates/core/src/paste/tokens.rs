//! The tokens of a list as JSON, Python, numpy and their like write it.

use super::plain;

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    Open,
    Close,
    Comma,
    /// What stood between quotation marks.
    Quoted(String),
    /// A number, a name such as `None`, or a sign with no quotation marks.
    Bare(String),
}

/// Reads tokens from the start of [plain] text.
pub(super) struct Tokens<'a> {
    /// The text that is still to be read.
    pub rest: &'a str,
    /// The number of the line that `rest` begins in.
    pub line: usize,
}

impl Tokens<'_> {
    pub fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count();
        self.rest = rest;
    }

    /// Skips a comment, such as `# the top row`, if one comes next.
    pub fn skip_comment(&mut self) {
        let ahead = self.rest.trim_start_matches(is_gap);
        if ahead.starts_with('#') || ahead.starts_with("//") {
            let comment = ahead.find('\n').unwrap_or(ahead.len());
            self.advance(self.rest.len() - ahead.len() + comment);
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    /// Gives `None` at the end of the text, and at a string that is not closed on its own line.
    fn next(&mut self) -> Option<Token> {
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_gap).len());
        let (token, length) = match self.rest.chars().next()? {
            '[' | '(' | '{' => (Token::Open, 1),
            ']' | ')' | '}' => (Token::Close, 1),
            ',' => (Token::Comma, 1),
            quote @ ('"' | '\'') => {
                let inside = self.rest[1..].split([quote, '\n']).next()?;
                if !self.rest[1 + inside.len()..].starts_with(quote) {
                    return None;
                }
                (Token::Quoted(unescaped(inside)), inside.len() + 2)
            }
            _ => {
                let ends_word = |symbol| is_gap(symbol) || "[](){},".contains(symbol);
                let word = self.rest.split(ends_word).next()?;
                (Token::Bare(word.to_owned()), word.len())
            }
        };
        self.advance(length);
        Some(token)
    }
}

/// A list of several lines may have been quoted with `>`.
fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '>'
}

/// Decodes the `\u` escapes in which JSON writes an emoji. It also drops a final `\n`, which a
/// program's list of a file's lines has in every string.
fn unescaped(string: &str) -> String {
    let mut units = Vec::new();
    let mut rest = string.trim_end_matches("\\n").trim_end_matches("\\r");
    while let Some((before, after)) = rest.split_once("\\u") {
        let Some(unit) = after.get(..4).and_then(|hex| u16::from_str_radix(hex, 16).ok()) else {
            break;
        };
        units.extend(before.encode_utf16().chain([unit]));
        rest = &after[4..];
    }
    units.extend(rest.encode_utf16());
    plain(&String::from_utf16_lossy(&units)).replace('\n', "")
}
