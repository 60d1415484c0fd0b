//! Reads the config file, and checks the settings that depend on each other.

use std::collections::HashSet;

use serde::Deserialize;

use super::action::Action;
use super::document::{Document, Table, TomlEntry, integer};
use super::fault::{Fault, Warning};
use super::key::Key;
use super::keymap::Keymap;
use super::keyword::{Keyword, one_of, word};
use super::levels::{DefaultLevel, Level, LevelName, Levels};
use super::settings::{GameOptions, NO_GUESS_KEY, Settings};
use super::themes::Themes;
use super::unknown_keys::{ConfigSection, UnknownKeys};
use crate::engine::{Dimension, Spec, SpecError};
use crate::formats::text;
use crate::generate::BoardKind;

pub fn parse(file: impl AsRef<[u8]>, themes: Themes) -> Result<(Settings, Vec<Warning>), Fault> {
    let document = Document::new(file.as_ref());
    let mut root = document.root()?;
    let mut unknown = UnknownKeys::default();

    let levels = read_levels(root.take_table("levels")?, &mut unknown)?;
    let keymap = read_keys(root.take_table("keys")?, &mut unknown)?;
    let game = read_game(&root.take_table("game")?, &mut unknown)?;
    let (top, ignored) = root.read()?;
    unknown.add(ConfigSection::Top, ignored);

    let mut settings = Settings {
        game,
        levels,
        keymap,
        themes,
        ..top
    };
    if let Some(entry) = root.get("theme") {
        resolve_theme(&mut settings, entry)?;
    }
    if let Some(entry) = root.get("default_level") {
        resolve_default_level(&mut settings, entry)?;
    }
    Ok((settings, unknown.into_warnings()))
}

/// Checks that the chosen theme exists, and gives its name the proper spelling.
fn resolve_theme(settings: &mut Settings, entry: &TomlEntry) -> Result<(), Fault> {
    let Some(name) = settings.themes.find(&settings.theme) else {
        return Err(entry.must_be(&one_of(settings.themes.names())));
    };
    settings.theme = name.into();
    Ok(())
}

/// Checks that the default level exists, and gives its name the proper spelling.
fn resolve_default_level(settings: &mut Settings, entry: &TomlEntry) -> Result<(), Fault> {
    let DefaultLevel::Named(name) = &settings.default_level else {
        return Ok(());
    };
    let Some(level) = settings.levels.find(name) else {
        let mut allowed = vec![DefaultLevel::LAST];
        allowed.extend(settings.levels.names());
        return Err(entry.must_be(&one_of(allowed)));
    };
    settings.default_level = DefaultLevel::Named(level.name.clone());
    Ok(())
}

/// The one key of `[game]` that is no field of [`GameOptions`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct NoGuessSwitch {
    no_guess: bool,
}

fn read_game<'a>(table: &Table<'a>, unknown: &mut UnknownKeys<'a>) -> Result<GameOptions, Fault> {
    let (mut game, mut ignored) = table.read::<GameOptions>()?;
    ignored.retain(|entry| !entry.is_named(NO_GUESS_KEY));
    unknown.add(ConfigSection::Game, ignored);

    let (switch, _) = table.read::<NoGuessSwitch>()?;
    if switch.no_guess && table.get("kind").is_none() {
        game.kind = BoardKind::NoGuess;
    }
    Ok(game)
}

fn read_keys<'a>(table: Table<'a>, unknown: &mut UnknownKeys<'a>) -> Result<Keymap, Fault> {
    let mut keymap = Keymap::default();
    for entry in table.entries {
        let Some(action) = Action::from_keyword(&entry.name) else {
            unknown.add(ConfigSection::Keys, [entry]);
            continue;
        };

        let items = entry.items();
        if items.len() > Keymap::MOST_KEYS {
            let most = Keymap::MOST_KEYS;
            return Err(entry.fault(&format!("has more than {most} items; remove some")));
        }

        let mut keys = Vec::new();
        for item in &items {
            keys.push(read_free_key(item, &keymap)?);
        }
        keymap.bind(action, keys);
    }
    Ok(keymap)
}

