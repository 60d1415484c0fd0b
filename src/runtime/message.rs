//! What the other threads tell the event loop.

use crate::app::Event;

pub enum Message {
    Event(Event),
    /// The process was stopped from outside, and the terminal's modes may be gone.
    #[cfg(unix)]
    Continued,
}
