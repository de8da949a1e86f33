//! The marks on a board, and the bars, that a terminal writes as text.

use parlor_app::Mark;

/// The chance of a mine, from its whole percent, in two characters.
pub fn risk_label(percent: u8) -> String {
    match percent {
        0 => "ok".to_owned(),
        100 => "**".to_owned(),
        percent => format!("{percent:02}"),
    }
}

/// The letter for what a move leads to, or `None` for any other kind of mark.
pub fn value_letter(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Win => Some("W"),
        Mark::Draw => Some("D"),
        Mark::Loss => Some("L"),
        Mark::Unknown => Some("?"),
        _ => None,
    }
}

/// A bar of `length` signs, of which `percent` are `sign` and the rest are dots.
pub fn percent_bar(sign: char, percent: u8, length: usize) -> String {
    let filled = sign.to_string().repeat((usize::from(percent) * length).div_ceil(100));
    format!("{filled:.<length$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_has_a_sign() {
        assert_eq!([0, 1, 50, 100].map(risk_label), ["ok", "01", "50", "**"]);
    }
}
