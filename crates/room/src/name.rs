//! The names that players give.

use parlor_core::text::printable;

use crate::Refusal;
use crate::limits::LONGEST_NAME;

/// Characters that take no room on a screen, and so cannot make a name by themselves.
const INVISIBLE: [char; 9] = [
    '\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{3164}',
    '\u{feff}',
];

/// `typed` with single spaces between its words, and with its control characters escaped, so that
/// every client may print the name as it is.
pub(crate) fn tidy(typed: &str) -> Result<String, Refusal> {
    let name = printable(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    if as_seen(&name).is_empty() {
        Err(Refusal::NoName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(Refusal::NameTooLong)
    } else {
        Ok(name)
    }
}

/// `name`, with a number added if it looks like one of the names that are `taken`.
pub(crate) fn unlike<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.map(as_seen).collect();
    let mut candidate = name.to_owned();
    let mut number = 1;
    while taken.contains(&as_seen(&candidate)) {
        number += 1;
        let suffix = format!(" {number}");
        let stem: String = name.chars().take(LONGEST_NAME - suffix.len()).collect();
        candidate = stem.trim_end().to_owned() + &suffix;
    }
    candidate
}

/// What a reader notices of a name.
fn as_seen(name: &str) -> String {
    name.replace(INVISIBLE, "").trim().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_safe_to_print() {
        assert_eq!(tidy("  Ada \n Lovelace ").unwrap(), "Ada Lovelace");
        assert_eq!(tidy("\x1b[2JBo\u{202e}").unwrap(), r"\u{1b}[2JBo\u{202e}");
        assert_eq!(tidy("<b>小明</b>").unwrap(), "<b>小明</b>");
    }

    #[test]
    fn a_name_can_be_seen_and_is_not_too_long() {
        assert_eq!(tidy(" \u{200b} "), Err(Refusal::NoName));
        assert_eq!(tidy(&"名".repeat(41)), Err(Refusal::NameTooLong));
        assert!(tidy(&"名".repeat(40)).is_ok());
    }

    #[test]
    fn no_two_names_look_alike() {
        assert_eq!(unlike("Bo", ["Ada"].into_iter()), "Bo");
        assert_eq!(unlike("bo\u{200b}", ["Bo", "Bo 2"].into_iter()), "bo\u{200b} 3");
        let long = "x".repeat(LONGEST_NAME);
        assert_eq!(unlike(&long, [long.as_str()].into_iter()), "x".repeat(38) + " 2");
    }
}
