//! The keys of a screen that shows what it has copied, in case the copy does not arrive.

use super::context::Context;
use super::keys::{menu_action, with_exits};
use super::screen::{Input, Nav};
use crate::config::{Action, Key};
use crate::widgets::KeyButton;

/// This key gives the mouse back to the terminal. Until then the buttons can be clicked.
const SELECT: Key = Key::letter('m');

#[derive(Default)]
pub struct HandSelection {
    /// Whether the terminal has the mouse, so that the text can be selected.
    pub is_on: bool,
}

impl HandSelection {
    /// Any other key leaves the screen.
    pub fn update(&mut self, input: Input, cx: &Context) -> Nav {
        let Input::Key(key) = input else {
            return Nav::Stay;
        };
        if key.latin().small() == SELECT {
            self.is_on = true;
            return Nav::Stay;
        }
        match menu_action(key, cx) {
            Some(Action::Quit) => Nav::Quit,
            _ => Nav::Back,
        }
    }

    pub fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        if self.is_on {
            return with_exits([], cx);
        }
        with_exits([KeyButton::new(SELECT, cx.words().key_select())], cx)
    }
}
