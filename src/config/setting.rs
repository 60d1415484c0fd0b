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
        (self as usize >= Self::FirstReveal as usize).then_some(Section::Game)
    }

    pub fn is_switch(self) -> bool {
        !matches!(
            self,
            Self::DefaultLevel
                | Self::Language
                | Self::Theme
                | Self::Glyphs
                | Self::Color
                | Self::FirstReveal
        )
    }
}

impl Settings {
    /// The value as the file spells it.
    pub fn get(&self, setting: Setting) -> &str {
        match setting {
            Setting::DefaultLevel => match &self.default_level {
                DefaultLevel::Last => DefaultLevel::LAST,
                DefaultLevel::Named(name) => name.keyword(),
            },
            Setting::Language => self.language.keyword(),
            Setting::Theme => &self.theme,
            Setting::Glyphs => self.glyphs.keyword(),
            Setting::Color => self.color.keyword(),
            Setting::Mouse => self.mouse.keyword(),
            Setting::FirstReveal => self.game.first_reveal.keyword(),
            Setting::NoGuess => self.game.no_guess.keyword(),
            Setting::DoubtOnRightClick => self.game.doubt_on_right_click.keyword(),
            Setting::ClickToChord => self.game.click_to_chord.keyword(),
            Setting::FlagChord => self.game.flag_chord.keyword(),
            Setting::WrapCursor => self.game.wrap_cursor.keyword(),
            Setting::CursorFollowsPointer => self.game.cursor_follows_pointer.keyword(),
            Setting::ShowClock => self.game.show_clock.keyword(),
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
        match setting {
            Setting::DefaultLevel => {
                let levels = self.levels.all().iter().map(|level| level.name.keyword());
                [DefaultLevel::LAST].into_iter().chain(levels).collect()
            }
            Setting::Language => LanguageChoice::keywords(),
            Setting::Theme => self.themes.names(),
            Setting::Glyphs => GlyphChoice::keywords(),
            Setting::Color => ColorChoice::keywords(),
            Setting::FirstReveal => FirstReveal::keywords(),
            _ => bool::keywords(),
        }
    }
}
