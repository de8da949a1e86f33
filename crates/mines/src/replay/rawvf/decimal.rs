//! Decimal numbers as whole thousandths, without the rounding errors of a float.

use std::fmt;

/// The thousandths in a number such as `-1.25` or `1,25`.
pub(super) fn read(number: &str) -> Option<i64> {
    let (sign, digits) = number.strip_prefix('-').map_or((1, number), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    if digits.is_empty() || !whole.bytes().chain(fraction.bytes()).all(|c| c.is_ascii_digit()) {
        return None;
    }
    let mut digits = whole.bytes().chain(fraction.bytes().chain(*b"000").take(3));
    let thousandths =
        digits.try_fold(0_i64, |sum, c| sum.checked_mul(10)?.checked_add((c - b'0').into()));
    Some(sign * thousandths?)
}

/// Displays thousandths as a decimal number.
pub(super) struct Decimal(pub u64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
