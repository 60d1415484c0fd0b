//! The settings in force. Each field is read, shown and saved under its own name.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::keymap::Keymap;
use super::keyword;
use super::levels::{DefaultLevel, LevelName, Levels};
use super::themes::Themes;
use crate::engine::Spec;
use crate::generate::{BoardKind, FirstReveal};

/// A key of `[game]` that chooses between two of the kinds, where the file has no `kind`.
pub(super) const NO_GUESS_KEY: &str = "no_guess";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum LanguageChoice {
    #[strum(serialize = "auto")]
    Auto,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh-CN")]
    Chinese,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GlyphChoice {
    Auto,
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum TileChoice {
    Auto,
    Text,
    Pictures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ColorChoice {
    Auto,
    TrueColor,
    #[strum(serialize = "256")]
    Indexed256,
    #[strum(serialize = "16")]
    Named16,
    None,
}

/// The top of the config file. `parse` reads each inner table by itself.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    pub default_level: DefaultLevel,
    #[serde(with = "keyword")]
    pub language: LanguageChoice,
    /// The name of one of `themes`.
    #[serde(deserialize_with = "keyword::word")]
    pub theme: String,
    #[serde(with = "keyword")]
    pub glyphs: GlyphChoice,
    #[serde(with = "keyword")]
    pub tiles: TileChoice,
    #[serde(with = "keyword")]
    pub color: ColorChoice,
    pub mouse: bool,
    pub game: GameOptions,
    #[serde(skip_deserializing)]
    pub levels: Levels,
    #[serde(skip_deserializing, rename = "keys")]
    pub keymap: Keymap,
    #[serde(skip)]
    pub themes: Themes,
}

/// The `[game]` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a switch of its own in the config"
)]
pub struct GameOptions {
    #[serde(with = "keyword")]
    pub first_reveal: FirstReveal,
    #[serde(with = "keyword")]
    pub kind: BoardKind,
    pub doubt_on_right_click: bool,
    pub click_to_chord: bool,
    pub flag_chord: bool,
    pub wrap_cursor: bool,
    pub cursor_follows_pointer: bool,
    pub show_clock: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            default_level: DefaultLevel::Last,
            language: LanguageChoice::Auto,
            theme: Themes::AUTO.into(),
            glyphs: GlyphChoice::Auto,
            tiles: TileChoice::Auto,
            color: ColorChoice::Auto,
            mouse: true,
            game: GameOptions::default(),
            levels: Levels::default(),
            keymap: Keymap::default(),
            themes: Themes::default(),
        }
    }
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            first_reveal: FirstReveal::Opening,
            kind: BoardKind::Classic,
            doubt_on_right_click: true,
            click_to_chord: true,
            flag_chord: false,
            wrap_cursor: false,
            cursor_follows_pointer: false,
            show_clock: true,
        }
    }
}

impl Settings {
    /// The board that Play deals, given the one last played.
    pub fn default_spec(&self, last: Option<Spec>) -> Spec {
        match (&self.default_level, last) {
            (DefaultLevel::Last, Some(last)) => last.dealable(),
            (DefaultLevel::Last, None) => self.levels.spec(&LevelName::Easy),
            (DefaultLevel::Named(name), _) => self.levels.spec(name),
        }
    }

    /// Every setting as the file spells it. All are of types that TOML has, so this cannot fail.
    pub(super) fn to_table(&self) -> toml::Table {
        let mut table = toml::Table::try_from(self).unwrap_or_default();
        // Saving it beside `kind` keeps the two in step, and earlier releases read only this one.
        if let Some(toml::Value::Table(game)) = table.get_mut("game") {
            game.insert(NO_GUESS_KEY.into(), self.game.kind.is_no_guess().into());
        }
        table
    }
}
