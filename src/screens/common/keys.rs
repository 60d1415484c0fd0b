//! What keys mean away from the board, and how they are named.

use crossterm::event::{KeyCode, KeyModifiers};

use super::context::Context;
use crate::config::{Action, Direction, Key, Keyword, Reach};
use crate::i18n::Words;
use crate::widgets::KeyButton;

/// The arrow keys, in the order in which the help lists the directions.
const ARROWS: [KeyCode; 4] = [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right];

/// In menus the usual keys work whatever the keymap says, so that no one is ever locked in.
pub fn menu_action(key: Key, cx: &Context) -> Option<Action> {
    match key.bare() {
        Some(KeyCode::Up) => Some(Action::Move(Direction::Up, Reach::One)),
        Some(KeyCode::Down) => Some(Action::Move(Direction::Down, Reach::One)),
        Some(KeyCode::Left) => Some(Action::Move(Direction::Left, Reach::One)),
        Some(KeyCode::Right) => Some(Action::Move(Direction::Right, Reach::One)),
        Some(KeyCode::Tab) => Some(Action::Next),
        Some(KeyCode::Enter | KeyCode::Char(' ')) => Some(Action::Reveal),
        Some(KeyCode::Esc | KeyCode::Backspace) => Some(Action::Menu),
        _ => cx.settings().keymap.action(key),
    }
}

/// A button for the action's first key, if it has one.
pub fn action_button(action: Action, label: &'static str, cx: &Context) -> Option<KeyButton> {
    let key = cx.settings().keymap.keys(action).next()?;
    Some(KeyButton::new(key, label))
}

pub fn back_button(cx: &Context) -> KeyButton {
    KeyButton::new(Key::ESC, cx.words().key_back()).vital()
}

pub fn change_button(cx: &Context) -> KeyButton {
    KeyButton::new(Key::plain(KeyCode::Right), cx.words().key_change())
}

/// A screen's own buttons, followed by Back and Quit.
pub fn with_exits(own: impl IntoIterator<Item = KeyButton>, cx: &Context) -> Vec<KeyButton> {
    let mut buttons: Vec<KeyButton> = own.into_iter().collect();
    buttons.push(back_button(cx));
    // The player may have bound Quit to a key that means something else in menus.
    if let Some(quit) = action_button(Action::Quit, cx.words().key_quit(), cx)
        && menu_action(quit.key, cx) == Some(Action::Quit)
    {
        buttons.push(quit);
    }
    buttons
}

/// The buttons of a menu: Choose, the screen's own, Back and Quit.
pub fn menu_buttons(own: impl IntoIterator<Item = KeyButton>, cx: &Context) -> Vec<KeyButton> {
    let mut buttons = vec![KeyButton::new(Key::ENTER, cx.words().key_choose())];
    buttons.extend(own);
    with_exits(buttons, cx)
}

/// The name of the action's first key, for use in a sentence.
pub fn key_name(action: Action, cx: &Context) -> String {
    match cx.settings().keymap.keys(action).next() {
        Some(key) => key.label(cx.words()),
        None => action.keyword().into(),
    }
}

/// The first keys of all the actions, and then their second keys, such as `Home End, 0 $`.
pub fn key_list(actions: &[Action], cx: &Context) -> String {
    let keymap = &cx.settings().keymap;
    let mut groups = Vec::new();
    for nth in 0.. {
        let keys: Vec<Key> = actions
            .iter()
            .filter_map(|&action| keymap.keys(action).nth(nth))
            .collect();
        if keys.is_empty() {
            break;
        }
        groups.push(group_name(&keys, cx.words()));
    }
    groups.join(", ")
}

/// Names some keys, with one word for all four arrows.
fn group_name(keys: &[Key], words: Words) -> String {
    if keys == ARROWS.map(Key::plain) {
        return words.arrows().into();
    }
    if keys == ARROWS.map(|code| Key::new(code, KeyModifiers::SHIFT)) {
        return format!("Shift+{}", words.arrows());
    }
    let labels: Vec<String> = keys.iter().map(|key| key.label(words)).collect();
    labels.join(" ")
}
