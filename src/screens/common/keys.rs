//! What keys mean away from the board, and how they are named.

use crossterm::event::{KeyCode, KeyModifiers};

use super::context::Context;
use crate::config::{Action, Direction, Key, Keyword, Reach};
use crate::widgets::KeyButton;

impl Context {
    /// In menus the usual keys work whatever the keymap says, so that no one is ever locked in.
    pub fn menu_action(&self, key: Key) -> Option<Action> {
        let step = |direction| Some(Action::Move(direction, Reach::One));
        match key.bare() {
            Some(KeyCode::Up) => step(Direction::Up),
            Some(KeyCode::Down) => step(Direction::Down),
            Some(KeyCode::Left) => step(Direction::Left),
            Some(KeyCode::Right) => step(Direction::Right),
            Some(KeyCode::Tab) => Some(Action::Next),
            Some(KeyCode::Enter | KeyCode::Char(' ')) => Some(Action::Reveal),
            Some(KeyCode::Esc | KeyCode::Backspace) => Some(Action::Menu),
            _ => self.settings().keymap.action(key),
        }
    }

    /// A button for the action's first key, if it has one.
    pub fn button(&self, action: Action, label: &'static str) -> Option<KeyButton> {
        self.settings()
            .keymap
            .keys(action)
            .next()
            .map(|key| KeyButton::new(key, label))
    }

    pub fn back_button(&self) -> KeyButton {
        KeyButton::new(Key::ESC, self.words().key_back()).vital()
    }

    /// A screen's own buttons, followed by Back and Quit.
    pub fn with_exits(&self, own: impl IntoIterator<Item = KeyButton>) -> Vec<KeyButton> {
        let quit = self.button(Action::Quit, self.words().key_quit());
        let quit = quit.filter(|quit| self.menu_action(quit.key) == Some(Action::Quit));
        own.into_iter()
            .chain([self.back_button()])
            .chain(quit)
            .collect()
    }

    /// The buttons of a menu: Choose, the screen's own, Back and Quit.
    pub fn menu_buttons(&self, own: impl IntoIterator<Item = KeyButton>) -> Vec<KeyButton> {
        let choose = KeyButton::new(Key::ENTER, self.words().key_choose());
        self.with_exits([choose].into_iter().chain(own))
    }

    pub fn change_button(&self) -> KeyButton {
        KeyButton::new(Key::plain(KeyCode::Right), self.words().key_change())
    }
}

/// The name of the action's first key, for use in a sentence.
pub fn key_name(action: Action, cx: &Context) -> String {
    let first = cx.settings().keymap.keys(action).next();
    first.map_or_else(|| action.keyword().into(), |key| key.label(cx.words()))
}

/// The first keys of all the actions, and then their second keys, such as `Home End, 0 $`.
pub fn key_list(actions: &[Action], cx: &Context) -> String {
    let arrows = [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right];
    let nth_keys = |nth| {
        let keys = actions
            .iter()
            .filter_map(|&action| cx.settings().keymap.keys(action).nth(nth));
        match keys.collect::<Vec<_>>() {
            keys if keys == arrows.map(Key::plain) => cx.words().arrows().into(),
            keys if keys == arrows.map(|code| Key::new(code, KeyModifiers::SHIFT)) => {
                format!("Shift+{}", cx.words().arrows())
            }
            keys => keys
                .iter()
                .map(|key| key.label(cx.words()))
                .collect::<Vec<_>>()
                .join(" "),
        }
    };
    (0..)
        .map(nth_keys)
        .take_while(|keys| !keys.is_empty())
        .collect::<Vec<_>>()
        .join(", ")
}
