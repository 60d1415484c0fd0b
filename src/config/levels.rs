//! The named board sizes.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keyword::{Keyword, same_word, word};
use crate::engine::{Dimension, Spec};
use crate::formats::text;
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum LevelName {
    Easy,
    Normal,
    Hard,
    Expert,
    /// Choosing it opens a form, which starts with this level's size.
    Custom,
    /// A level that the config adds.
    #[strum(transparent)]
    Own(String),
}

/// The names that other Minesweepers give to the same levels.
const ALIASES: [(&str, LevelName); 2] = [
    ("beginner", LevelName::Easy),
    ("intermediate", LevelName::Normal),
];

impl LevelName {
    pub fn new(typed: &str) -> Self {
        for (alias, name) in ALIASES {
            if same_word(alias, typed) {
                return name;
            }
        }
        for level in &BUILT_IN {
            if same_word(level.name.keyword(), typed) {
                return level.name.clone();
            }
        }
        Self::Own(text::printable(typed.trim()))
    }

    pub fn built_in_keywords() -> Vec<&'static str> {
        BUILT_IN.iter().map(|level| level.name.keyword()).collect()
    }

    /// The spelling in the config and on the command line.
    pub fn keyword(&self) -> &str {
        self.as_ref()
    }

    pub fn label<'a>(&'a self, words: &'a Words) -> &'a str {
        match self {
            Self::Easy => words.level_easy(),
            Self::Normal => words.level_normal(),
            Self::Hard => words.level_hard(),
            Self::Expert => words.level_expert(),
            Self::Custom => words.level_custom(),
            Self::Own(name) => name,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: LevelName,
    pub spec: Spec,
}

static BUILT_IN: [Level; 5] = [
    Level {
        name: LevelName::Easy,
        spec: Spec::EASY,
    },
    Level {
        name: LevelName::Normal,
        spec: Spec::NORMAL,
    },
    Level {
        name: LevelName::Hard,
        spec: Spec::HARD,
    },
    Level {
        name: LevelName::Expert,
        spec: Spec::EXPERT,
    },
    Level {
        name: LevelName::Custom,
        spec: Spec::CUSTOM,
    },
];

/// The level that Play deals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DefaultLevel {
    /// The size last played, and Easy at first.
    #[default]
    Last,
    Named(LevelName),
}

impl DefaultLevel {
    pub const LAST: &str = "last";

    pub fn keyword(&self) -> &str {
        match self {
            Self::Last => Self::LAST,
            Self::Named(name) => name.keyword(),
        }
    }
}

impl<'de> Deserialize<'de> for DefaultLevel {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let name = word(value)?;
        if same_word(&name, Self::LAST) {
            Ok(Self::Last)
        } else {
            Ok(Self::Named(LevelName::new(&name)))
        }
    }
}

impl Serialize for DefaultLevel {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.keyword())
    }
}

/// The built-in levels, then the config's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels(Vec<Level>);

impl Default for Levels {
    fn default() -> Self {
        Self(BUILT_IN.to_vec())
    }
}

impl Levels {
    pub fn all(&self) -> &[Level] {
        &self.0
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|level| level.name.keyword())
    }

    pub fn find(&self, name: &LevelName) -> Option<&Level> {
        self.0
            .iter()
            .find(|level| same_word(level.name.keyword(), name.keyword()))
    }

    pub fn spec(&self, name: &LevelName) -> Spec {
        self.find(name).map_or(Spec::EASY, |level| level.spec)
    }

    /// The level of exactly this size and mine count, else Custom.
    pub fn name_of(&self, spec: Spec) -> &LevelName {
        self.0
            .iter()
            .find(|level| level.spec == spec && level.name != LevelName::Custom)
            .map_or(&LevelName::Custom, |level| &level.name)
    }

    /// Changes a built-in level, or adds one of the config's own.
    pub fn set(&mut self, level: Level) {
        let mut built_in = self.0.iter_mut().take(BUILT_IN.len());
        match built_in.find(|known| known.name == level.name) {
            Some(known) => *known = level,
            None => self.0.push(level),
        }
    }
}

impl Serialize for Levels {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut tables = out.serialize_map(Some(self.0.len()))?;
        for level in &self.0 {
            tables.serialize_entry(level.name.keyword(), &spec_table(level.spec))?;
        }
        tables.end()
    }
}

fn spec_table(spec: Spec) -> toml::Table {
    let mut table = toml::Table::new();
    for dimension in Dimension::ALL {
        let number = i64::from(spec.get(dimension));
        table.insert(dimension.keyword().into(), number.into());
    }
    table
}
