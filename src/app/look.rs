//! The colours, glyphs and words that the settings come to on this terminal.

use crate::config::{GlyphSet, Palette, Settings, TerminalTraits};
use crate::i18n::Words;

#[derive(Debug)]
pub struct Look {
    pub palette: Palette,
    pub glyphs: GlyphSet,
    pub words: Words,
}

impl Look {
    pub fn new(settings: &Settings, terminal: TerminalTraits) -> Self {
        let theme = settings.themes.load(&settings.theme);
        Self {
            palette: theme.palette(terminal.colors(settings)),
            glyphs: terminal.glyphs(settings),
            words: Words::new(terminal.language(settings)),
        }
    }
}
