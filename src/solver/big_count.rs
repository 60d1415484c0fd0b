//! Counts of arrangements, which outgrow `f64` on large boards.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2 to the 256th, built from its exponent bits because `powi` is not `const`.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits * BASE^scale`. It neither overflows nor underflows, so it is zero only if nothing was
/// counted. Rounding can therefore never make a cell look certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BigCount {
    digits: f64,
    scale: u32,
}

impl BigCount {
    pub const ZERO: Self = Self {
        digits: 0.0,
        scale: 0,
    };
    pub const ONE: Self = Self {
        digits: 1.0,
        scale: 0,
    };

    /// Moves `digits` by one power of `BASE`, if it has left the range from 1 to `BASE`.
    fn new(digits: f64, scale: u32) -> Self {
        if digits >= BASE {
            Self {
                digits: digits / BASE,
                scale: scale + 1,
            }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 && scale > 0 {
            Self {
                digits: digits * BASE,
                scale: scale - 1,
            }
        } else {
            Self { digits, scale: 0 }
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    pub fn times(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }

    /// This count as a share of a larger one.
    pub fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.scale as i32 - whole.scale as i32)
    }
}

impl Add for BigCount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / BASE, large.scale),
            // The smaller count is below the precision of the larger.
            _ => large,
        }
    }
}

impl AddAssign for BigCount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for BigCount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Sum for BigCount {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}
