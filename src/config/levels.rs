//! The named board sizes.

use super::keyword::same_word;
use crate::engine::Spec;
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelName {
    Easy,
    Normal,
    Hard,
    Expert,
    /// Asks for its size, starting from the one that it has.
    Custom,
    /// Added by the config.
    Own(String),
}

impl LevelName {
    pub fn new(typed: &str) -> Self {
        let aliases = [("beginner", Self::Easy), ("intermediate", Self::Normal)];
        let alias = aliases.into_iter().find(|(alias, _)| same_word(alias, typed));
        let mut built_in = BUILT_IN.into_iter().map(|level| level.name);
        (alias.map(|(_, name)| name))
            .or_else(|| built_in.find(|name| same_word(name.keyword(), typed)))
            .unwrap_or_else(|| Self::Own(crate::formats::text::printable(typed.trim())))
    }

    /// The spelling in the config and on the command line.
    pub fn keyword(&self) -> &str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Custom => "custom",
            Self::Own(name) => name,
        }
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

const BUILT_IN: [Level; 5] = [
    Level { name: LevelName::Easy, spec: Spec::EASY },
    Level { name: LevelName::Normal, spec: Spec::NORMAL },
    Level { name: LevelName::Hard, spec: Spec::HARD },
    Level { name: LevelName::Expert, spec: Spec::EXPERT },
    Level { name: LevelName::Custom, spec: Spec::CUSTOM },
];

/// What Play deals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DefaultLevel {
    /// The size last played, and Easy at first.
    #[default]
    Last,
    Named(LevelName),
}

impl DefaultLevel {
    pub const LAST: &str = "last";
}

/// The built-in levels, then the config's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels(Vec<Level>);

impl Default for Levels {
    fn default() -> Self {
        Self(BUILT_IN.into())
    }
}

impl Levels {
    pub fn all(&self) -> &[Level] {
        &self.0
    }

    pub fn find(&self, name: &LevelName) -> Option<&Level> {
        self.0.iter().find(|level| same_word(level.name.keyword(), name.keyword()))
    }

    pub fn spec(&self, name: &LevelName) -> Spec {
        self.find(name).map_or(Spec::EASY, |level| level.spec)
    }

    /// The level of exactly this size and mine count, else Custom.
    pub fn name_of(&self, spec: Spec) -> &LevelName {
        let mut fixed = self.0.iter().filter(|level| level.name != LevelName::Custom);
        fixed.find(|level| level.spec == spec).map_or(&LevelName::Custom, |level| &level.name)
    }

    /// Changes a built-in level, or adds one of the config's own.
    pub fn set(&mut self, level: Level) {
        match self.0.iter_mut().take(BUILT_IN.len()).find(|known| known.name == level.name) {
            Some(known) => *known = level,
            None => self.0.push(level),
        }
    }
}
