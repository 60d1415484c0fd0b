//! Keeps a held or hasty key from sweeping a result away.
//!
//! Terminals report a held key as more presses, so only the timing can tell it from a new press.

use crate::config::Key;
use crate::record::Millis;

/// A result stays on screen for at least this long, whatever is pressed.
const HASTE: Millis = Millis(500);
/// Keyboards begin to repeat after 250 to 660 ms.
const LONGEST_REPEAT_DELAY: Millis = Millis(700);
/// After that they repeat at least four times a second.
const LONGEST_REPEAT_GAP: Millis = Millis(250);
/// Most keyboards repeat far faster than this, and few fingers tap so fast.
const USUAL_REPEAT_GAP: Millis = Millis(110);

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

    /// Whether the latest press was made on purpose, after the result at this uptime. Only a pause
    /// longer than any repeat delay shows for sure that the key was let go.
    pub fn lets_pass(&self, result_at: Millis) -> bool {
        let is_late_enough = self
            .latest
            .is_none_or(|latest| latest.at - result_at >= HASTE);
        is_late_enough && self.gap().is_none_or(|gap| gap > LONGEST_REPEAT_DELAY)
    }

    /// Whether the key is being tapped again and again, which would never pass a result.
    pub fn is_tapped(&self, result_at: Millis) -> bool {
        let is_second_tap = self.before.is_some_and(|before| before.at > result_at);
        is_second_tap && self.gap().is_some_and(|gap| gap > LONGEST_REPEAT_GAP)
    }

    /// Whether the latest press probably repeats a key that has been down since this uptime. It
    /// trusts a press sooner than `lets_pass` does, so it suits screens where little is at stake.
    pub fn is_held(&self, since: Millis) -> bool {
        let is_first_repeat = self.before.is_some_and(|before| before.at <= since);
        let longest = if is_first_repeat {
            LONGEST_REPEAT_DELAY
        } else {
            LONGEST_REPEAT_GAP
        };
        self.gap().is_some_and(|gap| gap <= longest)
    }

    /// Whether the latest press came as quickly as a held key's later repeats do.
    pub fn is_repeating(&self) -> bool {
        self.gap().is_some_and(|gap| gap <= USUAL_REPEAT_GAP)
    }

    /// The time between the last two presses, if they were of one key.
    fn gap(&self) -> Option<Millis> {
        let before = self.before?;
        let latest = self.latest?;
        if before.key == latest.key {
            Some(latest.at - before.at)
        } else {
            None
        }
    }
}
