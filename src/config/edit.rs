//! Writes settings as TOML: a few into the player's file, or all of them.

use std::collections::{HashMap, VecDeque};

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::document::with_small_booleans;
use super::keyword::same_word;
use super::setting::Section;
use super::{Action, Keyword, Level, LevelName, Setting, Settings};
use crate::engine::Dimension;
use crate::formats::text;

/// A new value for one key of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    tables: Vec<String>,
    key: &'static str,
    /// As TOML. `None` removes the key.
    value: Option<String>,
}

impl Change {
    fn new(tables: &[&str], key: &'static str, value: impl Into<Value>) -> Self {
        Self {
            tables: tables.iter().map(|&name| name.into()).collect(),
            key,
            value: Some(value.into().to_string()),
        }
    }

    pub fn setting(settings: &Settings, setting: Setting) -> Self {
        let (table, word) = (setting.section().map(Section::keyword), settings.get(setting));
        let value: Value =
            if setting.is_switch() { (word == true.keyword()).into() } else { word.into() };
        Self::new(table.as_slice(), setting.keyword(), value)
    }

    pub fn level(level: &Level) -> [Self; 3] {
        let tables = [Section::Levels.keyword(), level.name.keyword()];
        Dimension::ALL.map(|dimension| {
            Self::new(&tables, dimension.keyword(), i64::from(level.spec.get(dimension)))
        })
    }

    pub fn keys(settings: &Settings, action: Action) -> Self {
        let names: Value = settings.keymap.keys(action).map(|key| key.name()).collect();
        Self::new(&[Section::Keys.keyword()], action.keyword(), names)
    }

    pub fn default_keys(action: Action) -> Self {
        Self { tables: vec![Section::Keys.keyword().into()], key: action.keyword(), value: None }
    }

    fn apply(&self, document: &mut DocumentMut) -> Option<()> {
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for name in &self.tables {
            let mut implicit = Table::new();
            implicit.set_implicit(true);
            let name = spelling(table, name);
            if !table.contains_key(&name) {
                table.insert(&name, Item::Table(implicit));
            }
            table = table.get_mut(&name)?.as_table_like_mut()?;
        }
        let key = spelling(table, self.key);
        match (
            self.value.as_ref().map(|value| value.parse::<Value>()),
            table.get_mut(&key).and_then(Item::as_value_mut),
        ) {
            (None, _) => drop(table.remove(&key)),
            (Some(new), Some(old)) => {
                let comments = old.decor().clone();
                *old = new.ok()?;
                *old.decor_mut() = comments;
            }
            (Some(new), None) => drop(table.insert(&key, Item::Value(new.ok()?))),
        }
        Some(())
    }
}

/// The way that the player has written `name` in this table, if they have.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut written = table.iter().map(|(key, _)| key);
    written.find(|key| same_word(LevelName::new(key).keyword(), name)).unwrap_or(name).into()
}

/// The file with the changes made, in its own encoding and line endings. `None` if it is not TOML.
pub fn edit(file: &[u8], changes: &[Change]) -> Option<Vec<u8>> {
    let old = text::decode(file);
    let strict = with_small_booleans(&old);
    let mut document: DocumentMut = strict.parse().ok()?;
    // Else the first table of a file that has only comments would go above them all.
    let comments = if document.is_empty() { old.clone() } else { String::new() };
    if document.is_empty() {
        document = DocumentMut::new();
    }
    changes.iter().try_for_each(|change| change.apply(&mut document))?;
    let gap = if comments.is_empty() || comments.ends_with('\n') { "" } else { "\n" };
    Some(text::encode_like(
        file,
        &with_old_lines(&old, &strict, &format!("{comments}{gap}{document}")),
    ))
}

/// toml_edit reads the `strict` form of the `old` file and writes LF. Here each line that did not
/// change gets its old bytes back, and the others end as the first line does.
fn with_old_lines(old: &str, strict: &str, new: &str) -> String {
    let usual_ending =
        if old.split('\n').next().is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" };
    let mut originals = HashMap::<_, VecDeque<_>>::new();
    for (line, original) in strict.lines().zip(old.split_inclusive('\n')) {
        originals.entry(line).or_default().push_back(original);
    }
    let restored = |line| {
        let original = originals.get_mut(line).and_then(VecDeque::pop_front).unwrap_or(line);
        [original, if original.ends_with('\n') { "" } else { usual_ending }]
    };
    new.lines().flat_map(restored).collect()
}

/// Every setting, as a config file.
pub fn show(settings: &Settings) -> String {
    let singles = Setting::ALL.iter().map(|&setting| Change::setting(settings, setting));
    let levels = settings.levels.all().iter().flat_map(Change::level);
    let keys = Action::ALL.iter().map(|&action| Change::keys(settings, action));
    let mut shown = String::new();
    let mut heading = Vec::new();
    for Change { tables, key, value } in singles.chain(levels).chain(keys) {
        if tables != heading {
            let quoted: Vec<_> =
                tables.iter().map(|name| toml_edit::Key::new(name).to_string()).collect();
            shown += &format!("\n[{}]\n", quoted.join("."));
            heading = tables;
        }
        shown += &format!("{key} = {}\n", value.unwrap_or_default());
    }
    shown
}

/// The example with its settings commented out, so that later defaults still reach the player.
pub fn starter_file() -> String {
    let commented = |line: &str| match line.starts_with(char::is_alphabetic) {
        true => format!("# {line}\n"),
        false => format!("{line}\n"),
    };
    include_str!("../../config.example.toml").lines().map(commented).collect()
}
