//! Keeps a held or hasty key from sweeping a result away.
//!
//! Terminals report a held key as more presses, so only the timing can tell it from a new press.

use crate::config::Key;
use crate::record::Millis;

/// No key passes a result sooner than this.
const HASTE: Millis = Millis(500);
/// Keyboards begin to repeat after 250 to 660 ms.
const LONGEST_REPEAT_DELAY: Millis = Millis(700);
/// After that they repeat at least four times a second.
const LONGEST_REPEAT_GAP: Millis = Millis(250);

#[derive(Default)]
pub struct ResultGuard {
    latest: Option<Press>,
    before: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    at: Millis,
}

impl ResultGuard {
    pub fn note(&mut self, key: Key, at: Millis) {
        self.before = self.latest.replace(Press { key, at });
    }

    /// Whether the latest press was made on purpose, after the result at this uptime.
    pub fn lets_pass(&self, result_at: Millis) -> bool {
        let Some(latest) = self.latest else { return true };
        let repeats = |before: Press| {
            let gap =
                if before.at <= result_at { LONGEST_REPEAT_DELAY } else { LONGEST_REPEAT_GAP };
            before.key == latest.key && latest.at - before.at <= gap
        };
        latest.at - result_at >= HASTE && !self.before.is_some_and(repeats)
    }
}
