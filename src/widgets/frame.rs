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
    pub look: &'a Appearance,
    pub title: &'a str,
    /// The lines of the content that are in view. A scrollbar shows if that is not all of them.
    pub shown: Range<usize>,
    pub lines: usize,
}

impl Widget for Frame<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { look, shown, lines, .. } = self;
        // Where there are no line characters, a filled panel looks better than `+---+`.
        let is_filled = look.palette[Role::Surface] != look.palette[Role::Background];
        let border =
            if is_filled && !look.glyphs.has_blocks { border::EMPTY } else { look.glyphs.border };
        let title = format!(" {} ", clip(self.title, area.width.saturating_sub(4)));
        Block::bordered()
            .border_set(border)
            .border_style(look.ink(Role::Dim))
            .style(look.on(Role::Text, Role::Surface))
            .title(Line::styled(title, look.bold(Role::Accent)).centered())
            .render(area, buf);
        if shown.len() < lines {
            let mut state = ScrollbarState::new(lines - shown.len() + 1)
                .position(shown.start)
                .viewport_content_length(shown.len());
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(Some(look.glyphs.arrow(Direction::Up)))
                .end_symbol(Some(look.glyphs.arrow(Direction::Down)))
                .track_symbol(None)
                .thumb_symbol(look.glyphs.thumb)
                .style(look.ink(Role::Accent))
                .render(area.inner(Margin::new(0, 1)), buf, &mut state);
        }
    }
}
