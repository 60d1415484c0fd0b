//! What the player can set: the settings and their file, levels, themes and the keymap.
//!
//! `document` opens a TOML file for serde, `parse` and `theme` read the two kinds of file with it,
//! and `edit` writes changed settings back.

mod action;
mod color;
mod document;
mod edit;
mod fault;
mod key;
mod keymap;
mod keyword;
mod levels;
mod parse;
mod settings;
pub mod shades;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod themes;
mod unknown_keys;
mod version;

pub use action::{Action, Direction, Reach};
pub use edit::{Edit, edit, show, starter_file};
pub use fault::{Fault, Warning};
pub use key::Key;
pub use keymap::Keymap;
pub use keyword::{Keyword, listed};
pub use levels::{DefaultLevel, Level, LevelName};
pub use parse::parse;
pub use settings::{ColorChoice, GameOptions, GlyphChoice, LanguageChoice, Settings, TileChoice};
pub use terminal::{GlyphSet, Platform, TerminalTraits};
pub use theme::{Palette, Role, Theme};
pub use themes::{OwnTheme, Themes};
pub use version::TerminalVersion;
