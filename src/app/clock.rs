//! A game's stopwatch.

use crate::record::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    elapsed: Millis,
    /// While it runs: the uptime at which `elapsed` was true.
    read_at: Option<Millis>,
}

impl Clock {
    /// Stopped.
    pub fn at(elapsed: Millis) -> Self {
        Self { elapsed, read_at: None }
    }

    /// Brings the clock up to `uptime`, and from then on runs or stops it.
    pub fn advance(&mut self, uptime: Millis, running: bool) {
        self.elapsed = self.elapsed + (uptime - self.read_at.unwrap_or(uptime));
        self.read_at = running.then_some(uptime);
    }

    pub fn elapsed(self) -> Millis {
        self.elapsed
    }

    pub fn until_next_second(self) -> Option<Millis> {
        self.read_at.map(|_| Millis::SECOND - Millis(self.elapsed.0 % Millis::SECOND.0))
    }
}
