//! The single-valued settings by name, for the parser, `config show` and the settings screen alike.

use super::keyword::{keywords, same_word};
use super::settings::ColorChoice;
use super::{DefaultLevel, GlyphChoice, Keyword, LanguageChoice, LevelName, Settings};
use crate::generate::FirstReveal;

keywords! {
    pub enum Setting {
        DefaultLevel = "default_level",
        Language = "language",
        Theme = "theme",
        Glyphs = "glyphs",
        Color = "color",
        Mouse = "mouse",
        FirstReveal = "first_reveal",
        NoGuess = "no_guess",
        DoubtOnRightClick = "doubt_on_right_click",
        ClickToChord = "click_to_chord",
        FlagChord = "flag_chord",
        WrapCursor = "wrap_cursor",
        CursorFollowsPointer = "cursor_follows_pointer",
        ShowClock = "show_clock",
    }
}

keywords! {
    pub enum Section {
        Game = "game",
        Levels = "levels",
        Keys = "keys",
    }
}

impl Keyword for bool {
    const ALL: &'static [Self] = &[true, false];

    fn keyword(self) -> &'static str {
        if self { "true" } else { "false" }
    }
}

impl Keyword for FirstReveal {
    const ALL: &'static [Self] = &[Self::Opening, Self::Safe];

    fn keyword(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Safe => "safe",
        }
    }
}

impl Setting {
    /// `None` for the top of the file.
    pub fn section(self) -> Option<Section> {
        match self {
            Self::DefaultLevel
            | Self::Language
            | Self::Theme
            | Self::Glyphs
            | Self::Color
            | Self::Mouse => None,
            Self::FirstReveal
            | Self::NoGuess
            | Self::DoubtOnRightClick
            | Self::ClickToChord
            | Self::FlagChord
            | Self::WrapCursor
            | Self::CursorFollowsPointer
            | Self::ShowClock => Some(Section::Game),
        }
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
            Self::Switch(is_on) => is_on.keyword(),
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
            Setting::Mouse => assign(&mut self.mouse, value),
            Setting::FirstReveal => assign(&mut self.game.first_reveal, value),
            Setting::NoGuess => assign(&mut self.game.no_guess, value),
            Setting::DoubtOnRightClick => assign(&mut self.game.doubt_on_right_click, value),
            Setting::ClickToChord => assign(&mut self.game.click_to_chord, value),
            Setting::FlagChord => assign(&mut self.game.flag_chord, value),
            Setting::WrapCursor => assign(&mut self.game.wrap_cursor, value),
            Setting::CursorFollowsPointer => assign(&mut self.game.cursor_follows_pointer, value),
            Setting::ShowClock => assign(&mut self.game.show_clock, value),
        }
    }

    pub fn choices(&self, setting: Setting) -> Vec<&str> {
        match self.get(setting) {
            Value::Level(_) => {
                let levels = self.levels.all().iter().map(|level| level.name.keyword());
                [DefaultLevel::LAST].into_iter().chain(levels).collect()
            }
            Value::Language(_) => LanguageChoice::keywords(),
            Value::Theme(_) => self.themes.names(),
            Value::Glyphs(_) => GlyphChoice::keywords(),
            Value::Color(_) => ColorChoice::keywords(),
            Value::FirstReveal(_) => FirstReveal::keywords(),
            Value::Switch(_) => bool::keywords(),
        }
    }
}
