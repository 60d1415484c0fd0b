//! Turns the terminal's key and mouse reports into inputs for the screen on top.

use crossterm::event::MouseEvent;
use ratatui::layout::Position;

use super::escape::Filtered;
use super::reducer::App;
use crate::config::{Action, Key, TerminalVersion};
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
        for filtered in self.escape.pass(key, self.cx.now.uptime) {
            match filtered {
                Filtered::Key(key) => self.on_key(key),
                Filtered::Reply(text) => self.on_reply(&text),
            }
        }
    }

    pub(super) fn release_held_key_if_due(&mut self) {
        if let Some(key) = self.escape.release_if_due(self.cx.now.uptime) {
            self.on_key(key);
        }
    }

    fn on_reply(&mut self, text: &str) {
        if let Some(version) = TerminalVersion::from_reply(text) {
            self.cx.set_terminal_version(version);
            // Pictures and text differ in size.
            self.send(Input::Resized);
        }
    }

    pub(super) fn on_version_reply(&mut self, reply: Option<&str>) {
        let version = reply.and_then(TerminalVersion::from_reply);
        self.cx
            .set_terminal_version(version.unwrap_or(TerminalVersion::WithoutPictures));
    }

    pub(super) fn on_paste(&mut self, text: String) {
        if !self.pointer.has_just_chorded_by_middle(self.cx.now.uptime) {
            self.send(Input::Paste(text));
        }
    }

    fn on_key(&mut self, key: Key) {
        self.pointer.key_pressed();
        self.press(key);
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

        // This comes last, because the screen may have just bound the key.
        let is_unbound = self.cx.settings().keymap.action(key).is_none();
        if is_unbound && key.is_foreign_letter() && self.cx.notice.is_none() {
            let advice = self.cx.words().foreign_letter();
            self.cx.warn(advice);
        }
    }

    pub(super) fn on_mouse_report(&mut self, report: MouseEvent) {
        if self.mouse_mode() == MouseMode::Off || !is_usable(self.cx.area) {
            return;
        }
        if let Some(key) = self.escape.release() {
            self.on_key(key);
        }
        let target = self.hit_test(Position::new(report.column, report.row));
        self.cx.pointed = target;
        if let Some(gesture) = self.pointer.track(report, target, self.cx.now.uptime) {
            self.on_gesture(gesture);
        }
    }

    fn on_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Click(Target::Key(key)) => self.press(key),
            Gesture::Click(Target::MoreKeys) => self.shows_more_keys = !self.shows_more_keys,
            Gesture::Hover(_) | Gesture::Drag { .. } | Gesture::Wheel(_) => {
                self.send(Input::Gesture(gesture));
            }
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
