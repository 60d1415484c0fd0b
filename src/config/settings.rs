//! The settings in force.

use super::keyword::keywords;
use super::{DefaultLevel, Keymap, LevelName, Levels, Themes};
use crate::engine::Spec;
use crate::generate::FirstReveal;

keywords! {
    pub enum LanguageChoice {
        Auto = "auto",
        English = "en",
        Chinese = "zh-CN",
    }
}

keywords! {
    pub enum GlyphChoice {
        Auto = "auto",
        Unicode = "unicode",
        Ascii = "ascii",
    }
}

keywords! {
    pub enum ColorChoice {
        Auto = "auto",
        TrueColor = "truecolor",
        Indexed256 = "256",
        Named16 = "16",
        None = "none",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub default_level: DefaultLevel,
    pub language: LanguageChoice,
    /// One of `themes`.
    pub theme: String,
    pub glyphs: GlyphChoice,
    pub color: ColorChoice,
    pub mouse: bool,
    pub game: GameOptions,
    pub levels: Levels,
    pub keymap: Keymap,
    pub themes: Themes,
}

/// The `[game]` table: independent preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOptions {
    pub first_reveal: FirstReveal,
    pub no_guess: bool,
    pub doubt_on_right_click: bool,
    pub click_to_chord: bool,
    pub flag_chord: bool,
    pub wrap_cursor: bool,
    pub cursor_follows_pointer: bool,
    pub show_clock: bool,
}

impl Settings {
    pub fn defaults(themes: Themes) -> Self {
        Self {
            default_level: DefaultLevel::Last,
            language: LanguageChoice::Auto,
            theme: Themes::AUTO.into(),
            glyphs: GlyphChoice::Auto,
            color: ColorChoice::Auto,
            mouse: true,
            game: GameOptions {
                first_reveal: FirstReveal::Opening,
                no_guess: false,
                doubt_on_right_click: true,
                click_to_chord: true,
                flag_chord: false,
                wrap_cursor: false,
                cursor_follows_pointer: false,
                show_clock: true,
            },
            levels: Levels::default(),
            keymap: Keymap::default(),
            themes,
        }
    }

    /// The board that Play deals, given the one last played.
    pub fn default_spec(&self, last: Option<Spec>) -> Spec {
        match &self.default_level {
            DefaultLevel::Last => {
                last.map_or_else(|| self.levels.spec(&LevelName::Easy), Spec::dealable)
            }
            DefaultLevel::Named(name) => self.levels.spec(name),
        }
    }
}
