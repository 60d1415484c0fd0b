//! Turns the terminal's key and mouse reports into inputs for the screen on top.

use crossterm::event::MouseEvent;
use ratatui::layout::Position;

use super::reducer::App;
use crate::config::{Action, Key};
use crate::screens::{Gesture, Input};
use crate::widgets::Target;
use crate::widgets::window::is_usable;

/// What the terminal should report of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseMode {
    Off,
    Drags,
    Motion,
}

impl App {
    pub fn mouse_mode(&self) -> MouseMode {
        let settings = self.cx.settings();
        if !settings.mouse || !self.screens.top().takes_mouse() {
            MouseMode::Off
        } else if settings.game.cursor_follows_pointer {
            MouseMode::Motion
        } else {
            MouseMode::Drags
        }
    }

    pub(super) fn on_key_report(&mut self, key: Key) {
        self.pointer.key_pressed();
        for key in self.escape.pass(key, self.cx.now.uptime) {
            self.press(key);
        }
    }

    pub(super) fn release_escape_if_due(&mut self) {
        if self.escape.release_if_due(self.cx.now.uptime) {
            self.press(Key::ESC);
        }
    }

    fn press(&mut self, key: Key) {
        match key.small() {
            Key::INTERRUPT => self.quit(),
            Key::SUSPEND => self.suspend(),
            _ => self.send_key(key),
        }
    }

    fn send_key(&mut self, key: Key) {
        // In a window too small to show the board, a blind move could lose the game.
        if !is_usable(self.cx.area) {
            if self.cx.settings().keymap.action(key) == Some(Action::Quit) {
                self.quit();
            }
            return;
        }
        self.cx.notice = None;
        self.shows_more_keys = false;
        self.send(Input::Key(key));
    }

    pub(super) fn on_mouse_report(&mut self, report: MouseEvent) {
        if self.mouse_mode() == MouseMode::Off || !is_usable(self.cx.area) {
            return;
        }
        if self.escape.release() {
            self.press(Key::ESC);
        }
        let target = self.hit_test(Position::new(report.column, report.row));
        if let Some(gesture) = self.pointer.track(report, target, self.cx.now.uptime) {
            self.on_gesture(gesture);
        }
    }

    fn on_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Click(Target::Key(key)) => self.press(key),
            Gesture::Click(Target::MoreKeys) => self.shows_more_keys = !self.shows_more_keys,
            Gesture::Hover(_) | Gesture::Wheel(_) => self.send(Input::Gesture(gesture)),
            Gesture::Click(_) | Gesture::RightClick(_) | Gesture::Chord(_) => {
                self.cx.notice = None;
                self.send(Input::Gesture(gesture));
            }
        }
    }

    fn hit_test(&self, at: Position) -> Option<Target> {
        let screen = self.screens.top();
        if let Some(line) = screen.key_bar_line(&self.cx)
            && line.contains(at)
        {
            return self.key_bar().hit_test(line, at);
        }
        screen.hit_test(at, &self.cx)
    }
}
