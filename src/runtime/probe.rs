//! Asks the terminal for its name and version, which tell whether it can show pictures.

use std::time::{Duration, Instant};

use super::terminal;
use crate::app::Event;
use crate::config::Key;

const ASK_VERSION: &[u8] = b"\x1b[>q";
/// Every terminal answers this, so its answer shows that no version is still to come.
const ASK_ATTRIBUTES: &[u8] = b"\x1b[c";

const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Only this many bytes of a sequence are kept.
const LONGEST_SEQUENCE: usize = 256;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;

/// Asks, and reads the answer. The terminal must be in raw mode, and crossterm must not be reading
/// it yet. Keys that are typed meanwhile are dropped, apart from Ctrl+C.
pub fn ask_and_wait() -> Vec<Event> {
    let deadline = Instant::now() + LONGEST_WAIT;
    // If the terminal is gone, the read ends at once and the event loop finds out.
    let _ = terminal::send(&[ASK_VERSION, ASK_ATTRIBUTES].concat());

    let mut answer = VersionAnswer::default();
    while !answer.is_complete()
        && let Some(byte) = read_byte(deadline)
    {
        answer.push(byte);
    }
    answer.into_events()
}

/// Asks while crossterm reads the terminal. The reducer picks the answer out of the keys.
pub fn ask() {
    let _ = terminal::send(ASK_VERSION);
}

#[derive(Default)]
struct VersionAnswer {
    /// What has come since the last ESC, with that ESC.
    sequence: Vec<u8>,
    /// The text of the reply that names the terminal.
    version: Option<String>,
    is_interrupted: bool,
}

impl VersionAnswer {
    fn push(&mut self, byte: u8) {
        if byte == CTRL_C {
            self.is_interrupted = true;
            return;
        }
        if byte == ESC {
            if let Some(text) = self.sequence.strip_prefix(b"\x1bP")
                && text.starts_with(b">|")
            {
                self.version = Some(String::from_utf8_lossy(text).into());
            }
            self.sequence.clear();
        }
        if self.sequence.len() < LONGEST_SEQUENCE {
            self.sequence.push(byte);
        }
    }

    /// Whether the attributes have come, as in `ESC [ ? 6 2 ; c`.
    fn is_complete(&self) -> bool {
        self.sequence.starts_with(b"\x1b[?") && self.sequence.ends_with(b"c")
    }

    fn into_events(self) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.is_complete() {
            let begun = String::from_utf8_lossy(&self.sequence);
            events.push(Event::AnswerOverdue(begun.into()));
        }
        events.push(Event::Version(self.version));
        if self.is_interrupted {
            events.push(Event::Key(Key::INTERRUPT));
        }
        events
    }
}

/// Reads one byte only, so that the keys after the answer are left for crossterm.
#[cfg(unix)]
fn read_byte(deadline: Instant) -> Option<u8> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{Errno, read};

    let stdin = rustix::stdio::stdin();
    let mut sources = [PollFd::new(&stdin, PollFlags::IN)];
    loop {
        let time_left = deadline.checked_duration_since(Instant::now())?;
        let timeout = Timespec::try_from(time_left).ok()?;
        if poll(&mut sources, Some(&timeout)) != Err(Errno::INTR) {
            break;
        }
    }
    if !sources[0].revents().contains(PollFlags::IN) {
        return None;
    }

    let mut byte = [0];
    let count = read(stdin, &mut byte).ok()?;
    (count == 1).then_some(byte[0])
}

/// No terminal is asked on Windows, whose console gives no bytes to read.
#[cfg(not(unix))]
fn read_byte(_deadline: Instant) -> Option<u8> {
    None
}
