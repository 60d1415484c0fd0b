//! Which key means which action.

use super::{Action, Key, Keyword};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    /// The player's own lists. No key is in two of them.
    chosen: Vec<(Action, Vec<Key>)>,
    /// Those lists, and the defaults that they leave.
    bindings: Vec<(Key, Action)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let mut keymap = Self { chosen: Vec::new(), bindings: Vec::new() };
        keymap.rebuild();
        keymap
    }
}

impl Keymap {
    /// For one action.
    pub const MOST_KEYS: usize = 16;

    /// An unbound capital acts as its small letter, for Caps Lock.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| self.bindings.iter().find(|binding| binding.0 == key);
        bound(key).or_else(|| bound(key.small())).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |binding| binding.1 == action).map(|&(key, _)| key)
    }

    /// The action that the player has given this key to.
    pub fn chosen_for(&self, key: Key) -> Option<Action> {
        self.chosen.iter().find(|(_, keys)| keys.contains(&key)).map(|&(action, _)| action)
    }

    /// Replaces the action's keys, and takes them from every other action.
    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.chosen.retain(|&(other, _)| other != action);

        self.chosen.iter_mut().for_each(|(_, others)| others.retain(|key| !keys.contains(key)));
        self.chosen.push((action, keys));
        self.rebuild();
    }

    fn rebuild(&mut self) {
        let keys_of = |action: Action| match self.chosen.iter().find(|chosen| chosen.0 == action) {
            Some((_, keys)) => keys.clone(),
            None => action.default_keys().filter(|&key| self.chosen_for(key).is_none()).collect(),
        };
        let bindings = Action::ALL
            .iter()
            .flat_map(|&action| keys_of(action).into_iter().map(move |key| (key, action)));
        self.bindings = bindings.collect();
    }
}
