//! The single-valued settings by name, for the settings screen.

use strum::{IntoStaticStr, VariantArray};

use super::action::Action;
use super::edit::Edit;
use super::key::Key;
use super::keyword::{Keyword, same_word};
use super::levels::{DefaultLevel, Level, LevelName};
use super::settings::{ColorChoice, GlyphChoice, LanguageChoice, Settings};
use crate::engine::Dimension;
use crate::generate::FirstReveal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    DefaultLevel,
    Language,
    Theme,
    Glyphs,
    Color,
    Mouse,
    FirstReveal,
    NoGuess,
    DoubtOnRightClick,
    ClickToChord,
    FlagChord,
    WrapCursor,
    CursorFollowsPointer,
    ShowClock,
}

impl Edit {
    pub fn setting(settings: &Settings, setting: Setting) -> Self {
        let is_on_top = settings.to_table().contains_key(setting.keyword());
        let tables = if is_on_top { Vec::new() } else { vec!["game".into()] };
        let value = match settings.get(setting) {
            Value::Switch(is_on) => is_on.into(),
            word => word.keyword().into(),
        };
        Self { tables, key: setting.keyword().into(), value }
    }

    pub fn level(level: &Level) -> [Self; 3] {
        Dimension::ALL.map(|dimension| Self {
            tables: vec!["levels".into(), level.name.keyword().into()],
            key: dimension.keyword().into(),
            value: i64::from(level.spec.get(dimension)).into(),
        })
    }

    pub fn keys(settings: &Settings, action: Action) -> Self {
        // No action can have this key, so there is exactly one difference.
        let mut other = settings.clone();
        other.keymap.bind(action, settings.keymap.keys(action).chain([Key::INTERRUPT]).collect());
        Self::between(&other, settings).remove(0)
    }
}

/// A setting's value, with its type.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Level(&'a DefaultLevel),
    Language(LanguageChoice),
    Theme(&'a str),
    Glyphs(GlyphChoice),
    Color(ColorChoice),
    FirstReveal(FirstReveal),
    Switch(bool),
}

impl<'a> Value<'a> {
    /// As the file spells it.
    pub fn keyword(self) -> &'a str {
        match self {
            Self::Level(DefaultLevel::Last) => DefaultLevel::LAST,
            Self::Level(DefaultLevel::Named(name)) => name.keyword(),
            Self::Language(language) => language.keyword(),
            Self::Theme(name) => name,
            Self::Glyphs(glyphs) => glyphs.keyword(),
            Self::Color(color) => color.keyword(),
            Self::FirstReveal(rule) => rule.keyword(),
            Self::Switch(true) => "true",
            Self::Switch(false) => "false",
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> Value<'_> {
        match setting {
            Setting::DefaultLevel => Value::Level(&self.default_level),
            Setting::Language => Value::Language(self.language),
            Setting::Theme => Value::Theme(&self.theme),
            Setting::Glyphs => Value::Glyphs(self.glyphs),
            Setting::Color => Value::Color(self.color),
            Setting::FirstReveal => Value::FirstReveal(self.game.first_reveal),
            Setting::Mouse => Value::Switch(self.mouse),
            Setting::NoGuess => Value::Switch(self.game.no_guess),
            Setting::DoubtOnRightClick => Value::Switch(self.game.doubt_on_right_click),
            Setting::ClickToChord => Value::Switch(self.game.click_to_chord),
            Setting::FlagChord => Value::Switch(self.game.flag_chord),
            Setting::WrapCursor => Value::Switch(self.game.wrap_cursor),
            Setting::CursorFollowsPointer => Value::Switch(self.game.cursor_follows_pointer),
            Setting::ShowClock => Value::Switch(self.game.show_clock),
        }
    }

    /// `None`, and no change, if the value is not one of `choices`.
    pub fn set(&mut self, setting: Setting, value: &str) -> Option<()> {
        fn assign<K: Keyword>(field: &mut K, value: &str) -> Option<()> {
            K::from_keyword(value).map(|parsed| *field = parsed)
        }
        match setting {
            Setting::DefaultLevel => {
                self.default_level = match same_word(value, DefaultLevel::LAST) {
                    true => DefaultLevel::Last,
                    false => {
                        DefaultLevel::Named(self.levels.find(&LevelName::new(value))?.name.clone())
                    }
                };
                Some(())
            }
            Setting::Language => assign(&mut self.language, value),
            Setting::Theme => self.themes.find(value).map(|name| self.theme = name.into()),
            Setting::Glyphs => assign(&mut self.glyphs, value),
            Setting::Color => assign(&mut self.color, value),
            Setting::Mouse => value.parse().ok().map(|is_on| self.mouse = is_on),
            Setting::FirstReveal => assign(&mut self.game.first_reveal, value),
            Setting::NoGuess => value.parse().ok().map(|is_on| self.game.no_guess = is_on),
            Setting::DoubtOnRightClick => {
                value.parse().ok().map(|is_on| self.game.doubt_on_right_click = is_on)
            }
            Setting::ClickToChord => {
                value.parse().ok().map(|is_on| self.game.click_to_chord = is_on)
            }
            Setting::FlagChord => value.parse().ok().map(|is_on| self.game.flag_chord = is_on),
            Setting::WrapCursor => value.parse().ok().map(|is_on| self.game.wrap_cursor = is_on),
            Setting::CursorFollowsPointer => {
                value.parse().ok().map(|is_on| self.game.cursor_follows_pointer = is_on)
            }
            Setting::ShowClock => value.parse().ok().map(|is_on| self.game.show_clock = is_on),
        }
    }

    pub fn choices(&self, setting: Setting) -> Vec<&str> {
        match self.get(setting) {
            Value::Level(_) => {
                let levels = self.levels.all().iter().map(|level| level.name.keyword());
                [DefaultLevel::LAST].into_iter().chain(levels).collect()
            }
            Value::Language(_) => LanguageChoice::keywords().collect(),
            Value::Theme(_) => self.themes.names(),
            Value::Glyphs(_) => GlyphChoice::keywords().collect(),
            Value::Color(_) => ColorChoice::keywords().collect(),
            Value::FirstReveal(_) => FirstReveal::keywords().collect(),
            Value::Switch(_) => vec!["true", "false"],
        }
    }
}
