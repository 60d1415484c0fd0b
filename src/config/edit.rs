//! Writes settings as TOML: the changed ones into the player's file, or all of them.

use toml_edit::{DocumentMut, Item, Table, TableLike, TomlError};

use super::document::Document;
use super::fault::Fault;
use super::keyword::same_word;
use super::levels::LevelName;
use super::settings::Settings;

/// A new value for one key of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The tables that lead to the key, from the outermost.
    pub(super) tables: Vec<String>,
    pub(super) key: String,
    pub(super) value: toml::Value,
}

impl Edit {
    /// The edits that save whatever differs in `after`.
    pub fn between(before: &Settings, after: &Settings) -> Vec<Self> {
        Self::differences(&[], Some(&before.to_table()), &after.to_table())
    }

    /// The edits that save the key or the table at this path.
    pub fn of(settings: &Settings, path: &[&str]) -> Vec<Self> {
        let is_under = |edit: &Self| {
            edit.tables
                .iter()
                .chain([&edit.key])
                .take(path.len())
                .eq(path)
        };
        Self::differences(&[], None, &settings.to_table())
            .into_iter()
            .filter(is_under)
            .collect()
    }

    fn differences(path: &[String], old: Option<&toml::Table>, new: &toml::Table) -> Vec<Self> {
        let changed = new
            .iter()
            .filter(|&(key, value)| old.and_then(|old| old.get(key)) != Some(value));
        let edits = changed.flat_map(|(key, value)| match value.as_table() {
            None => vec![Self {
                tables: path.into(),
                key: key.clone(),
                value: value.clone(),
            }],
            Some(inner) => {
                // A level, two tables deep, is saved whole: its numbers must fit each other.
                let old = old
                    .filter(|_| path.is_empty())
                    .and_then(|old| old.get(key)?.as_table());
                Self::differences(&[path, std::slice::from_ref(key)].concat(), old, inner)
            }
        });
        edits.collect()
    }

    /// Gives `None` if the file has a plain value where a table should be.
    fn apply(&self, document: &mut DocumentMut) -> Option<()> {
        let closing_comments = document.trailing().as_str().unwrap_or_default().to_owned();
        let mut is_new_table = false;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for (depth, name) in (1..).zip(&self.tables) {
            let name = spelling(table, name);
            if !table.contains_key(&name) {
                let mut new = Table::new();
                new.set_implicit(true);
                // Comments at the end belong to the last table, so a new one goes after them.
                if depth == self.tables.len() {
                    new.set_position(Some(isize::MAX));
                    new.decor_mut().set_prefix(format!("{closing_comments}\n"));
                }
                table.insert(&name, Item::Table(new));
                is_new_table = table.get(&name).is_some_and(Item::is_table);
            }
            table = table.get_mut(&name)?.as_table_like_mut()?;
        }
        let key = spelling(table, &self.key);
        let mut value: toml_edit::Value = self.value.to_string().parse().ok()?;
        match table.get_mut(&key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(&key, Item::Value(value))),
        }
        if is_new_table {
            document.set_trailing("");
        }
        Some(())
    }
}

/// The way that the player has written `name` in this table, if they have.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut written = table.iter().map(|(key, _)| key);
    written
        .find(|key| same_word(LevelName::new(key).keyword(), name))
        .unwrap_or(name)
        .into()
}

/// The file with the changes made, in UTF-8.
pub fn edit(file: &[u8], changes: &[Edit]) -> Result<Vec<u8>, Fault> {
    let text = Document::new(file).text;
    let mut document: DocumentMut = text.parse().map_err(|error: TomlError| {
        Fault::of_syntax(
            &text,
            error.span().unwrap_or_default().start,
            error.message(),
        )
    })?;
    let applied = changes
        .iter()
        .try_for_each(|change| change.apply(&mut document));
    applied.ok_or_else(|| Fault {
        line: 1,
        cause: "a table is given as a value".into(),
    })?;
    Ok(document.to_string().into())
}

/// Every setting, as a config file.
pub fn show(settings: &Settings) -> String {
    Settings {
        keymap: settings.keymap.spelled_out(),
        ..settings.clone()
    }
    .to_table()
    .to_string()
}

/// The example with its settings commented out, so that later defaults still reach the player.
pub fn starter_file() -> String {
    let commented = |line: &str| match line.starts_with(char::is_alphabetic) {
        true => format!("# {line}\n"),
        false => format!("{line}\n"),
    };
    include_str!("../../config.example.toml")
        .lines()
        .map(commented)
        .collect()
}
