//! Tells keys apart from the escape sequences that crossterm reports as keys.
//!
//! A sequence that was split after its first byte arrives as `Esc [ < 0 ; 1 2 ; 5 M`. A reply in
//! the form of a string (DCS, APC or OSC) always arrives as keys: `Alt+P > | k i t t y Alt+\`.
//! Either would run as commands.

use crossterm::event::KeyCode;

use crate::config::Key;
use crate::record::Millis;

/// Esc waits this long for the rest of a sequence.
const HOLD: Millis = Millis(50);
/// For this long after Esc, what follows may still be part of a sequence.
const PATIENCE: Millis = Millis(500);
/// A reply that pauses for longer than this has been cut off, and keys count again.
const LONGEST_PAUSE: Millis = Millis::SECOND;
/// An overdue reply is expected for this long.
const OVERDUE_WAIT: Millis = Millis(5000);
/// No real sequence has more characters of parameters than this.
const LONGEST_PARAMETERS: usize = 128;
/// Only this many bytes of a reply are kept. The rest is dropped all the same.
const LONGEST_REPLY: usize = 64;

/// What the terminal really sent.
#[derive(Debug)]
pub enum Filtered {
    Key(Key),
    /// The text of a reply, without its opening and its end.
    Reply(String),
}

#[derive(Debug, Default)]
pub struct EscapeFilter {
    state: FilterState,
    /// The uptime of the last reported key.
    since: Millis,
    /// Until this uptime a reply is expected over a slow line, so every wait is longer.
    slow_until: Millis,
}

#[derive(Debug, Default)]
enum FilterState {
    #[default]
    Idle,
    /// An Esc is held back, in case a sequence follows.
    Holding,
    /// The Esc was let through, but a late sequence may still follow.
    Released,
    /// This key is held back. It came soon after a released Esc, so it may open a reply.
    Doubting(Key),
    /// Inside `ESC [` or `ESC O`, with the parameters so far.
    Sequence(String),
    /// Dropping this many more characters.
    Skipping(u8),
    /// Dropping a paste whose opening was split.
    Pasting,
    /// After the opening of a reply, which may also have been a key pressed with Alt.
    Opened,
    /// Inside a reply, with its text so far.
    Reply(String),
    /// An Esc inside a reply is held back, since it should be half of the reply's end.
    Closing(String),
}

impl EscapeFilter {
    /// Takes a reported key, and returns what has become certain with it.
    pub fn pass(&mut self, key: Key, now: Millis) -> Vec<Filtered> {
        let pause = now - self.since;
        if pause > self.patience() {
            self.state = FilterState::Idle;
        }
        let is_prompt = pause <= self.hold();
        self.since = now;

        let mut found = Vec::new();
        let state = std::mem::take(&mut self.state);
        self.state = state.after(key, is_prompt, &mut found);
        found
    }

    /// Prepares for the rest of an answer that did not come in time. `begun` is what was read of
    /// its last sequence.
    pub fn expect_rest_of(&mut self, begun: &str, now: Millis) {
        self.slow_until = now + OVERDUE_WAIT;
        for character in begun.chars() {
            let key = match character {
                '\x1b' => Key::ESC,
                _ => Key::letter(character),
            };
            self.pass(key, now);
        }
        self.release();
    }

    /// The uptime at which the key that is being held back counts as pressed.
    pub fn due(&self) -> Option<Millis> {
        match self.state {
            FilterState::Holding | FilterState::Doubting(_) => Some(self.since + self.hold()),
            FilterState::Closing(_) => Some(self.since + PATIENCE),
            _ => None,
        }
    }

    /// Returns the key that was held back, if it has waited long enough.
    pub fn release_if_due(&mut self, now: Millis) -> Option<Key> {
        if self.due()? <= now {
            self.release()
        } else {
            None
        }
    }

    /// Returns the key that was held back, which now counts as pressed.
    pub fn release(&mut self) -> Option<Key> {
        let key = self.state.held_key()?;
        self.state = if key == Key::ESC {
            FilterState::Released
        } else {
            FilterState::Idle
        };
        Some(key)
    }

