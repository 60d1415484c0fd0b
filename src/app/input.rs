//! Turns the terminal's key and mouse reports into inputs for the screen on top.

use crossterm::event::MouseEvent;
use ratatui::layout::Position;

use super::reducer::App;
use crate::config::{Action, Key};
use crate::screens::{Gesture, Input, Nav};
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
        match self.cx.settings().mouse && self.screens.top.takes_mouse() {
            true if self.cx.settings().game.cursor_follows_pointer => MouseMode::Motion,
            true => MouseMode::Drags,
            false => MouseMode::Off,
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
            Key::INTERRUPT => self.navigate(Nav::Quit),
            Key::SUSPEND => self.suspend(),
            _ if is_usable(self.cx.area) => {
                (self.cx.notice, self.shows_more_keys) = (None, false);
                self.send(Input::Key(key));
            }
            // In a window too small to show the board, a blind move could lose the game.
            _ if self.cx.settings().keymap.action(key) == Some(Action::Quit) => {
                self.navigate(Nav::Quit)
            }
            _ => {}
        }
    }

    pub(super) fn on_mouse_report(&mut self, report: MouseEvent) {
        if self.mouse_mode() == MouseMode::Off || !is_usable(self.cx.area) {
            return;
        }
        if self.escape.release() {
            self.press(Key::ESC);
        }
        let target = self.hit_test(Position::new(report.column, report.row));
        match self.pointer.track(report, target, self.cx.now.uptime) {
            None => {}
            Some(Gesture::Click(Target::Key(key))) => self.press(key),
            Some(Gesture::Click(Target::MoreKeys)) => self.shows_more_keys ^= true,
            Some(gesture) => {
                if !matches!(gesture, Gesture::Hover(_) | Gesture::Wheel(_)) {
                    self.cx.notice = None;
                }
                self.send(Input::Gesture(gesture));
            }
        }
    }

    fn hit_test(&self, at: Position) -> Option<Target> {
        match self
            .screens
            .top
            .key_bar_line(&self.cx)
            .filter(|line| line.contains(at))
        {
            Some(line) => self.key_bar().hit_test(line, at),
            None => self.screens.top.hit_test(at, &self.cx),
        }
    }
}