/// Reads a key that can be bound, and that the file has not given to another action.
fn read_free_key(item: &TomlEntry, keymap: &Keymap) -> Result<Key, Fault> {
    let Some(key) = item.text().and_then(|name| Key::from_name(&name)) else {
        return Err(item.must_be(
            "keys such as \"x\", \"space\", \"f2\", \"shift-h\" or \"ctrl-r\" \
             (Alt cannot be bound)",
        ));
    };
    if key.is_fixed() {
        return Err(item.must_be("keys other than ctrl-c and ctrl-z, which are fixed"));
    }
    if let Some(other) = keymap.chosen_for(key) {
        return Err(item.fault(&format!(
            "and {} both have the key \"{}\"; give it to one of them \
             (a capital is written shift-h)",
            other.keyword(),
            key.name()
        )));
    }
    Ok(key)
}

/// A `[levels.NAME]` table.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LevelTable {
    rows: Option<WrittenNumber>,
    cols: Option<WrittenNumber>,
    mines: Option<WrittenNumber>,
}

/// Whatever the file has where a number belongs.
#[derive(Deserialize)]
struct WrittenNumber(#[serde(deserialize_with = "word")] String);

impl LevelTable {
    /// Anything but a number counts as 0, so that it gets the message that names the range.
    fn get(&self, dimension: Dimension) -> Option<i64> {
        let given = match dimension {
            Dimension::Rows => &self.rows,
            Dimension::Cols => &self.cols,
            Dimension::Mines => &self.mines,
        };
        let WrittenNumber(written) = given.as_ref()?;
        Some(integer(written).unwrap_or(0))
    }

    fn first_missing(&self) -> Option<Dimension> {
        Dimension::ALL
            .into_iter()
            .find(|&dimension| self.get(dimension).is_none())
    }

    /// Takes the numbers that the table leaves out from `base`.
    fn spec_with_defaults(&self, base: Spec) -> Result<Spec, SpecError> {
        let [rows, cols, mines] = Dimension::ALL
            .map(|dimension| self.get(dimension).unwrap_or(base.get(dimension).into()));
        Spec::new(rows, cols, mines)
    }
}

fn read_levels<'a>(table: Table<'a>, unknown: &mut UnknownKeys<'a>) -> Result<Levels, Fault> {
    let mut levels = Levels::default();
    let mut seen = HashSet::new();
    for entry in table.entries {
        let name = read_level_name(&entry)?;
        let keyword = name.keyword();
        if !seen.insert(keyword.to_owned()) {
            return Err(entry.fault(&format!("is the level {keyword} again; remove one")));
        }

        let spec = read_level_spec(&entry, &name, unknown)?;
        levels.set(Level { name, spec });
    }
    Ok(levels)
}

fn read_level_name(level: &TomlEntry) -> Result<LevelName, Fault> {
    let name = LevelName::new(&level.name);
    if name.keyword().is_empty() || level.is_named(DefaultLevel::LAST) {
        return Err(Fault {
            line: level.line,
            cause: "a level needs a name, and one other than \"last\"".into(),
        });
    }
    Ok(name)
}

/// A built-in level keeps the numbers that its table leaves out. A new level needs all three.
fn read_level_spec<'a>(
    level: &TomlEntry<'a>,
    name: &LevelName,
    unknown: &mut UnknownKeys<'a>,
) -> Result<Spec, Fault> {
    let table = level.table()?;
    let (given, ignored) = table.read::<LevelTable>()?;
    if let LevelName::Own(_) = name
        && let Some(missing) = given.first_missing()
    {
        return Err(missing_number_fault(missing, level, &ignored));
    }
    unknown.add(ConfigSection::Level, ignored);

    let built_in = Levels::default().spec(name);
    given
        .spec_with_defaults(built_in)
        .map_err(|error| size_fault(error, level, &table))
}

/// An unknown key in the same table is named, as it is likely to be the missing one misspelt.
fn missing_number_fault(missing: Dimension, level: &TomlEntry, ignored: &[TomlEntry]) -> Fault {
    let note = match ignored.first() {
        Some(entry) => format!(" (\"{}\" is unknown)", text::excerpt(&entry.name)),
        None => String::new(),
    };
    level.fault(&format!(
        "has no {}{note}; a new level needs rows, cols and mines",
        missing.keyword()
    ))
}

fn size_fault(error: SpecError, level: &TomlEntry, table: &Table) -> Fault {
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
