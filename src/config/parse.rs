//! Reads the config file, and checks the settings that depend on each other.

use std::collections::HashSet;

use serde::Deserialize;

use super::action::Action;
use super::document::{Document, Entry, Table, integer};
use super::fault::{Fault, Remedy, Warning};
use super::key::Key;
use super::keymap::Keymap;
use super::keyword::{Keyword, folded, one_of, same_word, word};
use super::levels::{DefaultLevel, Level, LevelName, Levels};
use super::settings::Settings;
use super::themes::Themes;
use crate::engine::{Dimension, Spec, SpecError};
use crate::formats::text;

#[derive(Clone, Copy)]
enum Section {
    Top,
    Game,
    Keys,
    Level,
}

/// An entry that nothing reads, and where it stands.
type Unknown<'a> = (Section, Entry<'a>);

pub fn parse(file: impl AsRef<[u8]>, themes: Themes) -> Result<(Settings, Vec<Warning>), Fault> {
    let document = Document::new(file.as_ref());
    let (mut root, mut unknown) = (document.root()?, Vec::new());
    let levels = read_levels(root.take_table("levels")?, &mut unknown)?;
    let keymap = read_keys(root.take_table("keys")?, &mut unknown)?;
    let (game, unknown_in_game) = root.take_table("game")?.read()?;
    let (top, unknown_on_top) = root.read()?;
    let mut settings = Settings {
        game,
        levels,
        keymap,
        themes,
        ..top
    };
    let Settings {
        theme,
        themes,
        default_level,
        levels,
        ..
    } = &mut settings;
    if let Some(entry) = root.get("theme") {
        *theme = themes
            .find(theme)
            .ok_or_else(|| entry.must_be(&one_of(themes.names())))?
            .into();
    }
    if let (Some(entry), DefaultLevel::Named(name)) = (root.get("default_level"), default_level) {
        let allowed = || one_of([DefaultLevel::LAST].into_iter().chain(levels.names()));
        *name = levels
            .find(name)
            .ok_or_else(|| entry.must_be(&allowed()))?
            .name
            .clone();
    }
    unknown.extend(
        unknown_in_game
            .into_iter()
            .map(|entry| (Section::Game, entry)),
    );
    unknown.extend(
        unknown_on_top
            .into_iter()
            .map(|entry| (Section::Top, entry)),
    );
    Ok((settings, warnings(unknown)))
}

/// A key in the wrong table is the commonest slip, so its warning says where it belongs.
fn warnings(mut unknown: Vec<Unknown>) -> Vec<Warning> {
    let top = std::cell::LazyCell::new(|| Settings::default().to_table());
    let inner = |name| {
        top.get(name)
            .and_then(toml::Value::as_table)
            .into_iter()
            .flatten()
    };
    let names_in = |name| inner(name).map(|(key, _)| key.as_str());
    unknown.sort_by_key(|(_, entry)| entry.line);
    let warnings = unknown.into_iter().map(|(section, entry)| {
        let key: String = folded(&entry.name).collect();
        let known: Vec<_> = match section {
            Section::Top => top
                .keys()
                .map(String::as_str)
                .chain(names_in("game"))
                .collect(),
            Section::Game => names_in("game").collect(),
            Section::Keys => names_in("keys").collect(),
            Section::Level => Dimension::keywords().collect(),
        };
        let remedy = match ["game", "keys"]
            .into_iter()
            .find(|t| names_in(t).any(|k| k == key))
        {
            Some(home) => Remedy::MoveUnder(home.into()),
            None if top.get(&key).is_some_and(|value| !value.is_table()) => Remedy::MoveToTop,
            None => Remedy::DidYouMean(entry.nearest(known).into()),
        };
        Warning {
            line: entry.line,
            key: text::excerpt(&entry.name),
            remedy,
        }
    });
    warnings.collect()
}

