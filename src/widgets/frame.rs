//! The box around a menu or a page.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{
    Block, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::appearance::Appearance;
use super::text::clip;
use crate::config::{Direction, Role};

pub struct Frame<'a> {
    pub appearance: &'a Appearance,
    pub title: &'a str,
    /// The lines of the content that are in view. A scrollbar shows if that is not all of them.
    pub shown: Range<usize>,
    pub lines: usize,
}

impl Widget for Frame<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            appearance,
            shown,
            lines,
            ..
        } = self;
        // Where there are no line characters, a filled panel looks better than `+---+`.
        let is_filled = appearance.palette[Role::Surface] != appearance.palette[Role::Background];
        let border = if is_filled && !appearance.glyphs.has_blocks {
            border::EMPTY
        } else {
            appearance.glyphs.border
        };
        let title = format!(" {} ", clip(self.title, area.width.saturating_sub(4)));
        Block::bordered()
            .border_set(border)
            .border_style(appearance.ink(Role::Dim))
            .style(appearance.on(Role::Text, Role::Surface))
            .title(Line::styled(title, appearance.bold(Role::Accent)).centered())
            .render(area, buf);
        if shown.len() < lines {
            let mut state = ScrollbarState::new(lines - shown.len() + 1)
                .position(shown.start)
                .viewport_content_length(shown.len());
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(Some(appearance.glyphs.arrow(Direction::Up)))
                .end_symbol(Some(appearance.glyphs.arrow(Direction::Down)))
                .track_symbol(None)
                .thumb_symbol(appearance.glyphs.thumb)
                .style(appearance.ink(Role::Accent))
                .render(area.inner(Margin::new(0, 1)), buf, &mut state);
        }
    }
}
