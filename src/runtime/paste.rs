//! Tells a paste from typing, on a terminal that sends a paste as key presses.
//!
//! crossterm has no bracketed paste on Windows, where a pasted text would run as commands.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind};

use crate::config::Key;

/// Keys that follow each other this closely are one burst. A held key repeats every 30 ms or so.
const BURST_GAP: Duration = Duration::from_millis(5);
/// A long paste comes in pieces, so once a burst is known to be one it may pause for longer.
const PASTE_GAP: Duration = Duration::from_millis(25);
/// A paste has at least this many characters that differ from the one before. Fingers that land
/// together give two or three, and a held key whose repeats have piled up gives one.
const FEWEST_CHANGES: usize = 4;
/// A burst that is still no paste after this many keys is passed on as keys.
const MOST_KEYS: usize = 4096;
/// This many bytes are more than the largest board needs. The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 20;

/// Reads the burst that begins with `first`, and gives its events, or one `Paste` in their place.
/// `next` gives the following event if one comes within the given time.
pub fn gather(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let mut burst = Burst::default();
    let mut latest = Some(first);
    while let Some(event) = latest.take_if(|event| may_be_pasted(event)) {
        burst.add(event);
        latest = burst.patience().and_then(&mut next);
    }

    // An event that ended the burst follows it.
    let mut events = burst.into_events();
    events.extend(latest);
    events
}

/// Keys that came in quick succession.
#[derive(Default)]
struct Burst {
    /// The events, which are kept only until the burst turns out to be a paste.
    keys: Vec<Event>,
    text: String,
    /// How many characters of the text differ from the one before.
    changes: usize,
}

impl Burst {
    fn add(&mut self, event: Event) {
        if let Some(character) = typed(&event)
            && self.text.len() < LONGEST_PASTE
        {
            if !self.text.ends_with(character) {
                self.changes += 1;
            }
            self.text.push(character);
        }
        if !self.is_paste() {
            self.keys.push(event);
        }
    }

    fn is_paste(&self) -> bool {
        self.changes >= FEWEST_CHANGES
    }

    /// How long to wait for the next event, or `None` if the burst ends here.
    fn patience(&self) -> Option<Duration> {
        if self.is_paste() {
            Some(PASTE_GAP)
        } else if self.keys.len() < MOST_KEYS {
            Some(BURST_GAP)
        } else {
            None
        }
    }

    fn into_events(self) -> Vec<Event> {
        if self.is_paste() {
            vec![Event::Paste(self.text)]
        } else {
            self.keys
        }
    }
}

fn may_be_pasted(event: &Event) -> bool {
    is_release(event) || typed(event).is_some()
}

fn is_release(event: &Event) -> bool {
    matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release)
}

/// The character that a paste would have held to cause this event.
fn typed(event: &Event) -> Option<char> {
    let Event::Key(press) = event else {
        return None;
    };
    if is_release(event) {
        return None;
    }

    let key = Key::new(press.code, press.modifiers);
    // A pasted line feed comes as Ctrl+Enter or Ctrl+J.
    if press.code == KeyCode::Enter || key == Key::ENTER {
        Some('\n')
    } else if press.code == KeyCode::Tab {
        Some('\t')
    } else {
        key.typed()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    fn press(character: char) -> Event {
        Event::Key(match character {
            '\n' => KeyCode::Enter.into(),
            '←' => KeyCode::Left.into(),
            _ => KeyCode::Char(character).into(),
        })
    }

    fn release(character: char) -> Event {
        let code = KeyCode::Char(character);
        Event::Key(KeyEvent::new_with_kind(
            code,
            KeyModifiers::NONE,
            KeyEventKind::Release,
        ))
    }

    /// Events that are yet to come, each with the pause before it.
    type Upcoming = VecDeque<(Duration, Event)>;

    fn next_within(upcoming: &mut Upcoming, patience: Duration) -> Option<Event> {
        let (pause, _) = upcoming.front()?;
        if *pause > patience {
            return None;
        }
        upcoming.pop_front().map(|(_, event)| event)
    }

    /// Each piece is a pause in milliseconds, and keys that each come after such a pause. As on
    /// Windows, a release follows each press. Releases are left out of the result.
    fn gathered(pieces: &[(u64, &str)]) -> Vec<Event> {
        let mut upcoming = Upcoming::new();
        for &(pause, keys) in pieces {
            for key in keys.chars() {
                upcoming.push_back((Duration::from_millis(pause), press(key)));
                upcoming.push_back((Duration::ZERO, release(key)));
            }
        }

        let mut events = Vec::new();
        while let Some((_, first)) = upcoming.pop_front() {
            let burst = gather(first, |patience| next_within(&mut upcoming, patience));
            events.extend(burst);
        }
        events.retain(|event| !is_release(event));
        events
    }

    #[test]
    fn a_burst_of_text_is_one_paste_even_if_it_comes_in_pieces() {
        let events = gathered(&[(0, "4x6-1-1"), (20, "-"), (0, "100a0\n←"), (300, "f")]);
        assert_eq!(
            events,
            [
                Event::Paste("4x6-1-1-100a0\n".into()),
                press('←'),
                press('f')
            ]
        );
    }

    #[test]
    fn quick_play_and_a_held_key_stay_keys() {
        let piled_up = "l".repeat(2 * MOST_KEYS) + "j";
        for (wait, keys) in [
            (10, "jfl kf hjkl"),
            (30, "llllllll"),
            (0, "jf "),
            (0, &piled_up),
        ] {
            let presses: Vec<_> = keys.chars().map(press).collect();
            assert_eq!(gathered(&[(wait, keys)]), presses);
        }
    }

    #[test]
    fn the_rest_of_an_overlong_paste_does_not_run_as_commands() {
        let text = "fq".repeat(LONGEST_PASTE / 2);
        let mut keys = text.chars().chain("rest".chars()).map(press);
        let events = gather(keys.next().unwrap(), |_| keys.next());
        // `assert_eq` would print a mebibyte of text on failure.
        assert!(events == [Event::Paste(text.clone())]);
        assert!(keys.next().is_none());
    }
}
