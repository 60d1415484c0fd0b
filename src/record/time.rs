//! Spans of time, and the order of time stamps.

use std::ops::{Add, AddAssign, Sub};

use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// How far ahead a time stamp may be and still count as past. Some file systems round their times
/// up, or take them from a server.
const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_secs(5);

pub fn utc_date(time: Timestamp) -> Date {
    utc_time(time).date()
}

pub fn utc_time(time: Timestamp) -> DateTime {
    Offset::UTC.to_datetime(time)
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
        Self {
            has_passed: time.duration_since(now) <= CLOCK_TOLERANCE,
            time,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);
    pub const SECOND: Self = Self(1000);
    /// The length of a game's start, in which fast players click about to find an opening.
    pub const START: Self = Self(3000);

    /// Whether this time on a game's clock is in its start.
    pub fn is_in_start(self) -> bool {
        self < Self::START
    }

    /// `0:42`, or `1:02:03` from an hour on.
    pub fn on_clock(self) -> String {
        let seconds = self.whole_seconds() % 60;
        let minutes = self.whole_seconds() / 60 % 60;
        let hours = self.whole_seconds() / 3600;
        if hours == 0 {
            format!("{minutes}:{seconds:02}")
        } else {
            format!("{hours}:{minutes:02}:{seconds:02}")
        }
    }

    /// `0:42.3`.
    pub fn with_tenths(self) -> String {
        let tenths = self.subsec_millis() / 100;
        format!("{}.{tenths}", self.on_clock())
    }

    /// `42.3`.
    pub fn in_tenths(self) -> String {
        let tenths = self.subsec_millis() / 100;
        format!("{}.{tenths}", self.whole_seconds())
    }

    /// Seconds to the hundredth, as players quote them: `98.41`.
    pub fn in_seconds(self) -> String {
        let hundredths = self.subsec_millis() / 10;
        format!("{}.{hundredths:02}", self.whole_seconds())
    }

    /// `part` of `whole` of this span.
    pub fn fraction(self, part: u16, whole: u16) -> Self {
        let millis = u128::from(self.0) * u128::from(part) / u128::from(whole.max(1));
        Self(millis as u64)
    }

    pub fn median(mut times: Vec<Self>) -> Option<Self> {
        times.sort_unstable();
        let upper = times.get(times.len() / 2)?;
        let lower = times[(times.len() - 1) / 2];
        Some(Self(lower.0.midpoint(upper.0)))
    }

    fn whole_seconds(self) -> u64 {
        self.0 / Self::SECOND.0
    }

    fn subsec_millis(self) -> u64 {
        self.0 % Self::SECOND.0
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero.
impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
