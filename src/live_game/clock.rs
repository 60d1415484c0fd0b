//! The present time, and a game's stopwatch.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::record::{Millis, utc_date};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The time since the program began. It never runs backwards.
    pub uptime: Millis,
    pub wall: Timestamp,
}

impl Now {
    /// The date in UTC, so that everyone gets the same daily board.
    pub fn today(self) -> Date {
        utc_date(self.wall)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    elapsed: Millis,
    /// The uptime at which `elapsed` was last updated. It is `None` while the clock is stopped.
    updated_at: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(elapsed: Millis) -> Self {
        Self {
            elapsed,
            updated_at: None,
        }
    }

    /// Brings the clock up to `uptime`, and lets it run on.
    pub fn run(&mut self, uptime: Millis) {
        self.stop(uptime);
        self.updated_at = Some(uptime);
    }

    pub fn stop(&mut self, uptime: Millis) {
        if let Some(updated_at) = self.updated_at.take() {
            self.elapsed += uptime - updated_at;
        }
    }

    pub fn elapsed(self) -> Millis {
        self.elapsed
    }

    /// How long until the clock shows another second. A stopped clock never does.
    pub fn until_next_second(self) -> Option<Millis> {
        let into_second = Millis(self.elapsed.0 % Millis::SECOND.0);
        self.updated_at
            .is_some()
            .then_some(Millis::SECOND - into_second)
    }
}