fn read_keys<'a>(table: Table<'a>, unknown: &mut Vec<Unknown<'a>>) -> Result<Keymap, Fault> {
    let mut keymap = Keymap::default();
    for entry in table.0 {
        let Some(action) = Action::from_keyword(&entry.name) else {
            unknown.push((Section::Keys, entry));
            continue;
        };
        let (items, most) = (entry.items(), Keymap::MOST_KEYS);
        if items.len() > most {
            return Err(entry.fault(&format!("has more than {most} items; remove some")));
        }
        let keys = items
            .iter()
            .map(|item| unused_key(item, &keymap))
            .collect::<Result<_, _>>()?;
        keymap.bind(action, keys);
    }
    Ok(keymap)
}

fn unused_key(item: &Entry, keymap: &Keymap) -> Result<Key, Fault> {
    let key = item.text().and_then(|name| Key::from_name(&name));
    let key = key.ok_or_else(|| item.must_be("keys such as \"x\", \"space\", \"f2\", \"shift-h\" or \"ctrl-r\" (Alt cannot be bound)"))?;
    match keymap.chosen_for(key).map(|other| (other.keyword(), key.name())) {
        _ if key.is_fixed() => Err(item.must_be("keys other than ctrl-c and ctrl-z, which are fixed")),
        Some((other, key)) => Err(item.fault(&format!("and {other} both have the key \"{key}\"; give it to one of them (a capital is written shift-h)"))),
        None => Ok(key),
    }
}

/// A `[levels.NAME]` table.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LevelTable {
    rows: Option<Count>,
    cols: Option<Count>,
    mines: Option<Count>,
}

#[derive(Deserialize)]
struct Count(#[serde(deserialize_with = "word")] String);

fn read_levels<'a>(table: Table<'a>, unknown: &mut Vec<Unknown<'a>>) -> Result<Levels, Fault> {
    let (mut levels, mut seen) = (Levels::default(), HashSet::new());
    for entry in table.0 {
        let name = LevelName::new(&entry.name);
        if name.keyword().is_empty() || same_word(&entry.name, DefaultLevel::LAST) {
            let cause = "a level needs a name, and one other than \"last\"".into();
            return Err(Fault {
                line: entry.line,
                cause,
            });
        }
        if !seen.insert(name.keyword().to_owned()) {
            return Err(entry.fault(&format!(
                "is the level {} again; remove one",
                name.keyword()
            )));
        }
        let table = entry.table()?;
        let (LevelTable { rows, cols, mines }, ignored) = table.read()?;
        let count = |given: Option<Count>, dimension: Dimension| match (given, &name) {
            // What is no number counts as 0, and so gets the message that names the range.
            (Some(Count(written)), _) => Ok(integer(&written).unwrap_or(0)),
            (None, LevelName::Own(_)) => {
                let slip = ignored.first().map(|slip| text::excerpt(&slip.name));
                let slip = slip
                    .map(|slip| format!(" (\"{slip}\" is unknown)"))
                    .unwrap_or_default();
                let missing = dimension.keyword();
                Err(entry.fault(&format!(
                    "has no {missing}{slip}; a new level needs rows, cols and mines"
                )))
            }
            (None, _) => Ok(levels.spec(&name).get(dimension).into()),
        };
        let (rows, cols) = (count(rows, Dimension::Rows)?, count(cols, Dimension::Cols)?);
        let spec = Spec::new(rows, cols, count(mines, Dimension::Mines)?);
        levels.set(Level {
            name,
            spec: spec.map_err(|error| size_fault(error, &entry, &table))?,
        });
        unknown.extend(ignored.into_iter().map(|entry| (Section::Level, entry)));
    }
    Ok(levels)
}

fn size_fault(error: SpecError, level: &Entry, table: &Table) -> Fault {
    match error {
        SpecError::SingleCell => level.fault("needs at least 2 cells; add a row or a column"),
        SpecError::OutOfRange { dimension, max } => match table.get(dimension.keyword()) {
            Some(entry) => entry.must_be(&format!("a whole number from 1 to {max}")),
            None => level.fault(&format!(
                "is too small for its mines; set mines from 1 to {max}"
            )),
        },
    }
}
