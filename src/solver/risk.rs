//! The chance that a cell holds a mine.

/// A probability that is exactly 0 or 1 only where that is proved.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Risk(f64);

impl Risk {
    pub const SAFE: Self = Self(0.0);
    pub const MINE: Self = Self(1.0);

    /// A risk that is not proved, and so is kept strictly between 0 and 1.
    pub fn uncertain(probability: f64) -> Self {
        if probability.is_nan() {
            return Self(0.5);
        }
        Self(probability.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    pub fn probability(self) -> f64 {
        self.0
    }

    pub fn is_certain(self) -> bool {
        self == Self::SAFE || self == Self::MINE
    }

    /// Rounded, but to 0 or 100 only if certain.
    pub fn percent(self) -> u8 {
        let rounded = (self.0 * 100.0).round() as u8;
        if self.is_certain() {
            rounded
        } else {
            rounded.clamp(1, 99)
        }
    }
}
