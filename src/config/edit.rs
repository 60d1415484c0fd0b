//! Writes settings as TOML: the changed ones into the player's file, or all of them.

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::document::Document;
use super::fault::Fault;
use super::keyword::same_word;
use super::levels::LevelName;
use super::settings::Settings;

/// A new value for one key of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The tables that lead to the key, from the outermost.
    tables: Vec<String>,
    key: String,
    value: toml::Value,
}

impl Edit {
    /// The edits that save whatever differs in `after`.
    pub fn between(before: &Settings, after: &Settings) -> Vec<Self> {
        Self::differences(&[], Some(&before.to_table()), &after.to_table())
    }

    /// The edits that save the key or the table at this path.
    pub fn of(settings: &Settings, path: &[&str]) -> Vec<Self> {
        let mut edits = Self::differences(&[], None, &settings.to_table());
        edits.retain(|edit| edit.is_under(path));
        edits
    }

    fn is_under(&self, path: &[&str]) -> bool {
        let own_path = self.tables.iter().chain([&self.key]);
        own_path.take(path.len()).eq(path)
    }

    /// Compares two versions of the table at `path`. With no old one, every key differs.
    fn differences(path: &[String], old: Option<&toml::Table>, new: &toml::Table) -> Vec<Self> {
        let mut edits = Vec::new();
        for (key, value) in new {
            let old_value = old.and_then(|old| old.get(key));
            if old_value == Some(value) {
                continue;
            }
            let Some(new_inner) = value.as_table() else {
                edits.push(Self {
                    tables: path.into(),
                    key: key.clone(),
                    value: value.clone(),
                });
                continue;
            };

            // Only a level is a table within a table. It is saved whole, because its numbers
            // must fit each other.
            let old_inner = if path.is_empty() {
                old_value.and_then(toml::Value::as_table)
            } else {
                None
            };
            let mut inner_path = path.to_vec();
            inner_path.push(key.clone());
            edits.extend(Self::differences(&inner_path, old_inner, new_inner));
        }
        edits
    }

    /// Gives `None` if the file has a plain value where a table should be.
    fn apply(&self, document: &mut DocumentMut) -> Option<()> {
        let closing_comments = document.trailing().as_str().unwrap_or_default().to_owned();
        let mut has_moved_comments = false;

        let mut table: &mut dyn TableLike = document.as_table_mut();
        for (index, name) in self.tables.iter().enumerate() {
            let name = spelling(table, name);
            if !table.contains_key(&name) {
                let mut new = Table::new();
                new.set_implicit(true);
                let is_innermost = index + 1 == self.tables.len();
                if is_innermost {
                    place_last(&mut new, &closing_comments);
                }
                table.insert(&name, Item::Table(new));
                // Inside an inline table the new one becomes inline too, and takes no comments.
                has_moved_comments = table.get(&name).is_some_and(Item::is_table);
            }
            table = table.get_mut(&name)?.as_table_like_mut()?;
        }

        let value = self.value.to_string().parse().ok()?;
        set_value(table, &self.key, value);
        if has_moved_comments {
            document.set_trailing("");
        }
        Some(())
    }
}

/// The comments at the end of a file belong to its last table, so a new table goes after them.
fn place_last(table: &mut Table, closing_comments: &str) {
    table.set_position(Some(isize::MAX));
    let prefix = format!("{closing_comments}\n");
    table.decor_mut().set_prefix(prefix);
}

/// Keeps the spaces and the comment around a value that it replaces.
fn set_value(table: &mut dyn TableLike, key: &str, mut value: toml_edit::Value) {
    let key = spelling(table, key);
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(&key, Item::Value(value));
    }
}

/// The way that the player has written `name` in this table, or else `name` itself.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    for (written, _) in table.iter() {
        // A level may be written under its other name, such as `beginner` for `easy`.
        if same_word(LevelName::new(written).keyword(), name) {
            return written.into();
        }
    }
    name.into()
}

/// The file with the changes made, in UTF-8.
pub fn edit(file: &[u8], changes: &[Edit]) -> Result<Vec<u8>, Fault> {
    let text = Document::new(file).text;
    let mut document = text
        .parse::<DocumentMut>()
        .map_err(|error| Fault::of_syntax(&text, error.span(), error.message()))?;

    for change in changes {
        change.apply(&mut document).ok_or_else(|| Fault {
            line: 1,
            cause: "a table is given as a value".into(),
        })?;
    }
    Ok(document.to_string().into())
}

/// Every setting, as a config file.
pub fn show(settings: &Settings) -> String {
    let with_every_key = Settings {
        keymap: settings.keymap.spelled_out(),
        ..settings.clone()
    };
    with_every_key.to_table().to_string()
}

/// The example with its settings commented out, so that later defaults still reach the player.
pub fn starter_file() -> String {
    let mut file = String::new();
    for line in include_str!("../../config.example.toml").lines() {
        let is_setting = line.starts_with(char::is_alphabetic);
        if is_setting {
            file.push_str("# ");
        }
        file.push_str(line);
        file.push('\n');
    }
    file
}
