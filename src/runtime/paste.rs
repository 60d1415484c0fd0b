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
/// In bytes, and more than the largest board needs. The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 20;

/// Reads the burst that begins with `first`, and gives its events, or one `Paste` in their place.
/// `next` gives the following event if one comes within the given time.
pub fn gather(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let (mut keys, mut text, mut changes) = (Vec::new(), String::new(), 0);
    let mut latest = Some(first);
    while let Some(event) = latest.take_if(|event| is_release(event) || typed(event).is_some()) {
        if let Some(character) = typed(&event).filter(|_| text.len() < LONGEST_PASTE) {
            changes += usize::from(!text.ends_with(character));
            text.push(character);
        }
        if changes >= FEWEST_CHANGES {
            latest = next(PASTE_GAP);
        } else {
            keys.push(event);
            latest = (keys.len() < MOST_KEYS).then(|| next(BURST_GAP)).flatten();
        }
    }
    let mut events = if changes >= FEWEST_CHANGES {
        vec![Event::Paste(text)]
    } else {
        keys
    };
    events.extend(latest);
    events
}

fn is_release(event: &Event) -> bool {
    matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release)
}

/// The character that a paste would have held to cause this event.
fn typed(event: &Event) -> Option<char> {
    let Event::Key(press) = event else {
        return None;
    };
    let key = Key::new(press.code, press.modifiers);
    match press.code {
        _ if is_release(event) => None,
        // A pasted line feed comes as Ctrl+Enter or Ctrl+J.
        code if code == KeyCode::Enter || key == Key::ENTER => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => key.typed(),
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

    /// Each piece is the milliseconds before each of its keys, and the keys. As on Windows, a
    /// release follows each press. Releases are left out of the result.
    fn gathered(pieces: &[(u64, &str)]) -> Vec<Event> {
        let mut script = VecDeque::new();
        for &(wait, keys) in pieces {
            for key in keys.chars() {
                let code = KeyCode::Char(key);
                let release =
                    KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
                script.extend([(wait, press(key)), (0, Event::Key(release))]);
            }
        }
        let mut events = Vec::new();
        while let Some((_, first)) = script.pop_front() {
            events.extend(gather(first, |patience| {
                let is_in_time = Duration::from_millis(script.front()?.0) <= patience;
                is_in_time
                    .then(|| script.pop_front())
                    .flatten()
                    .map(|(_, event)| event)
            }));
        }
        events
            .into_iter()
            .filter(|event| !is_release(event))
            .collect()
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
            assert_eq!(
                gathered(&[(wait, keys)]),
                keys.chars().map(press).collect::<Vec<_>>()
            );
        }
    }

    #[test]
    fn the_rest_of_an_overlong_paste_does_not_run_as_commands() {
        let text = "fq".repeat(LONGEST_PASTE / 2);
        let mut keys = text.chars().chain("rest".chars()).map(press);
        let events = gather(keys.next().unwrap(), |_| keys.next());
        assert!(events == [Event::Paste(text.clone())] && keys.next().is_none());
    }
}
