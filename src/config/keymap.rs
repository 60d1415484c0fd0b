//! Which key means which action.

use super::{Action, Key, Keyword};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    /// No key appears twice.
    bindings: Vec<(Key, Action)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let defaults = |&action: &Action| {
            let keys = action.default_keys().iter().filter_map(|name| Key::from_name(name));
            keys.map(move |key| (key, action))
        };
        Self { bindings: Action::ALL.iter().flat_map(defaults).collect() }
    }
}

impl Keymap {
    /// An unbound capital acts as its small letter, for Caps Lock.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| self.bindings.iter().find(|binding| binding.0 == key);
        bound(key).or_else(|| bound(key.small())).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |binding| binding.1 == action).map(|&(key, _)| key)
    }
}
