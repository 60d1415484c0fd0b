//! What goes into the reducer, and what comes out.

use crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use crate::config::{Change, Key};
use crate::record::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since the program began. It never runs backwards.
    pub uptime: Millis,
}

#[derive(Debug)]
pub enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    /// Also sent at the start, and after a suspend.
    Resize(Rect),
    Tick,
    /// With the cause.
    SettingsNotSaved(String),
    Suspend,
    Terminate,
}

/// Work for the runtime.
#[derive(Debug, PartialEq)]
pub enum Effect {
    SaveSettings(Vec<Change>),
    Suspend,
    Quit,
}
