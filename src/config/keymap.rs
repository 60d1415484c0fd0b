//! Which key means which action.

use serde::{Serialize, Serializer};
use strum::VariantArray;

use super::action::Action;
use super::key::Key;
use super::keyword::Keyword;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    /// The lists that the player has chosen. No key is in two of them.
    chosen: Vec<(Action, Vec<Key>)>,
    /// Those lists, and the default keys that none of them has taken.
    in_force: Vec<(Key, Action)>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self::with_chosen(Vec::new())
    }
}

impl Keymap {
    /// The most keys that one action may have.
    pub const MOST_KEYS: usize = 16;

    /// An unbound capital acts as its small letter, so that Caps Lock does no harm. An unbound
    /// Russian or Greek letter acts as the Latin key in its place.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| self.in_force.iter().find(|binding| binding.0 == key);
        let binding = [key, key.small(), key.latin(), key.latin().small()]
            .into_iter()
            .find_map(bound);
        binding.map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.in_force
            .iter()
            .filter(move |binding| binding.1 == action)
            .map(|&(key, _)| key)
    }

    fn with_chosen(chosen: Vec<(Action, Vec<Key>)>) -> Self {
        let is_free = |key: &Key| chosen.iter().all(|(_, keys)| !keys.contains(key));
        let bindings = |&action: &Action| {
            let own = chosen
                .iter()
                .find(|list| list.0 == action)
                .map(|list| list.1.clone());
            let keys = own.unwrap_or_else(|| action.default_keys().filter(is_free).collect());
            keys.into_iter().map(move |key| (key, action))
        };
        Self {
            in_force: Action::VARIANTS.iter().flat_map(bindings).collect(),
            chosen,
        }
    }

    /// The action that the player has given this key to.
    pub fn chosen_for(&self, key: Key) -> Option<Action> {
        self.chosen
            .iter()
            .find(|(_, keys)| keys.contains(&key))
            .map(|&(action, _)| action)
    }

    /// Replaces the action's keys, and takes them from every other action.
    pub fn bind(&mut self, action: Action, mut keys: Vec<Key>) {
        let mut seen = std::collections::HashSet::new();
        keys.retain(|&key| seen.insert(key));
        self.chosen.retain(|&(other, _)| other != action);
        self.chosen
            .iter_mut()
            .for_each(|(_, others)| others.retain(|key| !keys.contains(key)));
        self.chosen.push((action, keys));
        *self = Self::with_chosen(std::mem::take(&mut self.chosen));
    }

    /// The same keys, with a list for every action.
    pub(super) fn spelled_out(&self) -> Self {
        Self::with_chosen(
            Action::VARIANTS
                .iter()
                .map(|&it| (it, self.keys(it).collect()))
                .collect(),
        )
    }
}

/// Only the chosen lists are saved, so that a default key comes back once it is free again.
impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let names = |keys: &[Key]| keys.iter().map(|key| key.name()).collect::<Vec<_>>();
        out.collect_map(
            self.chosen
                .iter()
                .map(|(action, keys)| (action.keyword(), names(keys))),
        )
    }
}
