//! The list of key bindings, and the two dialogs that change one.

use strum::VariantArray;

use super::common::{Binding, Context, MenuScreen, Nav, Route, back_button, key_list};
use crate::config::{Action, Key, Keymap};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, Tone};

/// The rows of [`Rebind`] that ask for a key.
const ADD_ROW: usize = 0;
const REPLACE_ROW: usize = 1;

/// Lists every action with its keys.
pub struct KeyList;

impl MenuScreen for KeyList {
    type Choice = Action;

    fn menu(&self, cx: &Context) -> Menu<Action> {
        let words = cx.words();
        let mut rows = Vec::new();
        for &action in Action::VARIANTS {
            let row = Row::new(action.label(words), action)
                .detail(key_list(&[action], cx))
                .about(action.help(words));
            rows.push(row);
        }
        Menu::new(words.help_keys_title(), rows)
    }

    fn choose(&mut self, action: Action, _: &mut usize, _: &mut Context) -> Nav {
        Nav::Open(Route::Rebind {
            action,
            row: ADD_ROW,
        })
    }
}

/// Offers the ways to change the keys of one action.
pub struct Rebind(pub Action);

pub enum RebindChoice {
    /// Asks for a key to add to these.
    AddTo(Vec<Key>),
    Set(Vec<Key>),
}

impl MenuScreen for Rebind {
    type Choice = RebindChoice;

    fn menu(&self, cx: &Context) -> Menu<RebindChoice> {
        let words = cx.words();
        let action = self.0;
        // An action that has all the keys that it may have gives up its last one for the new one.
        let current = cx.settings().keymap.keys(action);
        let kept = current.take(Keymap::MOST_KEYS - 1).collect();
        let defaults = action.default_keys().collect();

        let rows = Row::numbered([
            Row::new(words.rebind_add(), RebindChoice::AddTo(kept)),
            Row::new(words.rebind_replace(), RebindChoice::AddTo(Vec::new())),
            Row::new(words.rebind_clear(), RebindChoice::Set(Vec::new())),
            Row::new(words.rebind_default(), RebindChoice::Set(defaults)),
        ]);
        Menu::new(action.label(words), rows).note(Tone::Plain, key_list(&[action], cx))
    }

    fn choose(&mut self, choice: RebindChoice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            RebindChoice::AddTo(keys) => {
                let binding = Binding {
                    action: self.0,
                    keys,
                };
                Nav::Replace(Route::AwaitKey(binding))
            }
            RebindChoice::Set(keys) => bind(self.0, keys, cx),
        }
    }
}

/// Waits for a key to add to the binding.
pub struct AwaitKey(pub Binding);

impl AwaitKey {
    /// Goes back to the row that asked for the key.
    fn cancel(&self) -> Nav {
        let Binding { action, keys } = &self.0;
        let row = if keys.is_empty() {
            REPLACE_ROW
        } else {
            ADD_ROW
        };
        Nav::Replace(Route::Rebind {
            action: *action,
            row,
        })
    }
}

impl MenuScreen for AwaitKey {
    type Choice = ();

    fn menu(&self, cx: &Context) -> Menu<()> {
        let words = cx.words();
        let prompt = Row::new(words.rebind_prompt(), ());
        Menu::new(self.0.action.label(words), vec![prompt])
    }

    fn choose(&mut self, (): (), _: &mut usize, _: &mut Context) -> Nav {
        self.cancel()
    }

    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        if key == Key::ESC {
            return Some(self.cancel());
        }
        // The config file can hold only a key whose name reads back as the same key.
        if Key::from_name(&key.name()) != Some(key) {
            cx.warn(cx.words().rebind_impossible());
            return Some(Nav::Stay);
        }

        let mut keys = self.0.keys.clone();
        keys.retain(|&other| other != key);
        keys.push(key);
        Some(bind(self.0.action, keys, cx))
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        vec![back_button(cx)]
    }
}

/// Gives the keys to the action, and says so if that takes one from another action.
fn bind(action: Action, keys: Vec<Key>, cx: &mut Context) -> Nav {
    let words = cx.words();
    if let Some((key, loser)) = first_conflict(action, &keys, &cx.settings().keymap) {
        cx.warn(words.rebind_taken(key.label(words), loser.label(words)));
    }
    cx.change_settings(|settings| settings.keymap.bind(action, keys));
    Nav::Back
}

/// The first of these keys that another action holds, and that action.
fn first_conflict(action: Action, keys: &[Key], keymap: &Keymap) -> Option<(Key, Action)> {
    for &other in Action::VARIANTS {
        if other != action
            && let Some(key) = keymap.keys(other).find(|key| keys.contains(key))
        {
            return Some((key, other));
        }
    }
    None
}
