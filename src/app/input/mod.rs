//! Cleans up what the terminal reports, and hands it to the screen on top.

mod escape;
mod pointer;

use crossterm::event::MouseEvent;
use ratatui::layout::Position;

pub use pointer::{Gesture, Pressed};

use super::App;
use super::layout::{self, Target};
use super::screens::Screen;
use crate::config::{Action, Key};
use crate::engine::Face;
use crate::record::Millis;
use escape::EscapeFilter;
use pointer::Pointer;

const DOUBLE_CLICK: Millis = Millis(400);

/// What the terminal should report of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseMode {
    Off,
    Drags,
    Motion,
}

#[derive(Debug, Default)]
pub struct Input {
    pub escape: EscapeFilter,
    pub pointer: Pointer,
    /// Where and when a click last changed the screen.
    last_choice: Option<(Position, Millis)>,
}

impl App {
    pub fn mouse_mode(&self) -> MouseMode {
        match self.settings.mouse {
            // The terminal gets the mouse back, for selecting the code.
            _ if matches!(self.screen(), Screen::Share { is_selecting: true, .. }) => {
                MouseMode::Off
            }
            true if self.settings.game.cursor_follows_pointer => MouseMode::Motion,
            true => MouseMode::Drags,
            false => MouseMode::Off,
        }
    }

    pub(super) fn on_key_report(&mut self, key: Key) {
        for key in self.input.escape.pass(key, self.now.uptime) {
            self.press(key);
        }
    }

    pub(super) fn release_held_escape(&mut self) {
        if self.input.escape.release_if_due(self.now.uptime) {
            self.press(Key::ESC);
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        match key.small() {
            Key::INTERRUPT => self.quit(),
            Key::SUSPEND => self.suspend(),
            _ if layout::is_usable(self.area) => {
                self.notice = None;
                self.on_key(key);
            }
            // A move made blind could lose the game.
            _ if self.settings.keymap.action(key) == Some(Action::Quit) => self.quit(),
            _ => {}
        }
    }

    pub(super) fn on_mouse_report(&mut self, report: MouseEvent) {
        if self.mouse_mode() == MouseMode::Off || !layout::is_usable(self.area) {
            return;
        }
        if self.input.escape.release() {
            self.press(Key::ESC);
        }
        let (place, now) = (Position::new(report.column, report.row), self.now.uptime);
        let target = self.target_at(place);
        let Some(gesture) = self.input.pointer.track(report, target) else { return };
        if !matches!(gesture, Gesture::Hover(_) | Gesture::Wheel(_)) {
            self.notice = None;
        }
        // The second half of a double click must not act on the screen that the first half opened.
        let is_echo = self
            .input
            .last_choice
            .is_some_and(|(at, time)| at == place && now - time < DOUBLE_CLICK);
        let changes_before = self.screens.changes();
        match gesture {
            Gesture::Click(_) if is_echo => {}
            Gesture::Click(Target::Key(key)) => self.press(key),
            _ => self.on_gesture(gesture),
        }
        if matches!(gesture, Gesture::Click(_)) && self.screens.changes() != changes_before {
            self.input.last_choice = Some((place, now));
        }
    }

    /// The cells that a held button makes look pressed.
    pub fn pressed(&self) -> Option<Pressed> {
        let game = self.table.game();
        let chords =
            |pos| self.settings.game.click_to_chord && matches!(game.face(pos), Face::Open(_));
        match self.input.pointer.pressed()? {
            _ if game.status().is_over() || self.playback().is_some() => None,
            Pressed::Cell(pos) if chords(pos) => Some(Pressed::Around(pos)),
            pressed => Some(pressed),
        }
    }
}
