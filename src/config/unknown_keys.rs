//! Collects the keys of the config that nothing reads, and suggests a remedy for each.

use super::document::TomlEntry;
use super::fault::{Remedy, Warning};
use super::keyword::Keyword;
use super::settings::Settings;
use crate::engine::Dimension;
use crate::formats::text;

/// The part of the config file that a key stands in.
#[derive(Clone, Copy)]
pub enum ConfigSection {
    Top,
    Game,
    Keys,
    Level,
}

#[derive(Default)]
pub struct UnknownKeys<'a> {
    found: Vec<(ConfigSection, TomlEntry<'a>)>,
}

impl<'a> UnknownKeys<'a> {
    pub fn add(
        &mut self,
        section: ConfigSection,
        entries: impl IntoIterator<Item = TomlEntry<'a>>,
    ) {
        for entry in entries {
            self.found.push((section, entry));
        }
    }

    /// A warning for each key, in the order of their lines.
    pub fn into_warnings(mut self) -> Vec<Warning> {
        if self.found.is_empty() {
            return Vec::new();
        }

        let defaults = Settings::default().to_table();
        self.found.sort_by_key(|(_, entry)| entry.line);
        self.found
            .iter()
            .map(|(section, entry)| Warning {
                line: entry.line,
                key: text::excerpt(&entry.name),
                remedy: remedy(entry, *section, &defaults),
            })
            .collect()
    }
}

/// A key in the wrong table is the commonest slip, so that is looked for before a misspelling.
fn remedy(entry: &TomlEntry, section: ConfigSection, defaults: &toml::Table) -> Remedy {
    let name = entry.folded_name();
    for table in ["game", "keys"] {
        if names_under(table, defaults).contains(&name.as_str()) {
            return Remedy::MoveUnder(table.into());
        }
    }
    if defaults.get(&name).is_some_and(|value| !value.is_table()) {
        return Remedy::MoveToTop;
    }

    let nearest = entry.nearest(&names_to_suggest(section, defaults));
    Remedy::DidYouMean(nearest.into())
}

fn names_to_suggest(section: ConfigSection, defaults: &toml::Table) -> Vec<&str> {
    match section {
        ConfigSection::Top => {
            let top = defaults.keys().map(String::as_str);
            top.chain(names_under("game", defaults)).collect()
        }
        ConfigSection::Game => names_under("game", defaults),
        ConfigSection::Keys => names_under("keys", defaults),
        ConfigSection::Level => Dimension::ALL.map(Dimension::keyword).into(),
    }
}

fn names_under<'a>(table: &str, defaults: &'a toml::Table) -> Vec<&'a str> {
    match defaults.get(table) {
        Some(toml::Value::Table(inner)) => inner.keys().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}
