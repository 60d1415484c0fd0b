//! The colours, glyphs and words that the settings give on this terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use super::pictures::Gallery;
use super::text::{left, right, width};
use crate::config::{Palette, Role, Settings, TerminalTraits};
use crate::i18n::Words;

pub struct Appearance {
    pub palette: Palette,
    pub glyphs: &'static Glyphs,
    pub words: Words,
    /// This is `None` where tiles are text.
    pub gallery: Option<Gallery>,
}

impl Appearance {
    pub fn new(settings: &Settings, terminal: TerminalTraits) -> Self {
        let theme = settings.themes.load(&settings.theme);
        Self {
            palette: theme.palette(terminal.colors(settings)),
            glyphs: Glyphs::of(terminal.glyphs(settings)),
            words: Words::new(terminal.language(settings)),
            gallery: None,
        }
    }

    pub fn has_pictures(&self) -> bool {
        self.gallery.is_some()
    }

    pub fn ink(&self, role: Role) -> Style {
        Style::new().fg(self.palette[role])
    }

    pub fn bold(&self, role: Role) -> Style {
        match self.palette[role] {
            Color::Reset | Color::Rgb(..) | Color::Indexed(_) => self.ink(role).bold(),
            // Many terminals show one of the sixteen colours as another when it is bold.
            _ => self.ink(role),
        }
    }

    pub fn on(&self, ink: Role, background: Role) -> Style {
        self.ink(ink).bg(self.palette[background])
    }

    pub fn bold_on(&self, ink: Role, background: Role) -> Style {
        self.bold(ink).bg(self.palette[background])
    }

    /// A solid patch that stands out even without colour.
    pub fn patch(&self, ink: Role, background: Role) -> Style {
        let style = self.bold_on(ink, background);
        if self.palette.is_monochrome() {
            style.reversed()
        } else {
            style
        }
    }

    pub fn selection(&self) -> Style {
        self.patch(Role::CursorText, Role::Cursor)
    }

    /// Draws a label at the left of a line, and its value at the right.
    pub fn figure(&self, label: &str, value: &str, line: Rect, buf: &mut Buffer) {
        let label_area = Rect {
            width: line.width.saturating_sub(width(value) + 1),
            ..line
        };
        left(label, self.ink(Role::Dim), label_area, buf);
        right(value, self.ink(Role::Text), line, buf);
    }
}
