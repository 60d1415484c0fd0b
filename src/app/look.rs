//! The colours, glyphs and words that the settings come to on this terminal.

use crate::config::{GlyphSet, Palette, Settings, TerminalTraits, Theme};
use crate::i18n::{Language, Words};

#[derive(Debug)]
pub struct Look {
    pub palette: Palette,
    pub glyphs: GlyphSet,
    pub words: Words,
}

impl Look {
    pub fn new(settings: &Settings, terminal: TerminalTraits) -> Self {
        Self {
            palette: Theme::dark().palette(terminal.colors),
            glyphs: terminal.glyphs(settings.glyphs),
            words: Words::new(Language::English),
        }
    }
}
