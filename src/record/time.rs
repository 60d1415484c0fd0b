//! Spans of time, and the order of time stamps.

use std::ops::{Add, Sub};

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

pub fn utc_date(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

/// Orders time stamps from the oldest to the newest. One in the future comes from a wrong clock. It
/// counts as older than all others, or it would outrank every game until that time comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recency {
    has_passed: bool,
    time: Timestamp,
}

impl Recency {
    pub fn of(time: Timestamp, now: Timestamp) -> Self {
        /// Some file systems round their times up, or take them from a server.
        const TOLERANCE: SignedDuration = SignedDuration::from_secs(5);
        Self {
            has_passed: time.duration_since(now) <= TOLERANCE,
            time,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);
    pub const SECOND: Self = Self(1000);

    /// `0:42`, or `1:02:03` from an hour on.
    pub fn on_clock(self) -> String {
        let (minutes, seconds) = (self.0 / 60_000, self.0 / 1000 % 60);
        match minutes / 60 {
            0 => format!("{minutes}:{seconds:02}"),
            hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
        }
    }

    /// `0:42.3`.
    pub fn with_tenths(self) -> String {
        format!("{}.{}", self.on_clock(), self.0 % 1000 / 100)
    }

    /// `42.3`.
    pub fn in_tenths(self) -> String {
        format!("{}.{}", self.0 / 1000, self.0 % 1000 / 100)
    }

    /// Seconds to the hundredth, as players quote them: `98.41`.
    pub fn in_seconds(self) -> String {
        format!("{}.{:02}", self.0 / 1000, self.0 % 1000 / 10)
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
