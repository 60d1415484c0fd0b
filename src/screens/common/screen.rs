//! What the app asks of a screen.

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::job::JobResult;
use super::route::{HelpTopic, Route};
use super::start::Start;
use crate::config::{Action, Direction, Key};
use crate::engine::Pos;
use crate::record::Millis;
use crate::store::Loaded;
use crate::widgets::window::last_line;
use crate::widgets::{KeyButton, Target};

/// Any screen but the live game's board, which needs more than a [`Context`] to take its input.
pub trait Screen: ScreenView {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav;
}

/// How a screen shows itself. Only the screen on top is drawn, and only in a usable window.
pub trait ScreenView: Any {
    fn draw(&self, cx: &Context, buf: &mut Buffer);

    /// The buttons of the key bar. The app draws them, and turns their clicks into keys.
    fn keys(&self, cx: &Context) -> Vec<KeyButton>;

    /// The line for the key bar, unless the screen needs it for something else.
    fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        Some(last_line(cx.area))
    }

    fn hit_test(&self, _at: Position, _cx: &Context) -> Option<Target> {
        None
    }

    /// Where the terminal's hidden cursor should rest. Screen readers and magnifiers follow it.
    fn focus(&self, _cx: &Context) -> Option<Position> {
        None
    }

    /// How long from now until the screen changes by itself.
    fn next_tick(&self, _cx: &Context) -> Option<Millis> {
        None
    }

    /// An animation gets a tick for each frame, and the whole screen is repainted when it ends.
    fn is_animating(&self, _cx: &Context) -> bool {
        false
    }

    /// While this is false the terminal keeps the mouse, so that text can be selected.
    fn takes_mouse(&self) -> bool {
        true
    }
}

#[derive(Debug)]
pub enum Input {
    Key(Key),
    Gesture(Gesture),
    Paste(String),
    /// Time has passed. One comes with every event, before its own input.
    Tick,
    Opened,
    Resized,
    /// The screen that lay over this one has closed.
    Uncovered,
    /// The program is about to be stopped, as by Ctrl+Z.
    Suspended,
    /// The result of the job that this screen started.
    Job(JobResult),
    /// The store's answer to a `Query`.
    Loaded(Loaded),
    /// The context now holds the stored progress in Learn.
    ProgressRead,
}

/// A second click this soon may be the other half of a double click.
pub const DOUBLE_CLICK: Millis = Millis(400);

/// What a sequence of mouse reports comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Target),
    RightClick(Target),
    Chord(Target),
    Hover(Target),
    /// The left button went down on one cell, and is held over the same or another.
    Drag {
        from: Pos,
        to: Pos,
    },
    Wheel(Direction),
}

/// Where to go after an input.
#[derive(Debug)]
pub enum Nav {
    Stay,
    Open(Route),
    Replace(Route),
    Back,
    /// Makes this the live game, and shows it.
    Play(Start),
    Quit,
}

impl Nav {
    /// What an action means on a screen that has no other use for it.
    pub fn default_for(action: Option<Action>) -> Self {
        match action {
            Some(Action::Quit) => Self::Quit,
            Some(Action::Menu) => Self::Back,
            Some(Action::Help) => Self::Open(Route::Help(HelpTopic::Rules)),
            _ => Self::Stay,
        }
    }
}
