//! Writes settings as TOML: a few into the player's file, or all of them.

use std::collections::{HashMap, VecDeque};

use toml_edit::{DocumentMut, Item, Table, TableLike, TomlError, Value};

use super::document::{Document, with_small_booleans};
use super::keyword::same_word;
use super::setting::Section;
use super::{Action, Fault, Keyword, Level, LevelName, Setting, Settings};
use crate::engine::Dimension;
use crate::formats::text;

/// A new value for one key of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    tables: Vec<String>,
    key: &'static str,
    /// As TOML.
    value: String,
}

impl Edit {
    fn new(tables: &[&str], key: &'static str, value: impl Into<Value>) -> Self {
        Self {
            tables: tables.iter().map(|&name| name.into()).collect(),
            key,
            value: value.into().to_string(),
        }
    }

    pub fn setting(settings: &Settings, setting: Setting) -> Self {
        let table = setting.section().map(Section::keyword);
        let value: Value = match settings.get(setting) {
            super::Value::Switch(is_on) => is_on.into(),
            word => word.keyword().into(),
        };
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

    fn apply(&self, document: &mut DocumentMut) -> Option<()> {
        // Comments at the end belong to the last table, so a new one goes after them.
        let closing_comments = document.trailing().as_str().unwrap_or_default().to_owned();
        let mut is_new_table = false;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for (depth, name) in (1..).zip(&self.tables) {
            let name = spelling(table, name);
            if !table.contains_key(&name) {
                let mut new = Table::new();
                new.set_implicit(true);
                if depth == self.tables.len() {
                    new.set_position(Some(isize::MAX));
                    new.decor_mut().set_prefix(format!("{closing_comments}\n"));
                }
                table.insert(&name, Item::Table(new));
                is_new_table = table.get(&name).is_some_and(Item::is_table);
            }
            table = table.get_mut(&name)?.as_table_like_mut()?;
        }
        let (key, mut value) = (spelling(table, self.key), self.value.parse::<Value>().ok()?);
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

    /// The file with this key's line brought back to life, if it has one that is commented out.
    fn uncommented(&self, file: &str) -> Option<String> {
        let heading = self.tables.join(".");
        let (mut table, mut offset) = ("", 0);
        for line in file.split_inclusive('\n') {
            let bare = line.trim_start_matches(['#', ' ']);
            if let Some((name, _)) = bare.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                table = if line.starts_with('#') { "#" } else { name };
            }
            let is_ours = bare.split_once('=').is_some_and(|(key, _)| key.trim() == self.key);
            if is_ours && line.starts_with('#') && same_word(table, &heading) {
                let revived = [&file[..offset], &file[offset + line.len() - bare.len()..]].concat();
                let is_sound =
                    Document::parse(&revived).and_then(|document| document.check_names()).is_ok();
                return is_sound.then(|| with_small_booleans(&revived));
            }
            offset += line.len();
        }
        None
    }
}

/// The way that the player has written `name` in this table, if they have.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut written = table.iter().map(|(key, _)| key);
    written.find(|key| same_word(LevelName::new(key).keyword(), name)).unwrap_or(name).into()
}

/// The file with the changes made, in UTF-8.
pub fn edit(file: &[u8], changes: &[Edit]) -> Result<Vec<u8>, Fault> {
    let old = text::decode(file);
    let strict = with_small_booleans(&old);
    let mut revived = changes
        .iter()
        .fold(strict.clone(), |file, change| change.uncommented(&file).unwrap_or(file));
    if !revived.is_empty() && !revived.ends_with('\n') {
        revived.push('\n');
    }
    let mut document: DocumentMut = revived.parse().map_err(|error: TomlError| {
        let start = error.span().map_or(0, |span| span.start);
        Fault {
            line: revived.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1,
            cause: error.message().into(),
        }
    })?;
    let applied = changes.iter().try_for_each(|change| change.apply(&mut document));
    applied.ok_or_else(|| Fault { line: 1, cause: "a table is given as a value".into() })?;
    Ok(with_old_lines(&old, &strict, &document.to_string()).into())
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
    let singles = Setting::ALL.iter().map(|&setting| Edit::setting(settings, setting));
    let levels = settings.levels.all().iter().flat_map(Edit::level);
    let keys = Action::ALL.iter().map(|&action| Edit::keys(settings, action));
    let mut shown = String::new();
    let mut heading = Vec::new();
    for Edit { tables, key, value } in singles.chain(levels).chain(keys) {
        if tables != heading {
            let quoted: Vec<_> =
                tables.iter().map(|name| toml_edit::Key::new(name).to_string()).collect();
            shown += &format!("\n[{}]\n", quoted.join("."));
            heading = tables;
        }
        shown += &format!("{key} = {value}\n");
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
