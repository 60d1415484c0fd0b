//! Which key means which action.

use std::collections::HashSet;

use serde::ser::SerializeMap;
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
        let readings = [key, key.small(), key.latin(), key.latin().small()];
        readings.into_iter().find_map(|key| self.bound_to(key))
    }

    fn bound_to(&self, key: Key) -> Option<Action> {
        let (_, action) = self.in_force.iter().find(|(bound, _)| *bound == key)?;
        Some(*action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.in_force
            .iter()
            .filter(move |(_, bound)| *bound == action)
            .map(|&(key, _)| key)
    }

    fn with_chosen(chosen: Vec<(Action, Vec<Key>)>) -> Self {
        let is_free = |key: &Key| chosen.iter().all(|(_, keys)| !keys.contains(key));

        let mut in_force = Vec::new();
        for &action in Action::VARIANTS {
            let keys = match chosen.iter().find(|(owner, _)| *owner == action) {
                Some((_, keys)) => keys.clone(),
                None => action.default_keys().filter(is_free).collect(),
            };
            in_force.extend(keys.into_iter().map(|key| (key, action)));
        }
        Self { chosen, in_force }
    }

    /// The action that the player has given this key to.
    pub fn chosen_for(&self, key: Key) -> Option<Action> {
        let (action, _) = self.chosen.iter().find(|(_, keys)| keys.contains(&key))?;
        Some(*action)
    }

    /// Replaces the action's keys, and takes them from every other action.
    pub fn bind(&mut self, action: Action, mut keys: Vec<Key>) {
        let mut seen = HashSet::new();
        keys.retain(|&key| seen.insert(key));

        let mut chosen = std::mem::take(&mut self.chosen);
        chosen.retain(|&(owner, _)| owner != action);
        for (_, other_keys) in &mut chosen {
            other_keys.retain(|key| !keys.contains(key));
        }
        chosen.push((action, keys));
        *self = Self::with_chosen(chosen);
    }

    /// The same keys, with a chosen list for every action, so that all of them are written out.
    pub(super) fn spelled_out(&self) -> Self {
        let lists = Action::VARIANTS
            .iter()
            .map(|&action| (action, self.keys(action).collect()))
            .collect();
        Self::with_chosen(lists)
    }
}

/// Only the chosen lists are saved, so that a default key comes back once it is free again.
impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut table = out.serialize_map(Some(self.chosen.len()))?;
        for (action, keys) in &self.chosen {
            let names: Vec<String> = keys.iter().map(|key| key.name()).collect();
            table.serialize_entry(action.keyword(), &names)?;
        }
        table.end()
    }
}
