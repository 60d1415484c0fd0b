//! Draws the parts that the rows of a page and of the course's map have in common.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::appearance::Appearance;
use super::menu::Row;
use super::text::{left, right, width};
use crate::config::{Direction, Role};

#[derive(Clone, Copy)]
pub struct RowPen<'a> {
    pub appearance: &'a Appearance,
    pub is_selected: bool,
}

impl RowPen<'_> {
    /// The selected row has one style throughout.
    pub fn style(self, ink: Role) -> Style {
        if self.is_selected {
            self.appearance.selection()
        } else {
            self.appearance.ink(ink)
        }
    }

    pub fn mark_if_selected(self, line: Rect, buf: &mut Buffer) {
        if self.is_selected {
            let selection = self.appearance.selection();
            let mark = self.appearance.glyphs.arrow(Direction::Right);
            buf.set_style(line, selection);
            left(&format!(" {mark}"), selection, line, buf);
        }
    }

    /// The detail is left out unless both fit.
    pub fn draw_label_and_detail<C>(self, row: &Row<C>, ink: Role, area: Rect, buf: &mut Buffer) {
        left(&row.label, self.style(ink), area, buf);
        if width(&row.label) + width(&row.detail) < area.width {
            right(&row.detail, self.style(Role::Dim), area, buf);
        }
    }
}
