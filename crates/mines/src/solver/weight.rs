//! Numbers that count layouts.
//!
//! Counts are only ever added and multiplied, and each is 0 or at least 1. Nothing can underflow,
//! so a zero is exact, and means "impossible".

use std::ops::{AddAssign, Mul};

pub(crate) trait Weight: Copy + AddAssign + Mul<Output = Self> {
    const ZERO: Self;
    fn of(small: u32) -> Self;
    fn from_huge(huge: Huge) -> Self;
    fn to_huge(self) -> Huge;
    fn is_zero(self) -> bool;
    /// `self / whole`.
    fn share_of(self, whole: Self) -> f64;
}

/// The most cells whose layouts an `f64` can count: there are fewer than 2^1000.
pub(super) const CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;

    #[inline]
    fn of(small: u32) -> Self {
        small.into()
    }

    #[inline]
    fn from_huge(huge: Huge) -> Self {
        huge.share_of(Huge::of(1))
    }

    fn to_huge(self) -> Huge {
        Huge::new(self, 0)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    #[inline]
    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `digits * BASE^scale`, for counts beyond an `f64`. `digits` is 0, or from 1 up to `BASE`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Huge {
    digits: f64,
    scale: i32,
}

/// 2^500, so that a product of two `digits` is still finite.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

impl Huge {
    #[inline]
    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits * (1.0 / BASE), scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }

    fn over(self, divisor: Self) -> Self {
        Self::new(self.digits / divisor.digits, self.scale - divisor.scale)
    }
}

impl Mul for Huge {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl AddAssign for Huge {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        let (large, small) =
            if self.scale >= other.scale { (*self, other) } else { (other, *self) };
        *self = match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits * (1.0 / BASE), large.scale),
            _ => large,
        };
    }
}

impl Weight for Huge {
    const ZERO: Self = Self { digits: 0.0, scale: 0 };

    #[inline]
    fn of(small: u32) -> Self {
        Self { digits: small.into(), scale: 0 }
    }

    fn from_huge(huge: Huge) -> Self {
        huge
    }

    fn to_huge(self) -> Huge {
        self
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    #[inline]
    fn share_of(self, whole: Self) -> f64 {
        let share = self.digits / whole.digits;
        match self.scale - whole.scale {
            0 => share,
            _ if self.is_zero() => 0.0,
            gap => share * BASE.powi(gap.signum()) * BASE.powi(gap - gap.signum()),
        }
    }
}

/// Binomial coefficients, from a table of factorials that grows as needed.
#[derive(Debug, Default)]
pub(super) struct Binomials {
    factorials: Vec<Huge>,
}

impl Binomials {
    /// The ways to put `mines` mines in `cells` cells.
    #[inline]
    pub fn ways(&mut self, cells: usize, mines: isize) -> Huge {
        let Some(mines) = usize::try_from(mines).ok().filter(|&mines| mines <= cells) else {
            return Huge::ZERO;
        };
        for next in self.factorials.len()..=cells {
            let last = self.factorials.last();
            self.factorials.push(last.map_or(Huge::of(1), |&last| last * Huge::of(next as u32)));
        }
        self.factorials[cells].over(self.factorials[mines] * self.factorials[cells - mines])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binomials_obey_pascals_rule_far_beyond_f64() {
        let mut binomials = Binomials::default();
        assert_eq!(f64::from_huge(binomials.ways(52, 5)).round(), 2_598_960.0);
        for (cells, mines) in [(10, 0), (10, 10), (900, 450), (65_025, 3), (65_025, 30_000)] {
            let mut sum = binomials.ways(cells - 1, mines - 1);
            sum += binomials.ways(cells - 1, mines);
            assert!((sum.share_of(binomials.ways(cells, mines)) - 1.0).abs() < 1e-13);
        }
    }
}
