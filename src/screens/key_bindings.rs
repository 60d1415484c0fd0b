//! The list of key bindings, and the two dialogs that change one.

use strum::VariantArray;

use super::common::{Binding, Context, MenuScreen, Nav, Route, back_button, key_list};
use crate::config::{Action, Key, Keymap};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, Tone};

pub struct KeyList;

impl MenuScreen for KeyList {
    type Choice = Action;

    fn menu(&self, cx: &Context) -> Menu<Action> {
        let row = |&action: &Action| {
            Row::new(action.label(cx.words()), action)
                .detail(key_list(&[action], cx))
                .about(action.help(cx.words()))
        };
        Menu::new(
            cx.words().help_keys_title(),
            Action::VARIANTS.iter().map(row).collect(),
        )
    }

    fn choose(&mut self, action: Action, _: &mut usize, _: &mut Context) -> Nav {
        Nav::Open(Route::Rebind { action, row: 0 })
    }
}

pub struct Rebind(pub Action);

pub enum Choice {
    /// Asks for a key to add to these.
    AddTo(Vec<Key>),
    Set(Vec<Key>),
}

impl MenuScreen for Rebind {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let (words, action) = (cx.words(), self.0);
        let kept = cx
            .settings()
            .keymap
            .keys(action)
            .take(Keymap::MOST_KEYS - 1)
            .collect();
        let rows = Row::numbered([
            Row::new(words.rebind_add(), Choice::AddTo(kept)),
            Row::new(words.rebind_replace(), Choice::AddTo(Vec::new())),
            Row::new(words.rebind_clear(), Choice::Set(Vec::new())),
            Row::new(
                words.rebind_default(),
                Choice::Set(action.default_keys().collect()),
            ),
        ]);
        Menu::new(action.label(words), rows).note(Tone::Plain, key_list(&[action], cx))
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            Choice::AddTo(keys) => Nav::Replace(Route::AwaitKey(Binding {
                action: self.0,
                keys,
            })),
            Choice::Set(keys) => bind(self.0, keys, cx),
        }
    }
}

pub struct AwaitKey(pub Binding);

impl MenuScreen for AwaitKey {
    type Choice = ();

    fn menu(&self, cx: &Context) -> Menu<()> {
        Menu::new(
            self.0.action.label(cx.words()),
            vec![Row::new(cx.words().rebind_prompt(), ())],
        )
    }

    fn choose(&mut self, (): (), _: &mut usize, _: &mut Context) -> Nav {
        // With no keys to keep, the player came from the second row, which replaces them.
        Nav::Replace(Route::Rebind {
            action: self.0.action,
            row: self.0.keys.is_empty().into(),
        })
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        Some(if key == Key::ESC {
            self.choose((), selected, cx)
        } else if Key::from_name(&key.name()) == Some(key) {
            let others = self.0.keys.iter().copied().filter(|&other| other != key);
            bind(self.0.action, others.chain([key]).collect(), cx)
        } else {
            cx.warn(cx.words().rebind_impossible());
            Nav::Stay
        })
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        vec![back_button(cx)]
    }
}

/// Gives the keys to the action, and says so if that takes one from another action.
fn bind(action: Action, keys: Vec<Key>, cx: &mut Context) -> Nav {
    let (words, keymap) = (cx.words(), &cx.settings().keymap);
    let others = Action::VARIANTS.iter().filter(|&&other| other != action);
    let mut held = others.flat_map(|&other| keymap.keys(other).map(move |key| (key, other)));
    let taken = held.find(|(key, _)| keys.contains(key));
    drop(held);
    if let Some((key, loser)) = taken {
        cx.warn(words.rebind_taken(key.label(words), loser.label(words)));
    }
    cx.change_settings(|settings| settings.keymap.bind(action, keys));
    Nav::Back
}
