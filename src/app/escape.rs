//! Tells the Esc key apart from an escape sequence that was split after its first byte.
//!
//! Such a sequence arrives as keys, such as `Esc [ < 0 ; 1 2 ; 5 M`, which would run as commands.

use crossterm::event::KeyCode;

use crate::config::Key;
use crate::record::Millis;

/// Esc waits this long for the rest of a sequence.
const HOLD: Millis = Millis(50);
/// For this long after Esc, a `[` or `O` is still taken as part of a sequence.
const PATIENCE: Millis = Millis(500);

#[derive(Debug, Default)]
pub struct EscapeFilter {
    state: State,
    since: Millis,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Idle,
    Holding,
    Released,
    /// Inside `ESC [` or `ESC O`, with the parameters so far.
    Sequence(String),
    /// Dropping this many more characters.
    Skipping(u8),
    /// Dropping a paste whose opening was split.
    Pasting,
}

impl EscapeFilter {
    /// Takes a reported key, and returns the keys that really were pressed.
    pub fn pass(&mut self, key: Key, now: Millis) -> impl Iterator<Item = Key> + use<> {
        let patience = match &self.state {
            State::Pasting => HOLD,
            // It may have been a real `[` or `O`.
            State::Sequence(so_far) if so_far.is_empty() => HOLD,
            _ => PATIENCE,
        };
        let stale = now - self.since > patience;
        let state = if stale {
            State::Idle
        } else {
            std::mem::take(&mut self.state)
        };
        let held = matches!(state, State::Holding).then_some(Key::ESC);
        let (state, passed) = match (state, key.typed()) {
            (State::Holding | State::Released, Some('[')) => {
                (State::Sequence(String::new()), [None; 2])
            }
            (State::Holding | State::Released, Some('O')) => {
                (State::Sequence(String::new()), [None; 2])
            }
            // A lost arrow would leave the cursor a cell away from where the next reveal is meant.
            (State::Sequence(so_far), Some(last @ 'A'..='D')) if so_far.is_empty() => {
                let arrows = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left];
                (
                    State::Idle,
                    [Some(Key::plain(arrows[last as usize - 'A' as usize])), None],
                )
            }
            (State::Sequence(so_far), Some(next)) => (State::after(so_far, next), [None; 2]),
            (State::Skipping(1), Some(_)) => (State::Idle, [None; 2]),
            (State::Skipping(left), Some(_)) => (State::Skipping(left - 1), [None; 2]),
            (State::Pasting, _) => (State::Pasting, [None; 2]),
            _ if key == Key::ESC => (State::Holding, [held, None]),
            _ => (State::Idle, [held, Some(key)]),
        };
        *self = Self { state, since: now };
        passed.into_iter().flatten()
    }

    /// The uptime at which the Esc that is being held back counts as pressed.
    pub fn due(&self) -> Option<Millis> {
        matches!(self.state, State::Holding).then_some(self.since + HOLD)
    }

    pub fn release_if_due(&mut self, now: Millis) -> bool {
        self.due().is_some_and(|due| due <= now) && self.release()
    }

    /// Returns whether an Esc was being held back.
    pub fn release(&mut self) -> bool {
        let was_held = self.due().is_some();
        if was_held {
            self.state = State::Released;
        }
        was_held
    }
}

impl State {
    fn after(mut so_far: String, next: char) -> Self {
        const LONGEST: usize = 32;
        match (so_far.as_str(), next) {
            // These are an X10 mouse report, and a function key of the Linux console.
            ("", 'M') => Self::Skipping(3),
            ("", '[') => Self::Skipping(1),
            ("200", '~') => Self::Pasting,
            (_, ' '..='?') if so_far.len() < LONGEST => {
                so_far.push(next);
                Self::Sequence(so_far)
            }
            _ => Self::Idle,
        }
    }
}
