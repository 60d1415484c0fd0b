//! Which part of a long list is in view, and the bar that shows it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::appearance::Appearance;
use crate::config::{Direction, Role};

/// The rows in view, with the selected one as near to their middle as it can be.
pub fn rows_in_view(row_count: usize, room: usize, selected: usize) -> Range<usize> {
    let in_view = room.min(row_count);
    let centred = selected.saturating_sub(in_view / 2);
    let first = centred.min(row_count - in_view);
    first..first + in_view
}

/// A scrollbar in the last column of its area.
pub struct ScrollMarks<'a> {
    pub appearance: &'a Appearance,
    /// The lines that are in view, and how many there are in all.
    pub shown: Range<usize>,
    pub lines: usize,
}

impl Widget for ScrollMarks<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let glyphs = self.appearance.glyphs;
        let positions = self.lines.saturating_sub(self.shown.len()) + 1;
        let mut state = ScrollbarState::new(positions)
            .position(self.shown.start)
            .viewport_content_length(self.shown.len());
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(Some(glyphs.arrow(Direction::Up)))
            .end_symbol(Some(glyphs.arrow(Direction::Down)))
            .track_symbol(None)
            .thumb_symbol(glyphs.thumb)
            .style(self.appearance.ink(Role::Accent))
            .render(area, buf, &mut state);
    }
}
