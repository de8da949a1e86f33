//! Numbers and errors in words, the same in every front end.

use std::fmt::Display;

use parlor_core::Phrase;

/// A chance in whole percent. Rounding never makes it look certain.
pub fn whole_percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// The chance of a mine, from its [`whole_percent`], in two characters.
pub fn risk_label(percent: u8) -> String {
    match percent {
        0 => "ok".to_owned(),
        100 => "**".to_owned(),
        percent => format!("{percent:02}"),
    }
}

/// A chance, for use in a sentence.
pub fn percent(chance: f64) -> String {
    match whole_percent(chance) {
        1 if chance < 0.01 => "under 1%".to_owned(),
        99 if chance > 0.99 => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// `count` of `noun`: `1 flag`, `2 flags`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// An error's text, with a capital and one full stop.
pub fn sentence(error: &impl Display) -> String {
    let mut text = format!("{error:#}");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.ends_with('.') { text } else { text + "." }
}

/// `sentences` as one paragraph, with places as their coordinates.
pub fn paragraph(sentences: &[Phrase]) -> String {
    Vec::from_iter(sentences.iter().map(Phrase::to_string)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_one() {
        let chances = [0.0, 1e-12, 0.012, 0.5, 0.988, 1.0_f64.next_down(), 1.0];
        assert_eq!(
            chances.map(whole_percent).map(risk_label),
            ["ok", "01", "01", "50", "99", "99", "**"]
        );
        let words = ["0%", "under 1%", "1%", "50%", "99%", "over 99%", "100%"];
        assert_eq!(chances.map(percent), words);
    }

    #[test]
    fn a_sentence_stays_as_it_is() {
        assert_eq!(sentence(&sentence(&"it is full")), "It is full.");
    }
}
