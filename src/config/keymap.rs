//! Which key means which action.

use serde::{Serialize, Serializer};
use strum::VariantArray;

use super::action::Action;
use super::key::Key;
use super::keyword::Keyword;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// The lists that the player has chosen. No key is in two of them.
    chosen: Vec<(Action, Vec<Key>)>,
}

impl Keymap {
    /// The most keys that one action may have.
    pub const MOST_KEYS: usize = 16;

    /// An unbound capital acts as its small letter, so that Caps Lock does no harm. An unbound
    /// Russian or Greek letter acts as the Latin key in its place.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound =
            |key| Action::VARIANTS.iter().find(|&&action| self.keys(action).any(|k| k == key));
        [key, key.small(), key.latin(), key.latin().small()].into_iter().find_map(bound).copied()
    }

    /// The player's list for the action, or else the default keys that no list has taken.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> + use<> {
        let keys: Vec<_> = match self.chosen.iter().find(|chosen| chosen.0 == action) {
            Some((_, keys)) => keys.clone(),
            None => action.default_keys().filter(|&key| self.chosen_for(key).is_none()).collect(),
        };
        keys.into_iter()
    }

    /// The action that the player has given this key to.
    pub fn chosen_for(&self, key: Key) -> Option<Action> {
        self.chosen.iter().find(|(_, keys)| keys.contains(&key)).map(|&(action, _)| action)
    }

    /// Replaces the action's keys, and takes them from every other action.
    pub fn bind(&mut self, action: Action, mut keys: Vec<Key>) {
        let mut seen = std::collections::HashSet::new();
        keys.retain(|&key| seen.insert(key));
        self.chosen.retain(|&(other, _)| other != action);
        self.chosen.iter_mut().for_each(|(_, others)| others.retain(|key| !keys.contains(key)));
        self.chosen.push((action, keys));
    }

    /// The same keys, with a list for every action.
    pub(super) fn spelled_out(&self) -> Self {
        Self { chosen: Action::VARIANTS.iter().map(|&it| (it, self.keys(it).collect())).collect() }
    }
}

/// Only the chosen lists are saved, so that a default key comes back once it is free again.
impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let names = |keys: &[Key]| keys.iter().map(|key| key.name()).collect::<Vec<_>>();
        out.collect_map(self.chosen.iter().map(|(action, keys)| (action.keyword(), names(keys))))
    }
}
