//! Numbers and errors in words, the same in every front end.

use std::fmt::Display;

use parlor_core::Phrase;
pub use parlor_core::percent::{percent, whole_percent};
use time::{Date, OffsetDateTime};

use crate::Millis;

/// The chance of a mine, from its [`whole_percent`], in two characters.
pub fn risk_label(percent: u8) -> String {
    match percent {
        0 => "ok".to_owned(),
        100 => "**".to_owned(),
        percent => format!("{percent:02}"),
    }
}

/// `count` of `noun`: `1 flag`, `2 flags`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The UTC day of a time, as `2026-01-31`.
pub fn date(at: Millis) -> String {
    let moment = OffsetDateTime::from_unix_timestamp((at / 1000) as i64);
    moment.map(|moment| moment.date().to_string()).unwrap_or_default()
}

/// The [`date`] of a UTC day, counted from 1970.
pub fn day_name(day: u64) -> String {
    date(day.saturating_mul(86_400_000))
}

/// The start of a [`date`].
pub fn read_date(text: &str) -> Option<Millis> {
    let [year, month, day] = Vec::from_iter(text.trim().split('-'))[..] else { return None };
    let month = month.parse::<u8>().ok()?.try_into().ok()?;
    let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    Millis::try_from(date.midnight().assume_utc().unix_timestamp() * 1000).ok()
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
    fn only_a_certainty_has_a_sign() {
        assert_eq!([0, 1, 50, 100].map(risk_label), ["ok", "01", "50", "**"]);
    }

    #[test]
    fn a_sentence_stays_as_it_is() {
        assert_eq!(sentence(&sentence(&"it is full")), "It is full.");
    }
}
