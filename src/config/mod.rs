//! What the player can set: the settings and their file, levels, themes and the keymap.

mod action;
mod color;
mod document;
mod key;
mod keymap;
mod keyword;
mod levels;
mod parse;
mod settings;
mod terminal;
mod theme;

pub use action::{Action, Direction, Reach};
pub use document::{Fault, Warning};
pub use key::Key;
pub use keymap::Keymap;
pub use keyword::Keyword;
pub use levels::{DefaultLevel, Level, LevelName, Levels};
pub use parse::parse;
pub use settings::{GlyphChoice, Settings};
pub use terminal::{ColorDepth, GlyphSet, TerminalTraits};
pub use theme::{Palette, Role, Theme};