    fn is_slow(&self) -> bool {
        self.since < self.slow_until
    }

    fn hold(&self) -> Millis {
        if self.is_slow() { PATIENCE } else { HOLD }
    }

    /// How long the state lasts if no key comes.
    fn patience(&self) -> Millis {
        match &self.state {
            FilterState::Pasting => HOLD,
            FilterState::Opened | FilterState::Reply(_) => LONGEST_PAUSE,
            _ if self.is_slow() => LONGEST_PAUSE,
            // It may have been a real `[` or `O`.
            FilterState::Sequence(parameters) if parameters.is_empty() => HOLD,
            _ => PATIENCE,
        }
    }
}

impl FilterState {
    fn held_key(&self) -> Option<Key> {
        match self {
            Self::Holding | Self::Closing(_) => Some(Key::ESC),
            Self::Doubting(key) => Some(*key),
            _ => None,
        }
    }

    /// The state after one more key. `is_prompt` says that it came too soon for a hand.
    fn after(self, key: Key, is_prompt: bool, found: &mut Vec<Filtered>) -> Self {
        match (self, key.typed()) {
            (Self::Holding | Self::Released | Self::Closing(_), Some('[' | 'O')) => {
                Self::Sequence(String::new())
            }
            (Self::Sequence(parameters), Some(next)) => {
                // A lost arrow would leave the cursor a cell away from where the player means it.
                if parameters.is_empty() {
                    found.extend(arrow_ending_in(next).map(Filtered::Key));
                }
                Self::in_sequence(parameters, next)
            }
            (Self::Skipping(1), Some(_)) => Self::Idle,
            (Self::Skipping(left), Some(_)) => Self::Skipping(left - 1),
            (Self::Pasting, _) => Self::Pasting,

            (Self::Holding | Self::Closing(_), Some(next)) if opens_reply(next) => Self::Opened,
            (Self::Released, Some(next)) if opens_reply(next) => Self::Doubting(key),
            (Self::Opened, Some(first)) if is_prompt => Self::Reply(first.into()),
            (Self::Opened | Self::Doubting(_), Some(first)) if begins_reply_text(first) => {
                Self::Reply(first.into())
            }
            (Self::Reply(text), _) => Self::in_reply(text, key, found),
            (Self::Closing(text), Some('\\')) => {
                found.push(Filtered::Reply(text));
                Self::Idle
            }
            // This is the end of a reply whose text has been dropped already.
            (Self::Holding | Self::Released, Some('\\')) => Self::Idle,

            (state, _) => {
                found.extend(state.held_key().map(Filtered::Key));
                Self::outside_sequence(key, found)
            }
        }
    }

    fn outside_sequence(key: Key, found: &mut Vec<Filtered>) -> Self {
        if key == Key::ESC {
            return Self::Holding;
        }
        if key.typed_with_alt().is_some_and(opens_reply) {
            return Self::Opened;
        }
        if !ends_reply_by_escape(key) {
            found.push(Filtered::Key(key));
        }
        Self::Idle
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

    /// The state after one more key of a reply.
    fn in_reply(mut text: String, key: Key, found: &mut Vec<Filtered>) -> Self {
        if key == Key::ESC {
            return Self::Closing(text);
        }
        if key == Key::BELL || ends_reply_by_escape(key) {
            found.push(Filtered::Reply(text));
            return Self::Idle;
        }
        // No reply holds an arrow or a control key, so this one was cut off.
        let Some(next) = key.typed() else {
            return Self::outside_sequence(key, found);
        };
        if text.len() < LONGEST_REPLY {
            text.push(next);
        }
        Self::Reply(text)
    }
}

/// After ESC, these open a DCS, an APC and an OSC.
fn opens_reply(character: char) -> bool {
    matches!(character, 'P' | '_' | ']')
}

/// The text of every reply that terminals are known to send begins with one of these.
fn begins_reply_text(character: char) -> bool {
    matches!(character, '>' | '!' | 'G' | '0'..='9')
}

fn ends_reply_by_escape(key: Key) -> bool {
    key.typed_with_alt() == Some('\\')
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
