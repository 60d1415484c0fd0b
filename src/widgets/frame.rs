//! The box around a menu or a page.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::appearance::Appearance;
use super::scrolling::ScrollMarks;
use super::text::clip;
use crate::config::Role;

/// The title leaves room for a corner and a space on each side.
const TITLE_MARGINS: u16 = 4;

pub struct Frame<'a> {
    pub appearance: &'a Appearance,
    pub title: &'a str,
    /// The lines of the content that are in view. A scrollbar shows if that is not all of them.
    pub shown: Range<usize>,
    pub lines: usize,
}

impl Frame<'_> {
    fn border(&self) -> border::Set<'static> {
        let Appearance {
            palette, glyphs, ..
        } = self.appearance;
        let is_filled = palette[Role::Surface] != palette[Role::Background];
        // Where there are no line characters, a filled panel looks better than `+---+`.
        if is_filled && !glyphs.has_blocks {
            border::EMPTY
        } else {
            glyphs.border
        }
    }
}

impl Widget for Frame<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let title_room = area.width.saturating_sub(TITLE_MARGINS);
        let title = format!(" {} ", clip(self.title, title_room));
        Block::bordered()
            .border_set(self.border())
            .border_style(appearance.ink(Role::Dim))
            .style(appearance.on(Role::Text, Role::Surface))
            .title(Line::styled(title, appearance.bold(Role::Accent)).centered())
            .render(area, buf);

        if self.shown.len() < self.lines {
            let marks = ScrollMarks {
                appearance,
                shown: self.shown,
                lines: self.lines,
            };
            marks.render(area.inner(Margin::new(0, 1)), buf);
        }
    }
}
