//! The colours, glyphs and words that the settings give on this terminal.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::glyphs::Glyphs;
use super::text::{clip, left, right, width};
use crate::config::{Direction, Palette, Role, Settings, TerminalTraits};
use crate::i18n::Words;

pub struct Appearance {
    pub palette: Palette,
    pub glyphs: &'static Glyphs,
    pub words: Words,
}

impl Appearance {
    pub fn new(settings: &Settings, terminal: TerminalTraits) -> Self {
        Self {
            palette: settings.themes.load(&settings.theme).palette(terminal.colors(settings)),
            glyphs: Glyphs::of(terminal.glyphs(settings)),
            words: Words::new(terminal.language(settings)),
        }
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
        if self.palette.is_monochrome() { style.reversed() } else { style }
    }

    pub fn selection(&self) -> Style {
        self.patch(Role::CursorText, Role::Cursor)
    }

    /// Draws a label at the left of a line, and its value at the right.
    pub fn figure(&self, label: &str, value: &str, line: Rect, buf: &mut Buffer) {
        let room = line.width.saturating_sub(width(value) + 1);
        left(label, self.ink(Role::Dim), Rect { width: room, ..line }, buf);
        right(value, self.ink(Role::Text), line, buf);
    }

    /// A box with a title. Arrows on its border point to where its content goes on.
    pub fn frame(&self, title: &str, width: u16, shown: Range<usize>, all: usize) -> Block<'_> {
        let title = format!(" {} ", clip(title, width.saturating_sub(4)));
        let more = |is_more: bool, direction| {
            let arrow = Span::styled(
                format!(" {} ", self.glyphs.arrow(direction)),
                self.bold(Role::Accent),
            );
            let spans = [arrow, self.glyphs.border.horizontal_top.into()];
            Line::from_iter(spans.into_iter().filter(|_| is_more)).right_aligned()
        };
        Block::bordered()
            .border_set(self.glyphs.border)
            .border_style(self.ink(Role::Dim))
            .style(self.on(Role::Text, Role::Surface))
            .title(Line::styled(title, self.bold(Role::Accent)).centered())
            .title_top(more(shown.start > 0, Direction::Up))
            .title_bottom(more(shown.end < all, Direction::Down))
    }
}
