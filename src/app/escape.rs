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
/// No real sequence has more characters of parameters than this.
const LONGEST_PARAMETERS: usize = 32;

#[derive(Debug, Default)]
pub struct EscapeFilter {
    state: FilterState,
    /// The uptime of the last reported key.
    since: Millis,
}

#[derive(Debug, Default)]
enum FilterState {
    #[default]
    Idle,
    /// An Esc is held back, in case a sequence follows.
    Holding,
    /// The Esc was let through, but a late sequence may still follow.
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
    pub fn pass(&mut self, key: Key, now: Millis) -> Vec<Key> {
        if now - self.since > self.state.patience() {
            self.state = FilterState::Idle;
        }
        self.since = now;

        let mut pressed = Vec::new();
        self.state = match (std::mem::take(&mut self.state), key.typed()) {
            (FilterState::Holding | FilterState::Released, Some('[' | 'O')) => {
                FilterState::Sequence(String::new())
            }
            (FilterState::Sequence(parameters), Some(next)) => {
                // A lost arrow would leave the cursor a cell away from where the player means it.
                if parameters.is_empty() {
                    pressed.extend(arrow_ending_in(next));
                }
                FilterState::in_sequence(parameters, next)
            }
            (FilterState::Skipping(1), Some(_)) => FilterState::Idle,
            (FilterState::Skipping(left), Some(_)) => FilterState::Skipping(left - 1),
            (FilterState::Pasting, _) => FilterState::Pasting,
            (state, _) => {
                if let FilterState::Holding = state {
                    pressed.push(Key::ESC);
                }
                if key == Key::ESC {
                    FilterState::Holding
                } else {
                    pressed.push(key);
                    FilterState::Idle
                }
            }
        };
        pressed
    }

    /// The uptime at which the Esc that is being held back counts as pressed.
    pub fn due(&self) -> Option<Millis> {
        match self.state {
            FilterState::Holding => Some(self.since + HOLD),
            _ => None,
        }
    }

    /// Returns whether an Esc has waited long enough, and now counts as pressed.
    pub fn release_if_due(&mut self, now: Millis) -> bool {
        match self.due() {
            Some(due) if due <= now => self.release(),
            _ => false,
        }
    }

    /// Returns whether an Esc was being held back.
    pub fn release(&mut self) -> bool {
        let was_held = self.due().is_some();
        if was_held {
            self.state = FilterState::Released;
        }
        was_held
    }
}

impl FilterState {
    /// How long this state lasts if no key comes.
    fn patience(&self) -> Millis {
        match self {
            Self::Pasting => HOLD,
            // It may have been a real `[` or `O`.
            Self::Sequence(parameters) if parameters.is_empty() => HOLD,
            _ => PATIENCE,
        }
    }

    /// The state after one more character of a sequence.
    fn in_sequence(mut parameters: String, next: char) -> Self {
        match (parameters.as_str(), next) {
            // An X10 mouse report has three more bytes.
            ("", 'M') => Self::Skipping(3),
            // A function key of the Linux console has one more.
            ("", '[') => Self::Skipping(1),
            ("200", '~') => Self::Pasting,
            (_, ' '..='?') if parameters.len() < LONGEST_PARAMETERS => {
                parameters.push(next);
                Self::Sequence(parameters)
            }
            _ => Self::Idle,
        }
    }
}

/// The arrow key whose sequence ends in this letter.
fn arrow_ending_in(letter: char) -> Option<Key> {
    let code = match letter {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        _ => return None,
    };
    Some(Key::plain(code))
}
